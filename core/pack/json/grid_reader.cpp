#include "core/pack/json/grid_reader.hpp"

#include "core/base/text.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_limits.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace brickyard {
namespace {

constexpr SortId unknownSort = ~SortId{0};

bool isPrintableAscii(char character) {
    return character >= ' ' && character <= '~';
}

bool isAllDots(std::string_view symbol) {
    return symbol.find_first_not_of('.') == std::string_view::npos;
}

/// Finds symbols in a legend that is sorted by them.
class SymbolIndex {
public:
    explicit SymbolIndex(std::span<const LegendEntry> legend) : m_legend(legend) {
        for (const LegendEntry& entry : legend)
            ++m_endOf[static_cast<unsigned char>(entry.symbol[0]) + 1];
        std::partial_sum(m_endOf.begin(), m_endOf.end(), m_endOf.begin());
    }

    SortId find(std::string_view symbol) const {
        const auto first = static_cast<unsigned char>(symbol[0]);
        if (symbol.size() == 1 && m_endOf[first + 1] > m_endOf[first])
            return m_endOf[first + 1];
        if (first == '.' && isAllDots(symbol))
            return noBrick;
        const auto end = m_legend.begin() + m_endOf[first + 1];
        const auto found =
            std::lower_bound(m_legend.begin() + m_endOf[first], end, symbol,
                             [](const LegendEntry& entry, std::string_view wanted) { return entry.symbol < wanted; });
        return found != end && found->symbol == symbol ? static_cast<SortId>(found - m_legend.begin() + 1)
                                                       : unknownSort;
    }

private:
    std::span<const LegendEntry> m_legend;
    std::array<SortId, 257> m_endOf = {}; ///< At c + 1: how many symbols start with c or less.
};

} // namespace

Brick& GridReader::addSymbol(std::string_view symbol) {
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
    return m_bricks.emplace_back();
}

void GridReader::readRows() {
    const JsonReader::Place start = m_json.place();
    m_rows.clear();
    m_json.readList([&] {
        const JsonReader::Place place = m_json.place();
        if (m_rows.size() == limits::gridSide)
            m_json.refuse(place, checkGridSize(1, limits::gridSide + 1).error().message, JsonFault::Kind::Limit);
        m_rows.push_back({m_json.readText(), place});
        if (m_rows.back().symbols.empty())
            m_json.refuse(place, "the row is empty. Write a dot for each empty cell.");
    });
    if (m_rows.empty())
        m_json.refuse(start, "a level needs at least one row");
}

void GridReader::checkRowLengths() const {
    const auto differs = [&](const Row& row) { return row.symbols.size() != m_rows.front().symbols.size(); };
    const std::size_t width = m_width;
    if (std::none_of(m_rows.begin(), m_rows.end(), differs) && m_rows.front().symbols.size() % width == 0)
        return;

    // A character of several bytes only seems to make a row longer.
    std::map<std::size_t, int> rowsOfLength;
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        const std::string& symbols = m_rows[row].symbols;
        const std::size_t foreign =
            std::find_if_not(symbols.begin(), symbols.end(), isPrintableAscii) - symbols.begin();
        if (foreign < symbols.size())
            refuseSymbol(row, foreign - foreign % width);
        ++rowsOfLength[symbols.size()];
    }

    // The odd row out is at fault, even where it is the first.
    const auto usual = std::max_element(m_rows.begin(), m_rows.end(), [&](const Row& a, const Row& b) {
        return rowsOfLength[a.symbols.size()] < rowsOfLength[b.symbols.size()];
    });
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        const auto length = static_cast<std::int64_t>(m_rows[row].symbols.size());
        const std::string subject = fmt::format("row {} has {}", row + 1, counted(length, "character"));
        if (length % width != 0)
            m_json.refuse(m_rows[row].place, fmt::format("{}, but each symbol is {} wide", subject, width));
        if (m_rows[row].symbols.size() != usual->symbols.size()) {
            m_json.refuse(m_rows[row].place, fmt::format("{}, but row {} has {}; all rows must have the same length",
                                                         subject, usual - m_rows.begin() + 1, usual->symbols.size()));
        }
    }
}

void GridReader::refuseSymbol(std::size_t row, std::size_t start) const {
    const std::string_view rest = std::string_view(m_rows[row].symbols).substr(start);
    std::size_t length = 0;
    for (std::size_t count = 0; count < m_width; ++count)
        length += utf8Length(rest.substr(length));
    const std::string_view symbol = rest.substr(0, length);

    std::string remedy = "Add it there, or write a dot for an empty cell.";
    for (std::size_t entry = 0; entry < m_bricks.size(); ++entry) {
        if (equalsIgnoringCase(symbolAt(entry), symbol))
            remedy = fmt::format("Did you mean {}?", inQuotes(symbolAt(entry)));
    }
    m_json.refuse({m_rows[row].place.item, 1 + start},
                  fmt::format("row {}, cell {}: the symbol {} is not in the legend. {}", row + 1, start / m_width + 1,
                              inQuotes(symbol), remedy));
}

std::size_t GridReader::checkSize() const {
    checkRowLengths();
    const std::size_t columns = m_rows.front().symbols.size() / m_width;
    if (const Result<> size = checkGridSize(static_cast<std::int64_t>(columns), 1); !size)
        m_json.refuse(m_rows.front().place, size.error().message, JsonFault::Kind::Limit);
    return columns * m_rows.size();
}

// The order of the keys must make no difference.
std::vector<LegendEntry> GridReader::sortedLegend() const {
    std::vector<std::uint32_t> order(m_bricks.size());
    std::iota(order.begin(), order.end(), 0);
    const auto bySymbol = [this](std::uint32_t a, std::uint32_t b) { return symbolAt(a) < symbolAt(b); };
    if (!std::is_sorted(order.begin(), order.end(), bySymbol))
        std::sort(order.begin(), order.end(), bySymbol);

    std::vector<LegendEntry> legend;
    legend.reserve(order.size());
    for (const std::uint32_t entry : order)
        legend.push_back({m_bricks[entry], std::string(symbolAt(entry))});
    return legend;
}

BrickGrid GridReader::makeGrid() const {
    BrickGrid grid(static_cast<int>(m_rows.front().symbols.size() / m_width), static_cast<int>(m_rows.size()));
    grid.setLegend(sortedLegend());
    const SymbolIndex index(grid.legend());
    const std::size_t width = m_width;
    auto cell = grid.cells().begin();
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        const std::string& symbols = m_rows[row].symbols;
        for (std::size_t start = 0; start < symbols.size(); start += width, ++cell) {
            *cell = index.find({symbols.data() + start, width});
            if (*cell == unknownSort)
                refuseSymbol(row, start);
        }
    }
    return grid;
}

} // namespace brickyard
