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

    BrickGrid takeGrid();

private:
    struct Row {
        std::string symbols;
        std::size_t offset;
    };

    std::size_t symbolWidth() const { return m_legend.empty() ? 1 : m_legend.front().symbol.size(); }
    void checkRowLengths() const;
    [[noreturn]] void refuseSymbol(std::size_t row, std::size_t start) const;

    JsonReader& m_json;
    std::vector<LegendEntry> m_legend;
    std::vector<Row> m_rows;
};

} // namespace brickyard
