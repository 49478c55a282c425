#include "core/base/hasher.hpp"
#include "core/sim/stage.hpp"

#include <algorithm>

// Stored proofs name their level by this hash. What a level does not use must add nothing to it.

namespace brickyard {
namespace {

void addRules(Hasher& hasher, const Rules& rules) {
    // A rule counts by its name and only where it differs from classic, so that adding one keeps stored hashes good.
    // The rise per level is already in the ball's speed, and the others in this list do not touch a fresh game.
    constexpr std::array<std::string_view, 4> idle = {"grid.columns", "grid.gap", "ball.speedPerLevel",
                                                      "ball.carrySpeed"};
    for (const RuleInfo& rule : ruleTable()) {
        if (rule.get(rules) == rule.get(presetRules(Preset::Classic)) ||
            std::count(idle.begin(), idle.end(), rule.key) > 0)
            continue;
        for (const char letter : rule.key)
            hasher.add(letter);
        hasher.add(rule.get(rules));
    }
}

void addBricks(Hasher& hasher, const BrickGrid& grid) {
    hasher.add(grid.columns(), grid.rows());
    for (const SortId sort : grid.cells()) {
        const Brick* brick = grid.brickOf(sort);
        hasher.add(brick != nullptr ? keyOf({.kind = brick->kind, .hp = brick->hp, .drop = brick->drop}).plain : 0);
        if (brick != nullptr && isWired(*brick)) {
            const Brick wired = tidied(*brick);
            hasher.add(wired.channel, wired.open, wired.goal, wired.every);
        }
    }
}

void addMotion(Hasher& hasher, const Motion& motion) {
    hasher.add(motion.kind, motion.seconds, motion.phase);
    if (motion.kind == MotionKind::Swing)
        hasher.add(motion.degrees);
    if (motion.kind == MotionKind::Orbit)
        hasher.add(motion.radius.x, motion.radius.y);
    if (motion.kind != MotionKind::Path)
        return;
    hasher.add(motion.end, motion.pause, motion.smooth, motion.ease, motion.turn, motion.points.size());
    for (const Vec2 point : motion.points)
        hasher.add(point.x, point.y);
}

void addPiece(Hasher& hasher, const Piece& piece, const Layout& layout) {
    const Vec2 cell = piece.cell.value_or(layout.cellSize());
    hasher.add(piece.at.x, piece.at.y, piece.angle, cell.x, cell.y, piece.shape, piece.copies, piece.whileChannel,
               piece.motion.size());
    if (piece.shape == PieceShape::Ring)
        hasher.add(piece.radius, piece.arc);
    for (const Motion& motion : piece.motion)
        addMotion(hasher, motion);
    addBricks(hasher, piece.grid);
}

} // namespace

std::uint64_t Stage::hash() const {
    Hasher hasher;
    addRules(hasher, rules);
    for (const DropOdds& odds : dropOdds)
        hasher.add(odds.powerUp, odds.below);
    addBricks(hasher, grid);
    for (const Piece& piece : pieces)
        addPiece(hasher, piece, layout);
    return hasher.value();
}

} // namespace brickyard
