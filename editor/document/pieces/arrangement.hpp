#pragma once

#include "core/pack/layout.hpp"
#include "core/pack/pack.hpp"
#include "core/sim/pieces/figure.hpp"
#include "core/sim/pieces/track.hpp"

#include <functional>

namespace brickyard {

/// Where each grid of a level lies on the board at one moment. Grids are numbered as in a BrickId.
class Arrangement {
public:
    /// Gives a grid's pose in place of the clock, as a running game does.
    using PoseSource = std::function<std::optional<Pose>(int grid)>;

    void load(const Level& level, const Layout& layout);
    /// After that piece alone has changed, or pieces have come or gone at the end.
    void reload(const Level& level, int piece);

    double clock() const { return m_clock; }
    void setClock(double seconds) { m_clock = seconds; }
    void setPoseSource(PoseSource source) { m_poseSource = std::move(source); }

    const Layout& layout() const { return m_layout; }
    Vec2 levelCell() const { return m_layout.cellSize(); }
    int gridCount() const { return static_cast<int>(m_places.size()); }
    GridPlace placeOf(int grid) const { return m_places[grid]; }
    /// A copy that the piece lacks stands for its last.
    int gridOf(GridPlace place) const;

    // A piece's, or with -1 the level's own.
    const Figure& figureOf(int piece) const { return m_bodies[piece + 1].figure; }
    const Track& trackOf(int piece) const { return m_bodies[piece + 1].track; }

    Pose poseOf(int grid) const;
    Pose poseOf(GridPlace place) const { return poseOf(gridOf(place)); }
    /// Whether that grid and that cell exist.
    bool has(BrickId cell) const;
    Vec2 centerOf(BrickId cell) const;
    /// May lie outside the grid.
    Cell cellAt(GridPlace place, Vec2 board) const;

private:
    struct Body {
        Figure figure;
        Track track;
        int copies = 1;
        int firstGrid = 0;
    };

    Body bodyOf(const Piece& piece) const { return {Figure(piece, levelCell()), Track(piece), piece.copies}; }
    void numberGrids();

    Layout m_layout;
    std::vector<Body> m_bodies;
    std::vector<GridPlace> m_places;
    double m_clock = 0;
    PoseSource m_poseSource;
};

/// The grid that a press there is for, where `held` is the piece in hand, or -1. That piece takes all of its own cells.
/// Otherwise it is the topmost brick's grid, and then any that has a cell there.
std::optional<GridPlace> gridUnder(const Level& level, const Arrangement& arrangement, Vec2 board, int held);

/// As that, for picking a piece up: a brick counts before the empty cells of the piece in hand.
std::optional<GridPlace> pieceUnder(const Level& level, const Arrangement& arrangement, Vec2 board, int held);

} // namespace brickyard
