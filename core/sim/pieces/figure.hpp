#pragma once

#include "core/pack/piece.hpp"
#include "core/sim/field.hpp"

#include <algorithm>

namespace brickyard {

/// From the nearest point of a brick to some other point.
struct Gap {
    double distance = 0; ///< 0 or less inside.
    Vec2 normal;         ///< Of length 1, unless the point is inside.
};

/// A cell of a ring.
struct Sector {
    double inner = 0;
    double outer = 0;
    Vec2 from; ///< The directions of its two ends, of length 1. It runs clockwise between them.
    Vec2 to;
    double turns = 0; ///< How much of the circle that is.

    bool whole() const { return turns >= 1; }
    /// Whether the point lies between its ends, at any distance.
    bool faces(Vec2 point) const;
    /// `end` is `from` or `to`.
    Gap gapToEnd(Vec2 end, Vec2 point) const;
};

/// The shapes of a grid's bricks, in the grid's own frame.
class Figure {
public:
    Figure() = default;
    /// Of plain boxes.
    Figure(int columns, int rows, Vec2 cell);
    /// `levelCell` is for a piece that sets no size of its own.
    Figure(const Piece& piece, Vec2 levelCell);

    PieceShape shape() const { return m_shape; }
    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    /// In a ring: a cell's length along the outer edge, and its thickness.
    Vec2 cellSize() const { return m_cell; }
    /// How far from its centre the blast of one of its bricks takes those of other grids.
    double blastReach() const { return m_shape == PieceShape::Ring ? 2 * m_cell.y : std::max(m_cell.x, m_cell.y); }
    /// Around all its cells.
    Box bounds() const;
    /// Whether its last column touches its first.
    bool closed() const { return m_shape == PieceShape::Ring && m_arcTurns >= 1; }

    /// The least upright box around the brick. A round one fills it.
    Box boxOf(Cell cell) const {
        if (m_shape == PieceShape::Ring)
            return m_sectorBoxes[cell.row * m_columns + cell.column];
        const Vec2 center = middleOf(cell);
        return {center.x - m_half.x, center.y - m_half.y, center.x + m_half.x, center.y + m_half.y};
    }
    Vec2 centerOf(Cell cell) const;
    Sector sectorOf(Cell cell) const;
    /// May lie outside the grid.
    Cell cellAt(Vec2 point) const;

    Gap gapTo(Cell cell, Vec2 point) const;

    /// Calls `visit(cell)` for each solid cell of `field` that may reach into `box`.
    template <typename Visit>
    void forEachSolidIn(const Field& field, const Box& box, Visit visit) const {
        const auto [first, last] = m_shape == PieceShape::Ring ? bandsIn(box) : cellsIn(box);
        if (first.column > last.column)
            return;
        constexpr std::uint64_t all = ~std::uint64_t{0};
        for (int row = std::max(first.row, field.topRow()); row <= std::min(last.row, field.bottomRow()); ++row) {
            for (int word = first.column >> 6; word <= last.column >> 6; ++word) {
                std::uint64_t bits = field.solidBits(row)[word] & all << std::max(first.column - word * 64, 0) &
                                     all >> std::max(word * 64 + 63 - last.column, 0);
                for (; bits != 0; bits &= bits - 1)
                    visit(Cell{word * 64 + std::countr_zero(bits), row});
            }
        }
    }

private:
    Vec2 middleOf(Cell cell) const {
        return {m_corner.x + (cell.column + 0.5) * m_cell.x, m_corner.y + (cell.row + 0.5) * m_cell.y};
    }
    /// The first and the last. Rows are not cut to the grid's, since bricks can grow below a level's.
    std::pair<Cell, Cell> cellsIn(const Box& box) const;
    std::pair<Cell, Cell> bandsIn(const Box& box) const;
    Box boxAroundSector(const Sector& sector) const;

    PieceShape m_shape = PieceShape::Box;
    int m_columns = 0;
    int m_rows = 0;
    Vec2 m_cell;
    Vec2 m_perUnit;
    Vec2 m_corner; ///< The top left one.
    Vec2 m_half;   ///< Of a brick.
    double m_radius = 0;
    double m_arcTurns = 0;
    std::vector<Vec2> m_ends; ///< The directions between a ring's columns.
    std::vector<Box> m_sectorBoxes;
};

} // namespace brickyard
