#include "core/analysis/bots/bot.hpp"
#include "core/analysis/findings/observed_game.hpp"
#include "core/pack/pack_file.hpp"
#include "tests/bench/simulation/baselines.hpp"
#include "tests/support/paths.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <functional>

namespace brickyard::bench {
namespace {

using Play = std::function<double(const StagePtr& stage, std::uint64_t seed)>;

/// 80% full, with 30% of the bricks at two hits.
StagePtr benchStage(int columns, int rows, std::uint64_t seed) {
    Random random(seed);
    BrickGrid grid(columns, rows);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (random.chance(0.8))
                grid.set({column, row}, Brick{.hp = random.chance(0.3) ? 2 : 1});
        }
    }
    return makeStage(grid, presetRules(Preset::Classic));
}

/// Game seconds a second of processor time.
double rateOf(const Play& play, const std::vector<StagePtr>& stages, std::uint64_t& seed) {
    const std::clock_t start = std::clock();
    double gameSeconds = 0;
    do {
        for (int game = 0; game < 4; ++game, ++seed)
            gameSeconds += play(stages[seed % stages.size()], seed);
    } while (std::clock() - start < CLOCKS_PER_SEC / 10);
    return gameSeconds * CLOCKS_PER_SEC / static_cast<double>(std::clock() - start);
}

/// As the findings play it.
double playObserved(const StagePtr& stage, std::uint64_t seed) {
    return observeBotGame(stage, Skill::Casual, seed, botTimeLimit(*stage), {}, {})->seconds;
}

double playBare(const StagePtr& stage, std::uint64_t seed) {
    return playBotGame(stage, Skill::Casual, seed, botTimeLimit(*stage)).time();
}

void compare(std::string_view name, const std::vector<StagePtr>& stages, const Play& play, int target) {
    const std::array<Play, 3> players = {
        [](const StagePtr& stage, std::uint64_t seed) { return playWithBox2d(*stage, seed); },
        [](const StagePtr& stage, std::uint64_t seed) { return playWithSubSteps(*stage, seed); }, play};

    // Taking turns makes a busy machine slow all three alike.
    constexpr int rounds = 5;
    std::array<std::array<double, rounds>, 3> rates{};
    std::array<std::uint64_t, 3> seeds{};
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t player = 0; player < players.size(); ++player)
            rates[player][round] = rateOf(players[player], stages, seeds[player]);
    }
    for (auto& each : rates)
        std::sort(each.begin(), each.end());
    const double box2d = rates[0][rounds / 2];
    const double subSteps = rates[1][rounds / 2];
    const double ours = rates[2][rounds / 2];
    fmt::print("{:>6} {:>10.0f} {:>10.0f} {:>10.0f} {:>9.0f}x {:>11.1f}x {:>6}x{}\n", name, box2d, subSteps, ours,
               ours / box2d, ours / subSteps, target, ours / subSteps < target ? "  MISSED" : "");
}

void compareStill(int columns, int rows, int target) {
    std::vector<StagePtr> stages(16);
    for (std::size_t index = 0; index < stages.size(); ++index)
        stages[index] = benchStage(columns, rows, index);
    compare(fmt::format("{}x{}", columns, rows), stages, playBare, target);
}

void compareMill() {
    compare("mill", {makeStage(loadPack(test::sourcePath("tests/data/mill.json")).value(), 0)}, playObserved, 10);
}

} // namespace
} // namespace brickyard::bench

int main() {
    fmt::print("\nSimulation: game seconds a second on one core, median of 5 rounds\n");
    fmt::print("{:>6} {:>10} {:>10} {:>10} {:>10} {:>12} {:>7}\n", "grid", "Box2D", "sub-steps", "Brickyard",
               "vs Box2D", "vs sub-steps", "target");
    brickyard::bench::compareStill(9, 6, 10);
    brickyard::bench::compareStill(14, 8, 15);
    brickyard::bench::compareStill(32, 24, 60);
    brickyard::bench::compareMill();
}
