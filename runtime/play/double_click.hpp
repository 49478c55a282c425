#pragma once

#include "core/base/geometry.hpp"

namespace brickyard {

inline constexpr double doubleClickSeconds = 0.5;
inline constexpr double doubleClickReach = 6; ///< In points.

/// Whether a click that comes `seconds` after another, and `moved` away from it, is the second of a double click.
inline bool isDoubleClick(double seconds, Vec2 moved, double reach = doubleClickReach) {
    return seconds < doubleClickSeconds && dot(moved, moved) < reach * reach;
}

} // namespace brickyard
