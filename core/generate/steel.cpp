// Steel stands only in short straight bars, each with a moat around it that the ball fits through. Such bars enclose
// nothing and form no corner too tight for the ball, so every other brick stays within reach.

#include "core/generate/draft.hpp"

namespace brickyard::generation {
namespace {

class SteelBars {
public:
    SteelBars(int columns, int rows)
        : m_columns(columns), m_rows(rows), m_moatX(1 + columns / columnsPerMoatCell),
          m_moatY(1 + rows / rowsPerMoatCell), m_steel(columns * rows) {}

    void set(Cell cell, bool steel) { m_steel[cell.row * m_columns + cell.column] = steel; }

    /// Whether the steel at that cell is part of one straight bar with a clear moat.
    bool standsFree(Cell cell) const {
        // Next to a side or the ceiling a bar makes a corner, which only a ball smaller than a cell reaches into.
        const bool fine = m_moatX > 1 || m_moatY > 1;
        if (fine && (cell.column < m_moatX || cell.column >= m_columns - m_moatX || cell.row < m_moatY))
            return false;
        const int left = run(cell, -1, 0);
        const int right = run(cell, 1, 0);
        const int up = run(cell, 0, -1);
        const int down = run(cell, 0, 1);
        if ((left + right > 0 && up + down > 0) || 3 * (1 + left + right) > m_columns || 2 * (up + down) > m_rows)
            return false;
        for (int y = -m_moatY; y <= m_moatY; ++y) {
            for (int x = -m_moatX; x <= m_moatX; ++x) {
                const bool onBar = x >= -left && x <= right && y >= -up && y <= down;
                if (!onBar && has(cell.column + x, cell.row + y))
                    return false;
            }
        }
        return true;
    }

private:
    // From the presets with the largest ball for their board, and some room to spare.
    static constexpr int columnsPerMoatCell = 24;
    static constexpr int rowsPerMoatCell = 11;

    bool has(int column, int row) const {
        return column >= 0 && column < m_columns && row >= 0 && row < m_rows && m_steel[row * m_columns + column];
    }

    int run(Cell from, int stepX, int stepY) const {
        int length = 0;
        while (has(from.column + (length + 1) * stepX, from.row + (length + 1) * stepY))
            ++length;
        return length;
    }

    int m_columns;
    int m_rows;
    int m_moatX;
    int m_moatY;
    std::vector<bool> m_steel;
};

/// On the curve the hit points are settled, so steel goes into the gaps. Elsewhere it shields the
/// pattern's undersides first, and then replaces the best armour.
std::vector<Orbit*> steelCandidates(Draft& draft) {
    const int columns = draft.recipe.columns;
    std::vector<Orbit*> gaps;
    std::vector<bool> filled(columns * (draft.recipe.rows + 1));
    for (Orbit& orbit : draft.orbits) {
        if (orbit.hp == 0)
            gaps.push_back(&orbit);
        else
            draft.forEachCell(orbit, [&](Cell cell) { filled[cell.row * columns + cell.column] = true; });
    }
    if (draft.recipe.level)
        return gaps;
    return draft.bricksBy([&](const Orbit& orbit) {
        const bool covered = filled[(orbit.cell.row + 1) * columns + orbit.cell.column];
        return std::pair(covered, -orbit.spot.armor);
    });
}

} // namespace

void placeSteel(Draft& draft) {
    if (draft.recipe.steel <= 0)
        return;
    SteelBars bars(draft.recipe.columns, draft.recipe.rows);
    int breakable = draft.breakableCount();
    int steel = 0;
    for (Orbit* orbit : steelCandidates(draft)) {
        const int replaced = orbit->hp > 0 ? orbit->size : 0;
        if (steel > 0 && steel + orbit->size / 2.0 > draft.recipe.steel * (breakable + steel))
            break;
        if (orbit->spot.role == Role::Accent || steel + orbit->size > breakable - replaced)
            continue;
        bool fits = true;
        draft.forEachCell(*orbit, [&](Cell cell) { bars.set(cell, true); });
        draft.forEachCell(*orbit, [&](Cell cell) { fits = fits && bars.standsFree(cell); });
        if (!fits) {
            draft.forEachCell(*orbit, [&](Cell cell) { bars.set(cell, false); });
            continue;
        }
        orbit->steel = true;
        orbit->hp = 0;
        steel += orbit->size;
        breakable -= replaced;
    }
}

} // namespace brickyard::generation
