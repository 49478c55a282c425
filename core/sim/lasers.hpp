#pragma once

#include "core/sim/stage.hpp"

#include <algorithm>

namespace brickyard {

/// How far each gun stands from the paddle's centre: just inside the ends, so that the guns of a paddle at a wall
/// reach the outermost column.
inline double gunSpread(const Rules& rules, const Layout& layout, double paddleWidth) {
    return rules.laserGuns == 1 ? 0 : paddleWidth / 2 - std::min(2.0, layout.cellWidth / 2);
}

} // namespace brickyard
