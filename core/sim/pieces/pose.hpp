#pragma once

#include "core/base/geometry.hpp"

namespace brickyard {

/// Where a piece is and how it is turned. Its own frame has its centre as the origin.
struct Pose {
    Vec2 at;
    Vec2 across = {1, 0}; ///< Its own x axis on the board, of length 1.

    Vec2 down() const { return {-across.y, across.x}; }
    /// A direction of its own frame, on the board.
    Vec2 turned(Vec2 own) const { return across * own.x + down() * own.y; }
    Vec2 unturned(Vec2 direction) const { return {dot(direction, across), dot(direction, down())}; }
    Vec2 toBoard(Vec2 own) const { return at + turned(own); }
    Vec2 toOwn(Vec2 point) const { return unturned(point - at); }
};

} // namespace brickyard
