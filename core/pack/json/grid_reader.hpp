#pragma once

#include "core/pack/brick_grid.hpp"
#include "core/pack/json/json_reader.hpp"

namespace brickyard {

/// Finds symbols in a legend that is sorted by them.
class SymbolIndex {
public:
    static constexpr SortId unknown = ~SortId{0};

    explicit SymbolIndex(std::span<const LegendEntry> legend);
    SortId find(std::string_view symbol) const;

private:
    std::span<const LegendEntry> m_legend;
    std::array<SortId, 257> m_endOf = {}; ///< At c + 1: how many symbols start with c or less.
};

/// Gathers a level's `legend` and each of its `rows`, which come in any order, and makes grids of them.
class GridReader {
public:
    struct Row {
        std::string symbols;
        JsonReader::Place place;
    };
    using Rows = std::vector<Row>;

    explicit GridReader(JsonReader& json) : m_json(json) {}

    /// For the legend's key that was just read. Its brick follows.
    void addSymbol(std::string_view symbol);
    void addBrick(const Brick& brick);
    /// `owner` is "a level" or "a piece".
    Rows readRows(std::string_view owner);

    /// Once the legend is read: refuses rows that make no grid within the limit, and otherwise gives its number of
    /// cells.
    std::int64_t checkSize(const Rows& rows) const;
    /// After `checkSize`. This is the slow part, and it may wait until the reader has moved on.
    BrickGrid makeGrid(const Rows& rows) const;
    /// With only those entries of the level's legend that it uses.
    BrickGrid makePieceGrid(const Rows& rows, const BrickGrid& level, const SymbolIndex& index) const;

private:
    std::string_view symbolAt(std::size_t entry) const { return {m_symbols.data() + entry * m_width, m_width}; }
    std::vector<LegendEntry> sortedLegend() const;
    BrickGrid cellsOf(const Rows& rows, const SymbolIndex& index) const;
    void checkRowLengths(const Rows& rows) const;
    [[noreturn]] void refuseSymbol(const Rows& rows, std::size_t row, std::size_t start) const;

    JsonReader& m_json;
    std::size_t m_width = 1; ///< Of a symbol.
    std::string m_symbols;   ///< End to end, in the order of `m_brickOf`.
    std::vector<std::uint32_t> m_brickOf;
    std::vector<Brick> m_bricks; ///< One for each run of equals, since a file can hold millions of `{}`.
};

} // namespace brickyard
