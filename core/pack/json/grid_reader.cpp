#include "core/pack/json/grid_reader.hpp"

#include "core/base/text.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_limits.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace brickyard {
namespace {

bool isPrintableAscii(char character) {
    return character >= ' ' && character <= '~';
}

bool isAllDots(std::string_view symbol) {
    return symbol.find_first_not_of('.') == std::string_view::npos;
}

} // namespace

SymbolIndex::SymbolIndex(std::span<const LegendEntry> legend) : m_legend(legend) {
    for (const LegendEntry& entry : legend)
        ++m_endOf[static_cast<unsigned char>(entry.symbol[0]) + 1];
    std::partial_sum(m_endOf.begin(), m_endOf.end(), m_endOf.begin());
}

SortId SymbolIndex::find(std::string_view symbol) const {
    const auto first = static_cast<unsigned char>(symbol[0]);
    if (symbol.size() == 1 && m_endOf[first + 1] > m_endOf[first])
        return m_endOf[first + 1];
    if (first == '.' && isAllDots(symbol))
        return noBrick;
    const auto end = m_legend.begin() + m_endOf[first + 1];
    const auto found =
        std::lower_bound(m_legend.begin() + m_endOf[first], end, symbol,
                         [](const LegendEntry& entry, std::string_view wanted) { return entry.symbol < wanted; });
    return found != end && found->symbol == symbol ? static_cast<SortId>(found - m_legend.begin() + 1) : unknown;
}

void GridReader::addSymbol(std::string_view symbol) {
    if (symbol.empty() || !std::all_of(symbol.begin(), symbol.end(), isPrintableAscii))
        m_json.refuseKey(fmt::format("{} cannot be a symbol: symbols are printable ASCII", inQuotes(symbol)));
    if (isAllDots(symbol))
        m_json.refuseKey(fmt::format("{} cannot be a symbol: dots are an empty cell", inQuotes(symbol)));
    if (!m_bricks.empty() && symbol.size() != m_width) {
        m_json.refuseKey(fmt::format("the symbols {} and {} differ in width; all of a level's must have the same",
                                     inQuotes(symbolAt(0)), inQuotes(symbol)));
    }
    m_width = symbol.size();
    m_symbols += symbol;
}

void GridReader::addBrick(const Brick& brick) {
    if (m_bricks.empty() || m_bricks.back() != brick)
        m_bricks.push_back(brick);
    m_brickOf.push_back(static_cast<std::uint32_t>(m_bricks.size() - 1));
}

GridReader::Rows GridReader::readRows(std::string_view owner) {
    const JsonReader::Place start = m_json.place();
    Rows rows;
    m_json.readList([&] {
        const JsonReader::Place place = m_json.place();
        if (rows.size() == limits::gridSide)
            m_json.refuse(place, checkGridSize(1, limits::gridSide + 1).error().message, JsonFault::Kind::Limit);
        rows.push_back({m_json.readText(), place});
        if (rows.back().symbols.empty())
            m_json.refuse(place, "the row is empty. Write a dot for each empty cell.");
    });
    if (rows.empty())
        m_json.refuse(start, fmt::format("{} needs at least one row", owner));
    return rows;
}

void GridReader::checkRowLengths(const Rows& rows) const {
    const auto differs = [&](const Row& row) { return row.symbols.size() != rows.front().symbols.size(); };
    const std::size_t width = m_width;
    if (std::none_of(rows.begin(), rows.end(), differs) && rows.front().symbols.size() % width == 0)
        return;

    // A character of several bytes only seems to make a row longer.
    std::map<std::size_t, int> rowsOfLength;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::string& symbols = rows[row].symbols;
        const std::size_t foreign =
            std::find_if_not(symbols.begin(), symbols.end(), isPrintableAscii) - symbols.begin();
        if (foreign < symbols.size())
            refuseSymbol(rows, row, foreign - foreign % width);
        ++rowsOfLength[symbols.size()];
    }

    // The odd row out is at fault, even where it is the first.
    const auto usual = std::max_element(rows.begin(), rows.end(), [&](const Row& a, const Row& b) {
        return rowsOfLength[a.symbols.size()] < rowsOfLength[b.symbols.size()];
    });
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto length = static_cast<std::int64_t>(rows[row].symbols.size());
        const std::string subject = fmt::format("row {} has {}", row + 1, counted(length, "character"));
        if (length % width != 0)
            m_json.refuse(rows[row].place, fmt::format("{}, but each symbol is {} wide", subject, width));
        if (rows[row].symbols.size() != usual->symbols.size()) {
            m_json.refuse(rows[row].place, fmt::format("{}, but row {} has {}; all rows must have the same length",
                                                       subject, usual - rows.begin() + 1, usual->symbols.size()));
        }
    }
}

void GridReader::refuseSymbol(const Rows& rows, std::size_t row, std::size_t start) const {
    const std::string_view rest = std::string_view(rows[row].symbols).substr(start);
    std::size_t length = 0;
    for (std::size_t count = 0; count < m_width; ++count)
        length += utf8Length(rest.substr(length));
    const std::string_view symbol = rest.substr(0, length);

    std::string remedy = "Add it there, or write a dot for an empty cell.";
    for (std::size_t entry = 0; entry < m_brickOf.size(); ++entry) {
        if (equalsIgnoringCase(symbolAt(entry), symbol))
            remedy = fmt::format("Did you mean {}?", inQuotes(symbolAt(entry)));
    }
    m_json.refuse({rows[row].place.item, 1 + start},
                  fmt::format("row {}, cell {}: the symbol {} is not in the legend. {}", row + 1, start / m_width + 1,
                              inQuotes(symbol), remedy));
}

std::int64_t GridReader::checkSize(const Rows& rows) const {
    checkRowLengths(rows);
    const std::size_t columns = rows.front().symbols.size() / m_width;
    if (const Result<> size = checkGridSize(static_cast<std::int64_t>(columns), 1); !size)
        m_json.refuse(rows.front().place, size.error().message, JsonFault::Kind::Limit);
    return static_cast<std::int64_t>(columns * rows.size());
}

// The order of the keys must make no difference.
std::vector<LegendEntry> GridReader::sortedLegend() const {
    std::vector<std::uint32_t> order(m_brickOf.size());
    std::iota(order.begin(), order.end(), 0);
    const auto bySymbol = [this](std::uint32_t a, std::uint32_t b) { return symbolAt(a) < symbolAt(b); };
    if (!std::is_sorted(order.begin(), order.end(), bySymbol))
        std::sort(order.begin(), order.end(), bySymbol);

    std::vector<LegendEntry> legend;
    legend.reserve(order.size());
    for (const std::uint32_t entry : order)
        legend.push_back({m_bricks[m_brickOf[entry]], std::string(symbolAt(entry))});
    return legend;
}

[[gnu::flatten]] BrickGrid GridReader::cellsOf(const Rows& rows, const SymbolIndex& index) const {
    BrickGrid grid(static_cast<int>(rows.front().symbols.size() / m_width), static_cast<int>(rows.size()));
    const std::size_t width = m_width;
    auto cell = grid.cells().begin();
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::string& symbols = rows[row].symbols;
        for (std::size_t start = 0; start < symbols.size(); start += width, ++cell) {
            *cell = index.find({symbols.data() + start, width});
            if (*cell == SymbolIndex::unknown)
                refuseSymbol(rows, row, start);
        }
    }
    return grid;
}

BrickGrid GridReader::makeGrid(const Rows& rows) const {
    std::vector<LegendEntry> legend = sortedLegend();
    BrickGrid grid = cellsOf(rows, SymbolIndex(legend));
    grid.setLegend(std::move(legend));
    return grid;
}

BrickGrid GridReader::makePieceGrid(const Rows& rows, const BrickGrid& level, const SymbolIndex& index) const {
    BrickGrid grid = cellsOf(rows, index);
    std::map<SortId, SortId> own = {{noBrick, noBrick}};
    for (SortId& sort : grid.cells()) {
        const auto [found, fresh] = own.try_emplace(sort);
        if (fresh)
            found->second = grid.addEntry(level.legend()[sort - 1]);
        sort = found->second;
    }
    return grid;
}

} // namespace brickyard
