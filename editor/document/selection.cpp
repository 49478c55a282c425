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
    const int index = cell.row * m_columns + cell.column;
    m_bits.resize((m_columns * m_rows + 7) / 8);
    m_bits[index / 8] ^= 1 << index % 8;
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
