#pragma once

#include "core/base/geometry.hpp"
#include "core/pack/rules.hpp"

namespace brickyard {

/// Where things are on the board, in board units.
struct Layout {
    double width = 0;
    double height = 0;
    int columns = 0;
    int rows = 0; ///< The level's. The field has one more where bricks can grow below the grid.
    double gridTop = 0;
    double cellWidth = 0;
    double cellHeight = 0;
    double columnsPerUnit = 0; ///< 1 / cellWidth, which saves the sweep a division.
    double rowsPerUnit = 0;
    double ballRadius = 0;
    double paddleTop = 0;
    double paddleHeight = 0;
    double floorY = 0; ///< Where the floor power-up stands.

    Box cellBox(Cell cell) const {
        return {cell.column * cellWidth, gridTop + cell.row * cellHeight, (cell.column + 1) * cellWidth,
                gridTop + (cell.row + 1) * cellHeight};
    }
    Vec2 cellSize() const { return {cellWidth, cellHeight}; }
    Box board() const { return {0, 0, width, height}; }
    /// The least room above the paddle in which a waiting ball touches no brick.
    double roomToServe() const { return 2 * ballRadius + 2; }
    /// The y of a ball's centre when it touches the paddle.
    double paddleLine() const { return paddleTop - ballRadius; }
    /// May lie outside the grid.
    Cell cellAt(Vec2 point) const;
};

/// Fits a grid on the board. Rules that contradict each other, such as a ball wider than the board, are bent to fit.
Layout layOut(const Rules& rules, int columns, int rows);

} // namespace brickyard
