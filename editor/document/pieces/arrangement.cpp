#include "editor/document/pieces/arrangement.hpp"

namespace brickyard {
namespace {

/// What is under the pointer in one grid.
struct Underfoot {
    bool held;
    bool brick;
    bool piece;
};

/// Of the grids that have a cell there, the topmost of those that rank highest. Rank 0 rules one out.
std::optional<GridPlace> bestGridAt(const Level& level, const Arrangement& arrangement, Vec2 board, int held,
                                    int (*rankOf)(Underfoot)) {
    std::optional<GridPlace> best;
    int bestRank = 1;
    for (int number = 0; number < arrangement.gridCount(); ++number) {
        const GridPlace place = arrangement.placeOf(number);
        const BrickGrid& grid = level.gridOf(place.piece);
        const Cell cell = arrangement.cellAt(place, board);
        if (!grid.contains(cell))
            continue;
        const bool piece = place.piece >= 0;
        if (const int rank = rankOf({piece && place.piece == held, grid.at(cell) != nullptr, piece});
            rank >= bestRank) {
            best = place;
            bestRank = rank;
        }
    }
    return best;
}

} // namespace

void Arrangement::load(const Level& level, const Layout& layout) {
    m_layout = layout;
    const Vec2 middle = {layout.width / 2, layout.gridTop + layout.cellHeight * layout.rows / 2};
    m_bodies.clear();
    m_bodies.push_back({Figure(layout.columns, layout.rows, levelCell()), Track(middle)});
    reload(level, -1);
}

void Arrangement::reload(const Level& level, int piece) {
    while (m_bodies.size() > level.pieces.size() + 1)
        m_bodies.pop_back();
    if (piece >= 0 && piece + 1 < std::ssize(m_bodies))
        m_bodies[piece + 1] = bodyOf(level.pieces[piece]);
    while (m_bodies.size() <= level.pieces.size())
        m_bodies.push_back(bodyOf(level.pieces[m_bodies.size() - 1]));
    numberGrids();
}

void Arrangement::numberGrids() {
    m_places.clear();
    for (int body = 0; body < std::ssize(m_bodies); ++body) {
        m_bodies[body].firstGrid = gridCount();
        for (int copy = 0; copy < m_bodies[body].copies; ++copy)
            m_places.push_back({body - 1, copy});
    }
}

int Arrangement::gridOf(GridPlace place) const {
    const Body& body = m_bodies[place.piece + 1];
    return body.firstGrid + std::min(place.copy, body.copies - 1);
}

Pose Arrangement::poseOf(int grid) const {
    if (const std::optional<Pose> given = grid > 0 && m_poseSource ? m_poseSource(grid) : std::nullopt)
        return *given;
    return trackOf(m_places[grid].piece).poseAt(m_places[grid].copy, m_clock);
}

bool Arrangement::has(BrickId cell) const {
    if (cell.grid < 0 || cell.grid >= gridCount())
        return false;
    const Figure& figure = figureOf(m_places[cell.grid].piece);
    return cell.column >= 0 && cell.column < figure.columns() && cell.row >= 0 && cell.row < figure.rows();
}

Vec2 Arrangement::centerOf(BrickId cell) const {
    return poseOf(cell.grid).toBoard(figureOf(m_places[cell.grid].piece).centerOf(cell));
}

Cell Arrangement::cellAt(GridPlace place, Vec2 board) const {
    return figureOf(place.piece).cellAt(poseOf(place).toOwn(board));
}

std::optional<GridPlace> gridUnder(const Level& level, const Arrangement& arrangement, Vec2 board, int held) {
    return bestGridAt(level, arrangement, board, held, [](Underfoot at) {
        if (at.held)
            return at.brick ? 5 : 4;
        if (at.brick)
            return 3;
        return at.piece ? 1 : 2;
    });
}

std::optional<GridPlace> pieceUnder(const Level& level, const Arrangement& arrangement, Vec2 board, int held) {
    return bestGridAt(level, arrangement, board, held,
                      [](Underfoot at) { return at.piece ? 1 + (at.held ? 1 : 0) + (at.brick ? 2 : 0) : 0; });
}

} // namespace brickyard
