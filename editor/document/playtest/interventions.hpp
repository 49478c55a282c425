#pragma once

#include "core/analysis/checks/problem.hpp"
#include "core/sim/game.hpp"

#include <variant>

namespace brickyard {

/// What turns one grid into another.
struct GridEdit {
    int columns = 0;
    int rows = 0;
    std::vector<CellChange> changes;

    static GridEdit between(const BrickGrid& before, const BrickGrid& after);
    void applyTo(BrickGrid& grid) const;
};

struct PieceEdit {
    int index = 0;
    Piece frame; ///< All but its bricks.
    GridEdit bricks;
};

/// An edit of the level, kept as the difference, so that a long stroke or drag on a large level stays small.
struct LevelEdit {
    Rules rules;
    GridEdit bricks;
    int pieceCount = 0;
    std::vector<PieceEdit> pieces;

    /// Nothing if they are the same to a game.
    static std::optional<LevelEdit> between(const Stage& before, const Stage& after);
    StagePtr appliedTo(const Stage& stage) const;
};

struct BallLaunch {
    Vec2 position;
    Vec2 direction;
};

/// What a designer can do to a game and a player cannot. A power-up is granted.
using Intervention = std::variant<LevelEdit, BallLaunch, PowerUp>;

/// False if it changed nothing: the game is over, or there is no room for the ball.
bool applyIntervention(Game& game, const Intervention& intervention, Listener* listener);

} // namespace brickyard
