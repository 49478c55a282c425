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
inline Landing landingOf(const Layout& layout, const Ball& ball) {
    const double radius = layout.ballRadius;
    const double line = layout.paddleLine();
    const double fall = ball.velocity.y > 0 ? line - ball.origin.y : (ball.origin.y - radius) + (line - radius);
    const double seconds = fall / std::abs(ball.velocity.y);

    // Through mirrors for walls the path is straight. Each board's width of it, from the middle on, is one bounce.
    const double span = layout.width - 2 * radius;
    const double across = ball.origin.x - layout.width / 2 + ball.velocity.x * seconds;
    const double widths = std::abs(across) * (1 / span) + 0.5;
    const auto bounces = static_cast<int>(widths);
    const double fromMiddle = (across - std::copysign(bounces * span, across)) * (1 - 2 * (bounces & 1));
    return {ball.start + seconds, layout.width / 2 + fromMiddle, bounces};
}

/// The corners of each flying ball's path if the input stays as it is, until it meets the paddle or is lost, or for
/// `seconds`. A portal starts a new path. `onPaths` hears the balls' events along them.
std::vector<std::vector<Vec2>> comingPaths(const Game& game, double seconds, Listener* onPaths = nullptr);

} // namespace brickyard
