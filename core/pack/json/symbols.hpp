#pragma once

#include "core/pack/pack.hpp"

namespace brickyard {

/// The one legend that a level and its pieces are saved with. The level outlives it.
///
/// A sort keeps the symbol that it came with. The others get theirs in legend order, whether or not a cell uses them,
/// so that an edit leaves the rest of the level's text alone. All grow wider only when the saved sorts do not fit.
class SavedLegend {
public:
    explicit SavedLegend(const Level& level);

    /// In the order of their symbols.
    std::vector<std::pair<std::string_view, const Brick*>> entries() const;
    /// The symbol for each SortId of a piece's grid, or with -1 of the level's. The dots of `noBrick` come first.
    const std::vector<std::string>& symbolsOf(int piece) const { return piece < 0 ? m_symbols : m_ofPieces[piece]; }

private:
    std::vector<std::vector<SortId>> takeIn(const Level& level, std::vector<char>& used);

    std::span<const LegendEntry> m_legend;
    std::vector<LegendEntry> m_merged;  ///< The level's entries and then its pieces', where it has any.
    std::vector<std::string> m_symbols; ///< Empty for a sort that is not saved.
    std::vector<std::vector<std::string>> m_ofPieces;
};

} // namespace brickyard
