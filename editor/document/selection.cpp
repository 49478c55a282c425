#include "editor/document/selection.hpp"

#include <algorithm>

namespace brickyard {

CellRect CellRect::spanning(Cell a, Cell b) {
    return {{std::min(a.column, b.column), std::min(a.row, b.row)},
            {std::max(a.column, b.column), std::max(a.row, b.row)}};
}

void Selection::set(Cell cell, bool selected) {
    if (!inGrid(cell) || contains(cell) == selected)
        return;
    m_bits.resize(m_columns * m_rows);
    m_bits[cell.row * m_columns + cell.column] = selected;
    m_count += selected ? 1 : -1;
}

CellRect Selection::bounds() const {
    CellRect box = {{m_columns, m_rows}, {0, 0}};
    for (const Cell cell : cells()) {
        box.first = {std::min(box.first.column, cell.column), std::min(box.first.row, cell.row)};
        box.last = {std::max(box.last.column, cell.column), std::max(box.last.row, cell.row)};
    }
    return box;
}

std::vector<Cell> Selection::cells() const {
    std::vector<Cell> cells;
    if (empty())
        return cells;
    cells.reserve(m_count);
    CellRect{{0, 0}, {m_columns - 1, m_rows - 1}}.forEach([&](Cell cell) {
        if (contains(cell))
            cells.push_back(cell);
    });
    return cells;
}

} // namespace brickyard
