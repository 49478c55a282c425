#include "core/analysis/checks/slow_ending.hpp"

#include "core/analysis/checks/fixes.hpp"
#include "core/analysis/findings/observed_game.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace brickyard {
namespace {

constexpr Skill huntingSkill = Skill::Expert;
constexpr double longHuntSeconds = 60;
constexpr std::size_t fewestGames = 3;
constexpr std::size_t mostGames = 41;
constexpr std::int64_t huntEventBudget = 200'000;

/// A hunt is about where the last bricks are, so the bot is given lives enough to get that far.
StagePtr withManyLives(const Stage& stage) {
    Rules lenient = stage.rules;
    lenient.lives = lenient.maxLives = 99;
    return std::make_shared<Stage>(stage.grid, stage.pieces, lenient);
}

/// Those that are often among the last, and that also fall late.
std::vector<BrickId> huntedBricks(const Stage& stage, const PlayMaps& maps) {
    const auto keepHighest = [&](std::vector<BrickId>& cells, const auto& measure) {
        double highest = 0;
        for (const BrickId cell : cells)
            highest = std::max(highest, measure(maps.bricks[stage.slotOf(cell)]));
        std::erase_if(cells, [&](BrickId cell) { return 2 * measure(maps.bricks[stage.slotOf(cell)]) < highest; });
    };
    std::vector<BrickId> cells =
        stage.bricksWhere([&](BrickId, const Brick& brick) { return mustBreak(stage, brick); });
    keepHighest(cells, [](const PlayMaps::BrickTally& tally) { return 1.0 * tally.leftLast; });
    keepHighest(cells, [](const PlayMaps::BrickTally& tally) {
        return tally.falls > 0 ? tally.secondsSum / tally.falls : never;
    });
    return cells;
}

/// How far the games lean to one time-out in four or more.
int timeOutLead(std::span<const double> hunts) {
    return static_cast<int>(4 * std::count(hunts.begin(), hunts.end(), never) - std::ssize(hunts));
}

/// Most levels show in their first few games how they end. One where half time out is passed less than once in 100.
bool isDecided(std::span<const double> hunts) {
    const auto longOnes = std::count_if(hunts.begin(), hunts.end(), [](double hunt) { return hunt > longHuntSeconds; });
    const bool lengthIsClear = std::abs(2 * longOnes - std::ssize(hunts)) >= 6 || 2 * hunts.size() > mostGames;
    return timeOutLead(hunts) >= 15 || (timeOutLead(hunts) <= -8 && lengthIsClear) || hunts.size() == mostGames;
}

/// The seconds that each game spent on the last bricks, shortest first: `never` if it timed out.
std::vector<double> playHunts(const Stage& stage, PlayMaps& maps, const StopSignal& stop) {
    const StagePtr lenient = withManyLives(stage);
    std::vector<double> hunts;
    std::int64_t events = 0;
    while (hunts.size() < fewestGames || (events < huntEventBudget && !isDecided(hunts))) {
        const auto game = observeBotGame(lenient, huntingSkill, Random::derive(0, hunts.size()), botTimeLimit(stage),
                                         stop, {.maps = &maps});
        if (!game)
            return {};
        events += game->events;
        hunts.push_back(game->outcome == Outcome::Playing ? never : game->lastBricksSeconds);
    }
    std::sort(hunts.begin(), hunts.end());
    return hunts;
}

} // namespace

std::optional<Problem> findSlowEnding(const StagePtr& stage, const StopSignal& stop) {
    PlayMaps maps(*stage);
    const std::vector<double> hunts = playHunts(*stage, maps, stop);
    if (hunts.empty())
        return std::nullopt;

    Problem problem;
    const auto timeOuts = std::count(hunts.begin(), hunts.end(), never);
    if (timeOuts > 1 && timeOutLead(hunts) >= 0) {
        problem.code = ProblemCode::TimesOut;
        problem.message = fmt::format("An expert bot ran out of time in {} of {} games.", timeOuts, hunts.size());
    } else if (const double usual = hunts[(hunts.size() - 1) / 2]; usual > longHuntSeconds) {
        problem.code = ProblemCode::LongHunt;
        problem.message = fmt::format("The last bricks take an expert bot about {:.0f} seconds to hunt down.", usual);
    } else {
        return std::nullopt;
    }
    problem.cells = huntedBricks(*stage, maps);
    // Where no few bricks are to blame, others would only take their place.
    if (!problem.cells.empty() && std::ssize(problem.cells) <= 2 * lastBrickCount)
        if (auto fix = removeBricks(*stage, problem.cells))
            problem.fixes.push_back(std::move(*fix));
    return problem;
}

} // namespace brickyard
