#include "core/analysis/bots/targets.hpp"

#include <algorithm>
#include <bit>

namespace brickyard {
namespace {

/// Any brick that is left to break, if the pick is not a hidden one.
std::optional<BrickId> pickBrick(const Field& field, int grid, Random& random) {
    if (field.breakableCount() == 0)
        return std::nullopt;
    // The first one from a random place on. Rows are tried upwards, which favours the bricks nearest the paddle.
    const std::uint64_t* bits = field.breakableBits(field.topRow());
    const int words = (field.bottomRow() - field.topRow() + 1) * field.wordsPerRow();
    int word = words - 1 - random.below(std::min(words, 3 * field.wordsPerRow()));
    while (bits[word] == 0)
        word = (word == 0 ? words : word) - 1;
    const int from = random.below(std::min(field.columns(), 64));
    const int bit = std::countr_zero(bits[word] >> from != 0 ? bits[word] >> from << from : bits[word]);
    const Cell cell = field.wordsPerRow() == 1
                          ? Cell{bit, field.topRow() + word}
                          : Cell{word % field.wordsPerRow() * 64 + bit, field.topRow() + word / field.wordsPerRow()};
    return infoOf(field.at(cell).kind).unseen ? std::nullopt : std::optional(BrickId(cell, grid));
}

std::optional<BrickId> pickInAnyGrid(const GameState& game, Random& random) {
    const int grids = game.stage->gridCount();
    int grid = random.below(grids);
    for (int tried = 1; tried < grids && game.fieldOf(grid).breakableCount() == 0; ++tried)
        grid = grid + 1 < grids ? grid + 1 : 0;
    return pickBrick(game.fieldOf(grid), grid, random);
}

/// One that is still as the designer made it, from a glance at a few.
std::optional<BrickId> pickStanding(const GameState& game, const std::vector<BrickId>& bricks, Random& random) {
    constexpr int glance = 16;
    const int count = static_cast<int>(bricks.size());
    const int first = count > 0 ? random.below(count) : 0;
    for (int tried = 0; tried < std::min(count, glance); ++tried) {
        const BrickId id = bricks[(first + tried) % count];
        if (const LiveBrick& brick = game.brickAt(id);
            !brick.dropSpent && brick.grownShade == 0 && !infoOf(brick.kind).unseen)
            return id;
    }
    return std::nullopt;
}

/// Whether turning the channel on would seem to help: it would open a gate or start a piece.
bool waitsForPower(const GameState& game, int channel) {
    const Circuit& circuit = game.stage->circuit(channel);
    return !game.channel(channel).on() && (circuit.drivesPieces || circuit.opensGates);
}

[[gnu::noinline]] std::optional<BrickId> pickWired(const GameState& game, Random& random) {
    // Now and then a player tries a portal or any switch, since the way on may lie there.
    const bool curious = random.chance(0.3);
    const int first = random.below(limits::channels);
    for (int tried = 0; tried < limits::channels; ++tried) {
        const int channel = (first + tried) % limits::channels + 1;
        const Circuit& circuit = game.stage->circuit(channel);
        std::optional<BrickId> pick;
        if (curious) {
            pick = pickStanding(game, random.chance(0.75) ? circuit.portals : circuit.switches, random);
        } else if (waitsForPower(game, channel)) {
            pick = pickStanding(game, circuit.keys, random);
            pick = pick ? pick : pickStanding(game, circuit.switches, random);
        }
        if (pick)
            return pick;
    }
    return pickStanding(game, game.stage->goals, random);
}

} // namespace

std::optional<BrickId> pickTarget(const Game& game, Random& random) {
    const GameState& state = game.state();
    if (game.stage().wired && random.chance(0.75)) {
        if (const std::optional<BrickId> lure = pickWired(state, random))
            return lure;
    }
    return state.pieceFields.empty() ? pickBrick(state.field, 0, random) : pickInAnyGrid(state, random);
}

double reluctanceToHit(const Game& game, BrickId brick) {
    const GameState& state = game.state();
    const BrickKind kind = state.brickAt(brick).kind;
    if (infoOf(kind).wiring == Wiring::Flips)
        return waitsForPower(state, game.stage().designOf(brick)->channel) ? 1 : lastResort;
    if (state.running(PowerUp::Piercing) ? isUnbreakable(kind) : !isBreakable(kind))
        return never;
    if (!game.stage().wired || hasChannel(kind))
        return 0;
    if (game.stage().goals.empty())
        return 2;
    return isBreakable(kind) && state.mustBreak(brick) ? 0 : 5;
}

} // namespace brickyard
