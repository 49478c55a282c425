#include "core/analysis/checks/checks.hpp"

#include "core/analysis/checks/fixes.hpp"
#include "core/base/text.hpp"

namespace brickyard {
namespace {

Problem nothingToBreak(const Stage& stage) {
    Problem problem{.code = ProblemCode::NothingToBreak,
                    .message = "There is nothing to break: the level has no bricks.",
                    .cells = stage.bricksWhere([](BrickId, const Brick& brick) { return isObstacle(brick.kind); })};
    if (!problem.cells.empty()) {
        problem.message = "There is nothing to break: the level has only unbreakable bricks.";
        problem.fixes.push_back(makeBreakable(stage, problem.cells, "Make Bricks Breakable"));
    }
    return problem;
}

Problem sealedBricks(const Stage& stage, const Reach& reach, ProblemCode code, std::string message,
                     std::vector<BrickId> cells) {
    Problem problem{.code = code, .message = std::move(message), .cells = std::move(cells)};
    if (auto fix = openAWay(stage, reach.plainBall, problem.cells))
        problem.fixes.push_back(std::move(*fix));
    if (auto fix = removeBricks(stage, problem.cells))
        problem.fixes.push_back(std::move(*fix));
    return problem;
}

std::optional<Problem> findUnreachable(const Stage& stage, const Reach& reach) {
    auto cells = stage.bricksWhere([&](BrickId cell, const Brick& brick) {
        return reach.breaks[stage.slotOf(cell)] == 0 && isBreakable(brick.kind);
    });
    if (cells.empty())
        return std::nullopt;
    std::string message = counted(std::ssize(cells), "brick") + " cannot be reached, so the level cannot be cleared.";
    return sealedBricks(stage, reach, ProblemCode::Unreachable, std::move(message), std::move(cells));
}

std::optional<Problem> findNeedForDrop(const Stage& stage, const Reach& reach) {
    if (reach.aids.empty())
        return std::nullopt;
    auto cells = stage.bricksWhere([&](BrickId cell, const Brick& brick) {
        return reach.breaks[stage.slotOf(cell)] > reach.breaksUnaided[stage.slotOf(cell)] && isBreakable(brick.kind);
    });
    std::vector<std::string_view> aids;
    aids.reserve(reach.aids.size());
    for (const PowerUp aid : reach.aids)
        aids.push_back(infoOf(aid).name);
    std::string message = fmt::format("{} can only be reached with a drop that can be missed ({}).",
                                      counted(std::ssize(cells), "brick"), listOfNames(aids));
    return sealedBricks(stage, reach, ProblemCode::NeedsDrop, std::move(message), std::move(cells));
}

std::optional<Problem> findDeadDrops(const Stage& stage, const Reach& reach) {
    // A breakable brick that is out of reach has an error of its own.
    auto cells = stage.bricksWhere([&](BrickId cell, const Brick& brick) {
        return brick.drop.mode == BrickDrop::Mode::Always && !isBreakable(brick.kind) &&
               reach.breaks[stage.slotOf(cell)] == 0;
    });
    if (cells.empty())
        return std::nullopt;
    std::string message = cells.size() == 1
                              ? fmt::format("A drop ({}) can never fall: nothing breaks in its cell.",
                                            infoOf(stage.designOf(cells.front())->drop.powerUp).name)
                              : counted(std::ssize(cells), "drop") + " can never fall: nothing breaks in their cells.";
    QuickFix fix = removeDrops(stage, cells);
    return Problem{0, ProblemCode::DeadDrop, std::move(message), std::move(cells), {std::move(fix)}};
}

} // namespace

std::vector<Problem> checkLayout(const Stage& stage) {
    if (stage.field.breakableCount() == 0)
        return {nothingToBreak(stage)};
    const Reach reach = findReach(stage.layout, stage.rules, stage.grid);
    std::vector<Problem> problems;
    for (const auto find : {findUnreachable, findNeedForDrop, findDeadDrops})
        if (auto problem = find(stage, reach))
            problems.push_back(std::move(*problem));
    return problems;
}

} // namespace brickyard
