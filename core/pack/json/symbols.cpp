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

/// Nothing if symbols of this width do not go round.
std::optional<std::vector<std::string>> symbolsOfWidth(std::span<const LegendEntry> legend,
                                                       const std::vector<char>& used, std::size_t width) {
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
                return std::nullopt;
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

std::vector<std::string> symbolsFor(const BrickGrid& grid) {
    std::vector<char> used(grid.legend().size() + 1);
    for (const SortId sort : grid.cells())
        used[sort] = 1;
    std::size_t width = 1;
    for (const LegendEntry& entry : grid.legend())
        width = std::max(width, entry.symbol.size());

    for (;; ++width) {
        if (std::optional<std::vector<std::string>> symbols = symbolsOfWidth(grid.legend(), used, width))
            return std::move(*symbols);
    }
}

} // namespace brickyard
