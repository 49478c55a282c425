#pragma once

#include "core/base/geometry.hpp"
#include "core/pack/brick.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace brickyard {

/// A cell's content: 0 for nothing, otherwise the number of a legend entry, counted from 1.
using SortId = std::uint32_t;
inline constexpr SortId noBrick = 0;

struct LegendEntry {
    Brick brick;
    /// As in the file, and always saved. Empty for a sort added since, which is saved only while a cell uses it.
    std::string symbol;
};

/// Equal exactly for equal bricks, and ordered.
struct BrickKey {
    std::uint64_t plain = 0; ///< All but the wiring. Stored proofs depend on it.
    std::uint64_t every = 0;
    std::uint32_t wiring = 0;

    auto operator<=>(const BrickKey&) const = default; // NOLINT(modernize-use-nullptr): the 0 is the compiler's.
    struct Hash {
        std::size_t operator()(const BrickKey& key) const {
            return std::hash<std::uint64_t>()((key.plain ^ key.every ^ key.wiring) % 4'294'967'291);
        }
    };
};
BrickKey keyOf(const Brick& brick);

/// A level's cells and its legend. The legend only grows, so a SortId stays valid and history can store it.
class BrickGrid {
public:
    BrickGrid() : BrickGrid(1, 1) {}
    BrickGrid(int columns, int rows);

    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    bool contains(Cell cell) const {
        return cell.column >= 0 && cell.column < m_columns && cell.row >= 0 && cell.row < m_rows;
    }
    int indexOf(Cell cell) const { return cell.row * m_columns + cell.column; }

    /// Null for an empty cell. Valid until the legend grows.
    const Brick* at(Cell cell) const { return brickOf(sortAt(cell)); }
    void set(Cell cell, const std::optional<Brick>& brick) { setSort(cell, brick ? sortOf(*brick) : noBrick); }

    SortId sortAt(Cell cell) const { return m_cells[indexOf(cell)]; }
    void setSort(Cell cell, SortId sort) { m_cells[indexOf(cell)] = sort; }
    const Brick* brickOf(SortId sort) const { return sort == noBrick ? nullptr : &m_legend[sort - 1].brick; }

    /// The first legend entry for this brick, which is added if there is none.
    SortId sortOf(const Brick& brick);
    /// Adds an entry even if an equal brick is there, since a file may give one brick two symbols.
    SortId addEntry(LegendEntry entry);
    /// All at once, for a grid that has no legend yet.
    void setLegend(std::vector<LegendEntry> legend) { m_legend = std::move(legend); }
    std::span<const LegendEntry> legend() const { return m_legend; }

    /// Row by row, top first.
    std::span<const SortId> cells() const { return m_cells; }
    std::span<SortId> cells() { return m_cells; }

    /// Calls `visit(cell, brick)` for each cell that is not empty, in that order.
    template <typename Visit>
    void forEachBrick(Visit visit) const {
        for (int row = 0; row < m_rows; ++row) {
            for (int column = 0; column < m_columns; ++column) {
                if (const Brick* brick = at({column, row}))
                    visit(Cell{column, row}, *brick);
            }
        }
    }

    /// Moves every brick by `shift` and cuts off those that end outside.
    void resize(int columns, int rows, Cell shift = {});

    /// Every brick that is there, whether or not it breaks.
    int brickCount() const;
    /// Of the bricks that an ordinary ball breaks.
    int totalHp() const;

    /// The same size and the same brick in each cell, whatever the symbols.
    bool operator==(const BrickGrid& other) const;

private:
    int m_columns;
    int m_rows;
    std::vector<SortId> m_cells;
    std::vector<LegendEntry> m_legend;
    // Filled on the first lookup, so that loading and playing never pay for it.
    std::unordered_map<BrickKey, SortId, BrickKey::Hash> m_sortByKey;
    SortId m_indexedSorts = 0;
};

} // namespace brickyard
