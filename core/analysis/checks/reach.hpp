#pragma once

#include "core/analysis/checks/ball_space.hpp"

namespace brickyard {

/// What can be broken in a level. Whatever it leaves out is certain never to break.
struct Reach {
    BallSpace plainBall;
    /// By slot: a brick that is or grows there can break with no help from any drop.
    CellFlags breaksUnaided;
    /// The same, with every drop that can fall.
    CellFlags breaks;
    /// The power-ups that can fall and that free more bricks, alone or else together.
    std::vector<PowerUp> aids;
};

Reach findReach(const Layout& layout, const Rules& rules, const BrickGrid& grid);

} // namespace brickyard
