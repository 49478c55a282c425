#include "core/analysis/checks/checks.hpp"

#include "core/analysis/checks/fixes.hpp"
#include "core/analysis/checks/piece_checks.hpp"
#include "core/analysis/checks/wording.hpp"
#include "core/base/text.hpp"

namespace brickyard {
namespace {

Problem nothingToBreak(const Stage& stage) {
    Problem problem{.code = ProblemCode::NothingToBreak,
                    .message = "There is nothing to break: the level has no bricks.",
                    .cells = stage.bricksWhere([](BrickId, const Brick& brick) { return isObstacle(brick.kind); })};
    if (!problem.cells.empty()) {
        problem.message = "There is nothing to break: the level has only unbreakable bricks.";
        problem.fixes.push_back(changeKind(stage, problem.cells, BrickKind::Normal, "Make Bricks Breakable"));
    }
    return problem;
}

Problem sealedBricks(const Stage& stage, const Reach& reach, ProblemCode code, std::string message,
                     std::vector<BrickId> cells) {
    Problem problem{.code = code, .message = std::move(message), .cells = std::move(cells)};
    if (auto fix = openAWay(stage, reach.plainBall, problem.cells))
        problem.fixes.push_back(std::move(*fix));
    const std::size_t stranded = code == ProblemCode::Unreachable ? 0 : strandedBricks(stage, reach.breaks).size();
    if (auto fix = removeBricks(stage, problem.cells, stranded))
        problem.fixes.push_back(std::move(*fix));
    return problem;
}

/// A sentence on the first cause that the cells do not show, if there is one.
std::string whyUnreachable(const Stage& stage, std::span<const BrickId> cells) {
    for (const BrickId cell : cells) {
        const Part& part = stage.partOf(cell.grid);
        const bool away = cell.grid != 0 && !part.swept.overlaps(stage.layout.board());
        if (away || (part.blur && part.whileChannel == 0))
            return fmt::format(" {} {}.", capitalised(pieceInWords(stage, stage.placeOf(cell.grid).piece)),
                               away ? "never comes onto the board" : "moves too fast to be hit");
    }
    return {};
}

void findUnreachable(const Stage& stage, const Reach& reach, std::vector<Problem>& problems) {
    auto cells = strandedBricks(stage, reach.breaks);
    if (cells.empty())
        return;
    std::string message =
        fmt::format("{} cannot be reached, so the level cannot be cleared.{}",
                    counted(std::ssize(cells), !stage.goals.empty() ? "goal" : "brick"), whyUnreachable(stage, cells));
    problems.push_back(sealedBricks(stage, reach, ProblemCode::Unreachable, std::move(message), std::move(cells)));
}

void findNeedForDrop(const Stage& stage, const Reach& reach, std::vector<Problem>& problems) {
    if (reach.aids.empty())
        return;
    auto cells = strandedBricks(stage, reach.breaksInTime);
    std::erase_if(cells, [&](BrickId cell) { return reach.breaks[stage.slotOf(cell)] == 0; });
    std::vector<std::string_view> aids;
    aids.reserve(reach.aids.size());
    for (const PowerUp aid : reach.aids)
        aids.push_back(infoOf(aid).name);
    std::string message =
        fmt::format("{} can only be reached with a drop that can be missed ({}).",
                    counted(std::ssize(cells), !stage.goals.empty() ? "goal" : "brick"), listOfNames(aids));
    problems.push_back(sealedBricks(stage, reach, ProblemCode::NeedsDrop, std::move(message), std::move(cells)));
}

void findDeadDrops(const Stage& stage, const Reach& reach, std::vector<Problem>& problems) {
    // Copies share their drop, so it is of use if it falls from any.
    const auto falls = [&](BrickId cell) {
        const GridPlace place = stage.placeOf(cell.grid);
        const int first = cell.grid - place.copy;
        for (int grid = first; grid < first + (place.piece < 0 ? 1 : stage.pieces[place.piece].copies); ++grid)
            if (const int slot = stage.slotOf({cell, grid}); reach.breaks[slot] != 0 || reach.repeatsDrop[slot] != 0)
                return true;
        return false;
    };
    // A brick that must break and cannot has an error of its own.
    auto cells = stage.bricksWhere([&](BrickId cell, const Brick& brick) {
        return brick.drop.mode == BrickDrop::Mode::Always && !mustBreak(stage, brick) && !falls(cell);
    });
    if (cells.empty())
        return;
    std::string message = cells.size() == 1
                              ? fmt::format("A drop ({}) can never fall: nothing breaks in its cell.",
                                            infoOf(stage.designOf(cells.front())->drop.powerUp).name)
                              : counted(std::ssize(cells), "drop") + " can never fall: nothing breaks in their cells.";
    QuickFix fix = removeDrops(stage, cells);
    problems.push_back({0, ProblemCode::DeadDrop, std::move(message), std::move(cells), {std::move(fix)}});
}

} // namespace

std::vector<Problem> checkLayout(const Stage& stage) {
    if (stage.toBreak == 0)
        return {nothingToBreak(stage)};
    const Reach reach = findReach(stage);
    std::vector<Problem> problems;
    for (const auto find :
         {findUnreachable, findPiecesInPaddlesWay, findNeedForDrop, findDeadDrops, findBlurs, findLooseWiring})
        find(stage, reach, problems);
    return problems;
}

} // namespace brickyard
