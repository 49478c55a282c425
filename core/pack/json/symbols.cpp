#include "core/pack/json/symbols.hpp"

#include <algorithm>
#include <unordered_set>

namespace brickyard {
namespace {

/// Printable ASCII but for the space, the dot and what JSON escapes. Those that suggest a kind come last.
constexpr std::string_view symbolAlphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                                            "$&=^~:;,'`-/|()[]{}<>_?!+*@%#";

/// The character that a person would choose for such a brick, or 0.
char tellingCharacter(const Brick& brick) {
    const bool onlyTough = brick == Brick{.hp = brick.hp} && brick.hp <= 9;
    return onlyTough ? static_cast<char>('0' + brick.hp) : infoOf(brick.kind).symbol;
}

/// Hands out the symbols of one width.
class SymbolSupply {
public:
    explicit SymbolSupply(std::size_t width) : m_width(width) {}

    bool claim(const std::string& symbol) { return m_taken.insert(symbol).second; }

    /// Empty once there are no more.
    std::string next(const Brick& brick) {
        if (const char telling = tellingCharacter(brick); telling != 0 && claim(std::string(m_width, telling)))
            return std::string(m_width, telling);
        for (;; ++m_counter) {
            std::string symbol(m_width, ' ');
            std::size_t rest = m_counter;
            for (auto place = symbol.rbegin(); place != symbol.rend(); ++place, rest /= symbolAlphabet.size())
                *place = symbolAlphabet[rest % symbolAlphabet.size()];
            if (rest > 0)
                return {};
            if (claim(symbol))
                return symbol;
        }
    }

private:
    std::size_t m_width;
    std::size_t m_counter = 0;
    std::unordered_set<std::string> m_taken;
};

/// None if symbols of this width do not go round.
std::vector<std::string> symbolsOfWidth(std::span<const LegendEntry> legend, const std::vector<char>& used,
                                        std::size_t width) {
    std::vector<std::string> symbols(legend.size() + 1);
    symbols[noBrick].assign(width, '.');
    SymbolSupply supply(width);
    for (SortId sort = 1; sort <= legend.size(); ++sort) {
        std::string own = legend[sort - 1].symbol;
        if (!own.empty())
            own.resize(width, own.back());
        if (!own.empty() && supply.claim(own))
            symbols[sort] = std::move(own);
    }

    std::vector<std::string> spare; // Set aside for sorts that no cell uses.
    for (SortId sort = 1; sort <= legend.size(); ++sort) {
        if (!symbols[sort].empty())
            continue;
        std::string symbol = supply.next(legend[sort - 1].brick);
        if (!used[sort] && !symbol.empty()) {
            spare.push_back(std::move(symbol));
        } else if (used[sort]) {
            if (symbol.empty() && spare.empty())
                return {};
            if (symbol.empty()) {
                symbol = std::move(spare.back());
                spare.pop_back();
            }
            symbols[sort] = std::move(symbol);
        }
    }
    return symbols;
}

} // namespace

SavedLegend::SavedLegend(const Level& level) : m_legend(level.grid.legend()) {
    std::vector<char> used(m_legend.size() + 1);
    for (const SortId sort : level.grid.cells())
        used[sort] = 1;
    const auto sortsOfPieces = level.pieces.empty() ? std::vector<std::vector<SortId>>() : takeIn(level, used);

    std::size_t width = 1;
    for (const LegendEntry& entry : m_legend)
        width = std::max(width, entry.symbol.size());
    for (; m_symbols.empty(); ++width)
        m_symbols = symbolsOfWidth(m_legend, used, width);

    for (const std::vector<SortId>& sorts : sortsOfPieces) {
        std::vector<std::string>& symbols = m_ofPieces.emplace_back();
        for (const SortId sort : sorts)
            symbols.push_back(m_symbols[sort]);
    }
}

/// Adds the bricks that only pieces use, and gives the merged sort for each of each piece's own.
std::vector<std::vector<SortId>> SavedLegend::takeIn(const Level& level, std::vector<char>& used) {
    m_merged.assign(m_legend.begin(), m_legend.end());
    std::unordered_multimap<BrickKey, SortId, BrickKey::Hash> alike;
    for (SortId sort = 1; sort <= m_merged.size(); ++sort)
        alike.emplace(keyOf(m_merged[sort - 1].brick), sort);
    // A file may give one brick two symbols, and a piece keeps the one that it was drawn with.
    const auto mergedSortOf = [&](const LegendEntry& entry) {
        SortId first = noBrick;
        for (auto [found, end] = alike.equal_range(keyOf(entry.brick)); found != end; ++found) {
            if (!entry.symbol.empty() && m_merged[found->second - 1].symbol == entry.symbol)
                return found->second;
            first = first == noBrick ? found->second : std::min(first, found->second);
        }
        if (first != noBrick)
            return first;
        m_merged.push_back({entry.brick});
        return alike.emplace(keyOf(entry.brick), static_cast<SortId>(m_merged.size()))->second;
    };

    std::vector<std::vector<SortId>> sortsOfPieces;
    for (const Piece& piece : level.pieces) {
        std::vector<SortId>& sorts = sortsOfPieces.emplace_back(piece.grid.legend().size() + 1, noBrick);
        for (const SortId own : piece.grid.cells()) {
            if (own != noBrick && sorts[own] == noBrick)
                sorts[own] = mergedSortOf(piece.grid.legend()[own - 1]);
        }
        used.resize(m_merged.size() + 1);
        for (const SortId sort : sorts)
            used[sort] = 1;
    }
    m_legend = m_merged;
    return sortsOfPieces;
}

std::vector<std::pair<std::string_view, const Brick*>> SavedLegend::entries() const {
    std::vector<std::pair<std::string_view, const Brick*>> entries;
    for (SortId sort = 1; sort < m_symbols.size(); ++sort) {
        if (!m_symbols[sort].empty())
            entries.emplace_back(m_symbols[sort], &m_legend[sort - 1].brick);
    }
    std::sort(entries.begin(), entries.end());
    return entries;
}

} // namespace brickyard
