#include "core/analysis/checks/long_hunt.hpp"

#include "core/analysis/checks/fixes.hpp"
#include "core/analysis/findings/observed_game.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace brickyard {
namespace {

constexpr Skill huntingSkill = Skill::Expert;
constexpr double longHuntSeconds = 60;
constexpr int huntGames = 21;
// Most levels show in their first few games that they have no such hunt.
constexpr int decisiveLead = 4;
constexpr std::int64_t huntEventBudget = 200'000;

/// A hunt is about where the last bricks are, so the bot is given lives enough to get that far.
StagePtr withManyLives(const Stage& stage) {
    auto lenient = std::make_shared<Stage>(stage);
    lenient->rules.lives = lenient->rules.maxLives = 99;
    return lenient;
}

/// Those that are often among the last, and that also fall late.
std::vector<Cell> huntedBricks(const BrickGrid& grid, const PlayMaps& maps) {
    const auto keepHighest = [&](std::vector<Cell>& cells, const auto& measure) {
        double highest = 0;
        for (const Cell cell : cells)
            highest = std::max(highest, measure(maps.bricks[grid.indexOf(cell)]));
        std::erase_if(cells, [&](Cell cell) { return 2 * measure(maps.bricks[grid.indexOf(cell)]) < highest; });
    };
    std::vector<Cell> cells = cellsWhere(grid, [&](Cell cell) { return isBreakable(kindAt(grid, cell)); });
    keepHighest(cells, [](const PlayMaps::BrickTally& tally) { return 1.0 * tally.leftLast; });
    keepHighest(cells, [](const PlayMaps::BrickTally& tally) {
        return tally.falls > 0 ? tally.secondsSum / tally.falls : never;
    });
    return cells;
}

} // namespace

std::optional<Problem> findLongHunt(const StagePtr& stage, const std::stop_token& stop) {
    // No bot gets to the end of such a level within its time.
    const Tick limit = botTimeLimit(*stage);
    if (stage->grid.totalHp() > secondsAt(limit))
        return std::nullopt;

    const StagePtr lenient = withManyLives(*stage);
    PlayMaps maps(stage->layout);
    std::vector<double> hunts;
    int lead = 0; // Of short hunts over long ones.
    for (std::int64_t events = 0; std::ssize(hunts) < huntGames && events < huntEventBudget;) {
        const auto game =
            observeBotGame(lenient, huntingSkill, Random::derive(0, hunts.size()), limit, stop, {.maps = &maps});
        if (!game)
            return std::nullopt;
        events += game->events;
        hunts.push_back(game->lastBricksSeconds);
        lead += game->lastBricksSeconds > longHuntSeconds ? -1 : 1;
        if (lead >= decisiveLead)
            return std::nullopt;
    }
    if (lead >= 0 || std::ssize(hunts) < decisiveLead)
        return std::nullopt;

    std::sort(hunts.begin(), hunts.end());
    Problem problem{.code = ProblemCode::LongHunt,
                    .message = fmt::format("The last bricks take an expert bot about {:.0f} seconds to hunt down.",
                                           hunts[hunts.size() / 2]),
                    .cells = huntedBricks(stage->grid, maps)};
    // Where no few bricks are to blame, others would only take their place.
    if (!problem.cells.empty() && std::ssize(problem.cells) <= 2 * lastBrickCount)
        if (auto fix = removeBricks(*stage, problem.cells))
            problem.fixes.push_back(std::move(*fix));
    return problem;
}

} // namespace brickyard
