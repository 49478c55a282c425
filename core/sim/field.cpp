#include "core/sim/field.hpp"

#include <algorithm>

namespace brickyard {

void Field::set(Cell cell, LiveBrick brick) {
    LiveBrick& stored = m_bricks[indexOf(cell)];
    const bool breakable = isBreakable(brick.kind);
    m_breakableCount += static_cast<int>(breakable) - static_cast<int>(isBreakable(stored.kind));
    stored = brick;

    const int word = cell.row * m_wordsPerRow + (cell.column >> 6);
    const std::uint64_t bit = std::uint64_t{1} << (cell.column & 63);
    m_solid[word] = brick.solid() ? m_solid[word] | bit : m_solid[word] & ~bit;
    m_breakable[word] = breakable ? m_breakable[word] | bit : m_breakable[word] & ~bit;

    if (brick.solid()) {
        const bool first = m_topRow > m_bottomRow;
        m_topRow = first ? cell.row : std::min(m_topRow, cell.row);
        m_bottomRow = first ? cell.row : std::max(m_bottomRow, cell.row);
    } else if (m_solid[word] == 0) {
        while (m_topRow <= m_bottomRow && rowIsEmpty(m_bottomRow))
            --m_bottomRow;
        while (m_topRow <= m_bottomRow && rowIsEmpty(m_topRow))
            ++m_topRow;
    }
}

bool Field::rowIsEmpty(int row) const {
    return std::all_of(solidBits(row), solidBits(row) + m_wordsPerRow, [](std::uint64_t bits) { return bits == 0; });
}

} // namespace brickyard
