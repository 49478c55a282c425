#pragma once

#include "core/pack/piece.hpp"

namespace brickyard {

/// A moment on a path. From one to the next, offset and angle change evenly.
struct Waypoint {
    double share = 0; ///< Of the period.
    Vec2 offset;
    double turns = 0;
};

/// One period of a path, with its pauses, curves and easing worked in. Shares rise from 0 to 1.
std::vector<Waypoint> waypointsOf(const Motion& path);

} // namespace brickyard
