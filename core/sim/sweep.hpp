#pragma once

#include "core/sim/stage.hpp"

namespace brickyard {

enum class Surface : std::uint8_t {
    None,
    SideWall,
    Ceiling,
    Brick, ///< Of the level's own grid.
    PaddleLine,
    PaddleSide,
    Floor,
    Pit,
    Piece,
    Inside, ///< A piece has landed on the ball.
    Portal,
    Look, ///< No surface: a ball that slips looks whether it is clear.
};

struct Contact {
    double time = never;
    Surface surface = Surface::None;
    BrickId cell;
    /// Away from the surface. A piece's has length 1. Others have any, and both parts are set only at a brick's corner.
    Vec2 normal;
    double push = 0; ///< A piece's speed along it.
};

/// The first thing that a ball meets: a wall, a brick, or else `bottom`, which stands where the ball's centre reaches
/// `bottomY`. The time counts from now.
Contact sweepBall(const Layout& layout, const Field& field, Vec2 from, Vec2 velocity, double bottomY, Surface bottom);

/// The direction after a bounce: one axis turns away from the surface, or both if one is not enough.
Vec2 rebound(Vec2 direction, Vec2 normal);

/// The nearest direction that is neither flatter nor steeper than the rules allow.
Vec2 withinAngles(const Stage& stage, Vec2 direction);

/// From -1 at the paddle's left end to 1 at its right.
inline double paddleOffset(double fromCenter, double paddleWidth) {
    const double offset = 2 * fromCenter / paddleWidth;
    return offset < -1 ? -1 : (offset > 1 ? 1 : offset);
}

/// The direction in which a ball leaves the paddle.
Vec2 paddleRebound(const Rules& rules, double offset, double paddleVelocity);

/// Whether a ball there would overlap a brick.
bool overlapsBrick(const Layout& layout, const Field& field, Vec2 center);

} // namespace brickyard
