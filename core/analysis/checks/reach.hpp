#pragma once

#include "core/analysis/checks/ball_space.hpp"

namespace brickyard {

/// What can be broken in a level. Whatever it leaves out is certain never to break.
struct Reach {
    BallSpace plainBall;
    /// By cell: a brick that is or grows there can break with no help from any drop.
    CellFlags breaksUnaided;
    /// The same, with every drop that can fall.
    CellFlags breaks;
    /// The power-ups that can fall and that free more bricks, alone or else together.
    std::vector<PowerUp> aids;
};

Reach findReach(const Layout& layout, const Rules& rules, const BrickGrid& grid);

inline BrickKind kindAt(const BrickGrid& grid, Cell cell) {
    const Brick* brick = grid.at(cell);
    return brick != nullptr ? brick->kind : BrickKind::Empty;
}

/// The cells for which `test(cell)` holds, row by row.
template <typename Test>
std::vector<Cell> cellsWhere(const BrickGrid& grid, Test test) {
    std::vector<Cell> cells;
    for (int row = 0; row < grid.rows(); ++row)
        for (int column = 0; column < grid.columns(); ++column)
            if (test(Cell{column, row}))
                cells.push_back({column, row});
    return cells;
}

} // namespace brickyard
