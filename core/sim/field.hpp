#pragma once

#include "core/base/geometry.hpp"
#include "core/pack/brick.hpp"

#include <bit>
#include <cstdint>
#include <vector>

namespace brickyard {

/// What stands in a cell during a game.
struct LiveBrick {
    BrickKind kind = BrickKind::Empty; ///< A hidden brick turns Normal when it is hit.
    std::uint8_t hp = 0;               ///< 0 where a ball passes: an empty cell, a portal or an open gate.
    std::uint8_t grownShade = 0;       ///< 0 for the designer's brick; 1 to 6 picks the colour of one that grew.
    bool dropSpent = false;

    bool solid() const { return hp > 0; }
};

/// The bricks of a running game, with a bit for each cell so that a sweep skips empty space.
class Field {
public:
    Field() = default;
    Field(int columns, int rows)
        : m_columns(columns), m_rows(rows), m_wordsPerRow((columns + 63) / 64), m_bricks(columns * rows),
          m_solid(m_wordsPerRow * rows), m_breakable(m_wordsPerRow * rows) {}

    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    bool contains(Cell cell) const {
        return cell.column >= 0 && cell.column < m_columns && cell.row >= 0 && cell.row < m_rows;
    }
    int indexOf(Cell cell) const { return cell.row * m_columns + cell.column; }

    const LiveBrick& at(Cell cell) const { return m_bricks[indexOf(cell)]; }
    void set(Cell cell, LiveBrick brick);
    void setHp(Cell cell, int hp) { m_bricks[indexOf(cell)].hp = static_cast<std::uint8_t>(hp); }

    int breakableCount() const { return m_breakableCount; }

    /// No row outside these holds a brick. With no bricks, the top is below the bottom.
    int topRow() const { return m_topRow; }
    int bottomRow() const { return m_bottomRow; }

    /// Bit n of word w stands for column 64 w + n.
    int wordsPerRow() const { return m_wordsPerRow; }
    const std::uint64_t* solidBits(int row) const { return &m_solid[row * m_wordsPerRow]; }
    const std::uint64_t* breakableBits(int row) const { return &m_breakable[row * m_wordsPerRow]; }

    template <typename Visit>
    void forEachBreakable(Visit visit) const {
        for (int row = m_topRow; row <= m_bottomRow; ++row)
            for (int word = 0; word < m_wordsPerRow; ++word)
                for (std::uint64_t bits = breakableBits(row)[word]; bits != 0; bits &= bits - 1)
                    visit(Cell{word * 64 + std::countr_zero(bits), row});
    }

private:
    bool rowIsEmpty(int row) const;

    int m_columns = 0;
    int m_rows = 0;
    int m_wordsPerRow = 0;
    int m_topRow = 0;
    int m_bottomRow = -1;
    int m_breakableCount = 0;
    std::vector<LiveBrick> m_bricks;
    std::vector<std::uint64_t> m_solid;
    std::vector<std::uint64_t> m_breakable;
};

} // namespace brickyard
