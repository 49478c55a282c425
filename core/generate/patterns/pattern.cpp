#include "core/generate/patterns/pattern.hpp"

#include <array>

namespace brickyard::generation {
namespace {

struct FamilyStyle {
    Pattern (*draw)(const Canvas&, Random&);
    bool upright; ///< It has a top and a bottom, so it is drawn whole in the half that a vertical mirror repeats.
    bool repeats; ///< A large grid may show several copies.
};

/// In the order of the enum, after Any.
constexpr std::array<FamilyStyle, stillFamilyCount> familyStyles = {{
    {drawWall, true, false},
    {drawBands, true, false},
    {drawPyramid, true, true},
    {drawDiamond, false, true},
    {drawRings, false, true},
    {drawFort, true, true},
    {drawSprite, true, true},
    {drawCave, true, false},
    {drawMaze, true, false},
}};

/// Equal panels along one side of the grid, centred, with a gutter between them.
class PanelStrip {
public:
    PanelStrip(int length, int count) : m_count(count), m_gutter(count == 1 ? 0 : 1 + length / 48) {
        m_size = (length - m_gutter * (count - 1)) / count;
        // What is left over must split evenly between both ends.
        if ((length - span()) % 2 != 0)
            count % 2 == 0 ? ++m_gutter : --m_size;
        if (span() > length)
            --m_size;
        m_margin = (length - span()) / 2;
    }

    int size() const { return m_size; }
    int panelAt(int position) const { return (position - m_margin) / (m_size + m_gutter); }
    /// Negative in a gutter or a margin.
    int offsetAt(int position) const {
        if (position < m_margin || position >= m_margin + span())
            return -1;
        const int offset = (position - m_margin) % (m_size + m_gutter);
        return offset < m_size ? offset : -1;
    }

private:
    int span() const { return m_count * m_size + (m_count - 1) * m_gutter; }

    int m_count;
    int m_gutter;
    int m_size = 0;
    int m_margin = 0;
};

} // namespace

Pattern drawPattern(const GeneratorRecipe& recipe, Random& random) {
    const FamilyStyle& style = familyStyles[static_cast<int>(recipe.family) - 1];
    const int rows = style.upright && mirrorsRows(recipe.symmetry) ? (recipe.rows + 1) / 2 : recipe.rows;

    constexpr int smallestPanelColumns = 14;
    constexpr int smallestPanelRows = 11;
    const int wanted = style.repeats ? std::max(1, random.below(4)) : 1;
    const int forced = style.repeats ? recipe.columns / (4 * std::max(rows, 4)) : 1; // Never stretch a figure far.
    const PanelStrip across(recipe.columns,
                            std::max({1, forced, std::min(wanted, recipe.columns / smallestPanelColumns)}));
    const int panelRows = std::clamp(rows / smallestPanelRows, 1, rows < recipe.rows ? 1 : wanted);
    const PanelStrip down(rows, panelRows);

    Canvas panel = {.columns = across.size(),
                    .rows = down.size(),
                    .densityPercent = static_cast<int>(recipe.density * 100 + 0.01),
                    .mirrored = mirrorsColumns(recipe.symmetry)};

    std::vector<Pattern> panels;
    panels.reserve(panelRows);
    for (int index = 0; index < panelRows; ++index)
        panels.push_back(style.draw(panel, random));

    return Canvas{recipe.columns, rows}.paint([&](int column, int row) {
        const int x = across.offsetAt(column);
        const int y = down.offsetAt(row);
        return x < 0 || y < 0 ? backdrop(100'000 + row) : panels[down.panelAt(row)].at(x, y);
    });
}

} // namespace brickyard::generation
