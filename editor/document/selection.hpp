#pragma once

#include "core/pack/brick_grid.hpp"

#include <vector>

namespace brickyard {

inline Cell operator+(Cell a, Cell b) {
    return {a.column + b.column, a.row + b.row};
}

inline Cell operator-(Cell a, Cell b) {
    return {a.column - b.column, a.row - b.row};
}

/// A block of cells, both corners included.
struct CellRect {
    Cell first;
    Cell last;

    static CellRect spanning(Cell a, Cell b);
    int columns() const { return last.column - first.column + 1; }
    int rows() const { return last.row - first.row + 1; }

    template <typename Visit>
    void forEach(Visit visit) const {
        for (int row = first.row; row <= last.row; ++row) {
            for (int column = first.column; column <= last.column; ++column)
                visit(Cell{column, row});
        }
    }
};

inline CellRect allCellsOf(const BrickGrid& grid) {
    return {{0, 0}, {grid.columns() - 1, grid.rows() - 1}};
}

/// Any set of a grid's cells.
class Selection {
public:
    Selection() = default;
    Selection(int columns, int rows) : m_columns(columns), m_rows(rows) {}

    bool empty() const { return m_count == 0; }
    int count() const { return m_count; }
    /// False outside the grid.
    bool contains(Cell cell) const {
        const int index = cell.row * m_columns + cell.column;
        return m_count > 0 && inGrid(cell) && (m_bits[index / 8] >> index % 8 & 1) != 0;
    }
    /// Ignores a cell outside the grid.
    void set(Cell cell, bool selected);

    /// Only for a selection that is not empty.
    CellRect bounds() const;
    std::vector<Cell> cells() const;
    std::size_t bytes() const { return m_bits.size(); }

    bool operator==(const Selection& other) const {
        return m_count == other.m_count && (m_count == 0 || m_bits == other.m_bits);
    }

private:
    bool inGrid(Cell cell) const {
        return cell.column >= 0 && cell.column < m_columns && cell.row >= 0 && cell.row < m_rows;
    }

    int m_columns = 0;
    int m_rows = 0;
    int m_count = 0;
    std::vector<std::uint8_t> m_bits; // Allocated with the first cell, since every undo step keeps two selections.
};

} // namespace brickyard
