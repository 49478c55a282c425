// Prints the final hash of whole games, a line each. Every compiler and platform must print hashes.txt,
// and with any argument, moving_hashes.txt.

#include "core/analysis/bots/bot.hpp"
#include "core/generate/generator.hpp"
#include "tests/support/random_pieces.hpp"

#include <cinttypes>
#include <cstdio>

namespace brickyard {
namespace {

constexpr int firstKinds = 9; // Those of format version 1.

/// A generated level; with `everything`, one that also holds each of those kinds and every power-up.
StagePtr stageFor(Preset preset, std::uint64_t seed, bool everything) {
    const Rules& rules = presetRules(preset);
    BrickGrid grid = generateLevel({.seed = seed, .columns = rules.gridColumns, .steel = 0.1}).grid;
    for (int index = 0; everything && index < grid.columns() * grid.rows(); ++index) {
        grid.set({index % grid.columns(), index / grid.columns()},
                 Brick{.kind = static_cast<BrickKind>(index % 2 == 0 ? index / 2 % firstKinds : 0),
                       .drop = BrickDrop::always(powerUps[(index + seed) % powerUpCount].id)});
    }
    return makeStage(grid, rules);
}

/// Random pieces or, for each skill's last game, a generated level of another moving family.
StagePtr movingStageFor(Preset preset, std::uint64_t seed) {
    const Rules& rules = presetRules(preset);
    constexpr std::array families = {Family::Wheels, Family::Orbits, Family::Conveyors, Family::Locks};
    if (seed % 4 == 3)
        return makeStage(generateLevel({.version = 2, .seed = seed, .family = families[seed / 4]}, rules), rules);
    Random random(Random::derive(seed, static_cast<std::uint64_t>(preset)));
    return makeStage(test::randomMovingLevel(random, {rules.boardWidth, rules.boardHeight}), rules);
}

void printGames(Preset preset, Skill skill, bool moving) {
    std::printf("%s %s", presetNames[static_cast<int>(preset)].data(), skillNames[static_cast<int>(skill)].data());
    for (std::uint64_t game = 0; game < 4; ++game) {
        const std::uint64_t seed = game + 4 * static_cast<std::uint64_t>(skill);
        const StagePtr stage = moving ? movingStageFor(preset, seed) : stageFor(preset, seed, game % 2 == 1);
        Replay replay;
        const Game played = playBotGame(stage, skill, seed, botTimeLimit(*stage), nullptr, &replay);
        Game replayed(stage, replay.seed);
        playReplay(replayed, replay, played.tick());
        std::printf(" %016" PRIx64 "%s", played.hash(),
                    replayed.hash() == played.hash() ? "" : " (the replay differs)");
    }
    std::printf("\n");
}

} // namespace
} // namespace brickyard

int main(int argc, char** /*argv*/) {
    for (std::size_t preset = 0; preset < brickyard::presetNames.size(); ++preset) {
        for (std::size_t skill = 0; skill < brickyard::skillNames.size(); ++skill)
            brickyard::printGames(static_cast<brickyard::Preset>(preset), static_cast<brickyard::Skill>(skill),
                                  argc > 1);
    }
}
