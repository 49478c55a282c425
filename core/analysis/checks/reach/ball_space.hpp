#pragma once

#include "core/analysis/checks/reach/cell_flags.hpp"
#include "core/pack/layout.hpp"

namespace brickyard {

/// Where a ball of the stage's size can go if only some cells stand in its way. It errs only by allowing too much, and
/// then by less than half a cell.
struct BallSpace {
    CellFlags touches;                     ///< A ball can touch the cell.
    CellFlags enters;                      ///< Its centre can get into the cell.
    CellFlags fits;                        ///< Its centre could be in the cell, if it got there.
    std::vector<std::uint8_t> passesAbove; ///< By column: it can get above the grid there.
};

struct BallOptions {
    std::span<const Box> exits;    ///< Where a ball's centre can come out, besides starting at the paddle.
    bool touchesObstacles = false; ///< Whether those too are marked where they can be touched.
};

/// Takes time in proportion to the number of cells, whatever the ball's size.
BallSpace exploreWithBall(const Layout& layout, const CellFlags& obstacles, const BallOptions& options);

} // namespace brickyard
