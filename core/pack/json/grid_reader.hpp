#pragma once

#include "core/pack/brick_grid.hpp"
#include "core/pack/json/json_reader.hpp"

namespace brickyard {

/// Gathers a level's `legend` and `rows`, which come in either order, and makes its grid of them.
class GridReader {
public:
    explicit GridReader(JsonReader& json) : m_json(json) {}

    /// For the legend's key that was just read. Returns the brick to fill in.
    Brick& addSymbol(std::string_view symbol);
    void readRows();

    /// Once both are read: refuses rows that make no grid within the limit, and otherwise gives its number of cells.
    std::size_t checkSize() const;
    /// After `checkSize`. This is the slow part, and it may wait until the reader has moved on.
    BrickGrid makeGrid() const;

private:
    struct Row {
        std::string symbols;
        JsonReader::Place place;
    };

    std::string_view symbolAt(std::size_t entry) const { return {m_symbols.data() + entry * m_width, m_width}; }
    std::vector<LegendEntry> sortedLegend() const;
    void checkRowLengths() const;
    [[noreturn]] void refuseSymbol(std::size_t row, std::size_t start) const;

    JsonReader& m_json;
    std::size_t m_width = 1; ///< Of a symbol.
    std::string m_symbols;   ///< End to end, in the order of `m_bricks`.
    std::vector<Brick> m_bricks;
    std::vector<Row> m_rows;
};

} // namespace brickyard
