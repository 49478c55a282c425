#pragma once

#include "core/analysis/checks/problem.hpp"
#include "core/sim/game.hpp"

#include <variant>

namespace brickyard {

/// An edit of the level, kept as the difference, so that a long stroke on a large level stays small.
struct LevelEdit {
    Rules rules;
    int columns = 0;
    int rows = 0;
    std::vector<CellChange> changes;

    /// Nothing if the stage already is that level.
    static std::optional<LevelEdit> between(const Stage& stage, const BrickGrid& grid, const Rules& rules);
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
