#pragma once

#include "core/sim/game.hpp"

#include <vector>

namespace brickyard {

struct Landing {
    double time = never;
    double x = 0;
    int wallBounces = 0;
};

/// Where a flying ball comes down to the paddle if only walls are in its way: what a player can judge by eye.
Landing landingOf(const Layout& layout, const Ball& ball);

/// The corners of each flying ball's path if the input stays as it is, until it meets the paddle or is lost, or for
/// `seconds`. A portal starts a new path.
std::vector<std::vector<Vec2>> comingPaths(const Game& game, double seconds);

} // namespace brickyard
