#pragma once

#include "core/sim/stage.hpp"

#include <cstdint>
#include <vector>

namespace brickyard {

/// A yes or no for each cell of a grid, row by row.
using CellFlags = std::vector<std::uint8_t>;

/// Where a ball of the stage's size can go if only some cells stand in its way. It errs only by allowing too much, and
/// then by less than half a cell.
struct BallSpace {
    CellFlags touches;                     ///< A ball that starts at the paddle can touch the cell.
    CellFlags enters;                      ///< Its centre can get into the cell.
    CellFlags fits;                        ///< Its centre could be in the cell, if it got there.
    std::vector<std::uint8_t> passesAbove; ///< By column: it can get above the grid there.
};

/// Takes time in proportion to the number of cells, whatever the ball's size.
BallSpace exploreWithBall(const Layout& layout, const CellFlags& obstacles);

} // namespace brickyard
