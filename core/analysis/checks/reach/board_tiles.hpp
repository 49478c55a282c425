#pragma once

#include "core/analysis/checks/reach/cell_flags.hpp"
#include "core/analysis/checks/reach/effort.hpp"
#include "core/analysis/checks/reach/placed_cell.hpp"

namespace brickyard {

/// The whole board cut into squares a good deal smaller than the ball, for bricks that keep to no grid.
class BoardTiles {
public:
    explicit BoardTiles(const Layout& layout);

    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    int count() const { return m_columns * m_rows; }
    double side() const { return m_side; }

    /// The nearest, for a point off the board.
    int tileAt(Vec2 point) const;
    /// Those that the box touches.
    CellBlock blockOf(const Box& box) const;
    Box boxOf(const CellBlock& block) const;

    /// Those with no point at which the ball's centre is clear of the board's sides and top, and of `walls`.
    CellFlags blockedBy(std::span<const PlacedCell> walls) const;
    /// Those with a point to which a shot can rise before it meets one of `walls`.
    CellFlags inLineOfFire(std::span<const PlacedCell> walls) const;

private:
    Layout m_layout;
    double m_side;
    int m_columns;
    int m_rows;
};

/// Some of those tiles, made ready to say what comes near them.
class TileArea {
public:
    TileArea(const BoardTiles& tiles, const CellFlags& flags);

    bool touches(const Box& box) const { return countIn(m_tiles.blockOf(box)) > 0; }
    /// False only if no point of the area is within `distance` of the brick.
    bool isNear(const PlacedCell& brick, double distance, Effort& effort) const;

private:
    int countIn(const CellBlock& block) const;
    bool isNearIn(const CellBlock& block, const PlacedCell& brick, double distance, Effort& effort) const;

    BoardTiles m_tiles;
    std::vector<int> m_sums; ///< For each corner of tiles, how many are above it and to its left.
};

} // namespace brickyard
