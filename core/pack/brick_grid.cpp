#include "core/pack/brick_grid.hpp"

#include <algorithm>
#include <cstring>

namespace brickyard {

BrickKey keyOf(const Brick& brick) {
    const int drop = static_cast<int>(brick.drop.mode) + static_cast<int>(brick.drop.powerUp);
    std::uint64_t key = static_cast<std::uint64_t>(brick.kind);
    key = key << 7 | brick.hp;
    key = key << 7 | drop;
    key = key << 25 | (brick.color ? brick.color->rgb() + 1 : 0);
    BrickKey whole = {key << 21 | (brick.points ? *brick.points + 1 : 0)};
    std::memcpy(&whole.every, &brick.every, sizeof whole.every);
    whole.wiring = brick.channel << 2 | static_cast<int>(brick.open) << 1 | static_cast<int>(brick.goal);
    return whole;
}

BrickGrid::BrickGrid(int columns, int rows) : m_columns(columns), m_rows(rows), m_cells(columns * rows, noBrick) {}

SortId BrickGrid::sortOf(const Brick& brick) {
    for (; m_indexedSorts < m_legend.size(); ++m_indexedSorts)
        m_sortByKey.emplace(keyOf(m_legend[m_indexedSorts].brick), m_indexedSorts + 1);
    const auto found = m_sortByKey.find(keyOf(brick));
    return found != m_sortByKey.end() ? found->second : addEntry({.brick = brick});
}

SortId BrickGrid::addEntry(LegendEntry entry) {
    m_legend.push_back(std::move(entry));
    return static_cast<SortId>(m_legend.size());
}

void BrickGrid::resize(int columns, int rows, Cell shift) {
    std::vector<SortId> cells(columns * rows, noBrick);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Cell from = {column - shift.column, row - shift.row};
            if (contains(from))
                cells[row * columns + column] = sortAt(from);
        }
    }
    m_columns = columns;
    m_rows = rows;
    m_cells = std::move(cells);
}

int BrickGrid::brickCount() const {
    return static_cast<int>(std::count_if(m_cells.begin(), m_cells.end(), [this](SortId sort) {
        return sort != noBrick && isSolid(brickOf(sort)->kind);
    }));
}

int BrickGrid::totalHp() const {
    int total = 0;
    for (const SortId sort : m_cells) {
        if (const Brick* brick = brickOf(sort); brick != nullptr && isBreakable(brick->kind))
            total += brick->hp;
    }
    return total;
}

bool BrickGrid::operator==(const BrickGrid& other) const {
    const auto sameBrick = [&](SortId mine, SortId theirs) {
        return mine == noBrick || theirs == noBrick ? mine == theirs : *brickOf(mine) == *other.brickOf(theirs);
    };
    return m_columns == other.m_columns && m_rows == other.m_rows &&
           std::equal(m_cells.begin(), m_cells.end(), other.m_cells.begin(), sameBrick);
}

} // namespace brickyard
