#pragma once

#include "core/base/geometry.hpp"

namespace brickyard {

/// A brick wherever it stands: a cell, and the grid that the cell is in. A plain cell is one of the level's own grid.
struct BrickId : Cell {
    int grid = 0;

    constexpr BrickId() = default;
    constexpr BrickId(Cell cell, int inGrid = 0) : Cell(cell), grid(inGrid) {}
    constexpr BrickId(int atColumn, int atRow, int inGrid = 0) : BrickId(Cell{atColumn, atRow}, inGrid) {}

    bool operator==(const BrickId&) const = default;
    bool operator==(const Cell& cell) const { return *this == BrickId(cell); }
};

} // namespace brickyard
