#include "core/analysis/checks/reach/ball_space.hpp"

#include <algorithm>
#include <cmath>

// The board is cut into tiles of half a cell each way. A tile is blocked if all of it is nearer to one obstacle than
// the ball's radius, and the ball's centre moves between tiles that share a side.
//
// That judges every gap exactly. The narrowest place between two cells is halfway between two of their corners, so it
// is a corner of tiles. If the ball is too big for it, the tiles from each cell up to that corner are all blocked, and
// they close the gap.

namespace brickyard {
namespace {

using TileFlags = std::vector<std::uint8_t>;

// A ball exactly as wide as a gap might pass it, and an error must be certain.
constexpr double roundingRoom = 1e-6;

class Tiles {
public:
    explicit Tiles(const Layout& layout)
        : m_layout(layout), m_margin(marginOf(layout)), m_columns(2 * layout.columns),
          m_rows(2 * (layout.rows + m_margin)) {}

    TileFlags ofCells(const CellFlags& cells) const {
        TileFlags tiles(m_columns * m_rows);
        forEachInGrid([&](int tile, int cell) { tiles[tile] = cells[cell]; });
        return tiles;
    }

    CellFlags cellsWithAny(const TileFlags& tiles, bool wanted = true) const {
        CellFlags cells(m_layout.columns * m_layout.rows);
        forEachInGrid([&](int tile, int cell) { cells[cell] |= (tiles[tile] != 0) == wanted; });
        return cells;
    }

    std::vector<std::uint8_t> columnsAboveGrid(const TileFlags& tiles) const {
        std::vector<std::uint8_t> columns(m_layout.columns);
        for (int tile = 0; tile < m_margin * m_columns; ++tile)
            columns[tile % m_columns / 2] |= tiles[tile];
        return columns;
    }

    /// The tiles that the ball's centre cannot be in.
    TileFlags blockedBy(const TileFlags& obstacles) const {
        const double radius = m_layout.ballRadius - roundingRoom;
        TileFlags blocked = spread(obstacles, radius, Measure::Farthest);
        const int besideWall = std::min(m_columns, static_cast<int>(radius / tileWidth()));
        for (int row = 0; row < m_rows - 1; ++row) {
            const auto line = blocked.begin() + row * m_columns;
            std::fill_n(line, bottom(row) < radius ? m_columns : besideWall, 1);
            std::fill_n(line + m_columns - besideWall, besideWall, 1);
        }
        return blocked;
    }

    /// The tiles that a ball touches from somewhere in `centres`.
    TileFlags touchedFrom(const TileFlags& centres) const {
        return spread(centres, m_layout.ballRadius + roundingRoom, Measure::Nearest);
    }

    int columns() const { return m_columns; }

    /// None at all, for no boxes.
    TileFlags under(std::span<const Box> boxes) const {
        const auto tileAt = [&](double x, double y) {
            const double row = (y - m_layout.gridTop) * 2 / m_layout.cellHeight + m_margin;
            return Cell{static_cast<int>(std::clamp(x / tileWidth(), 0.0, m_columns - 1.0)),
                        static_cast<int>(std::clamp(row, 0.0, m_rows - 1.0))};
        };
        std::vector<CellBlock> blocks;
        for (const Box& box : boxes) {
            const Cell last = tileAt(box.right, box.bottom);
            if (m_layout.board().overlaps(box))
                blocks.push_back({tileAt(box.left, box.top), {last.column + 1, last.row + 1}});
        }
        return blocks.empty() ? TileFlags() : coveredBy(m_columns, m_rows, blocks);
    }

    /// `tiles`, and those of `more` that share a side with one.
    TileFlags widened(const TileFlags& tiles, const TileFlags& more) const {
        TileFlags wider = tiles;
        forEachInGrid([&](int tile, int) {
            const int column = tile % m_columns;
            const bool beside = tiles[tile - m_columns] != 0 || tiles[tile + m_columns] != 0 ||
                                (column > 0 && tiles[tile - 1] != 0) ||
                                (column + 1 < m_columns && tiles[tile + 1] != 0);
            wider[tile] |= beside && more[tile] != 0;
        });
        return wider;
    }

private:
    enum class Measure : std::uint8_t { Nearest, Farthest };

    /// Rows of tiles above and below the grid. The outermost go on without end.
    static int marginOf(const Layout& layout) {
        return static_cast<int>(std::min(2 * layout.ballRadius / layout.cellHeight, 2.0 * layout.rows + 16)) + 1;
    }

    double tileWidth() const { return m_layout.cellWidth / 2; }
    double edge(int row) const { return m_layout.gridTop + (row - m_margin) * m_layout.cellHeight / 2; }
    double bottom(int row) const { return row == m_rows - 1 ? never : edge(row + 1); }
    /// The ceiling is on no edge of the tiles, so they are cut off where it stops the ball's centre.
    double highestCentre(int row) const { return std::max(row == 0 ? 0 : edge(row), m_layout.ballRadius); }

    template <typename Visit>
    void forEachInGrid(Visit visit) const {
        for (int row = 0; row < 2 * m_layout.rows; ++row)
            for (int column = 0; column < m_columns; ++column)
                visit((row + m_margin) * m_columns + column, row / 2 * m_layout.columns + column / 2);
    }

    /// For each tile, how many tiles along its row the nearest seed is; at least `m_columns` if there is none.
    std::vector<int> distancesAlongRows(const TileFlags& seeds) const {
        std::vector<int> distances(seeds.size());
        for (int start = 0; start < m_rows * m_columns; start += m_columns) {
            int distance = m_columns;
            for (int tile = start; tile < start + m_columns; ++tile)
                distances[tile] = distance = seeds[tile] != 0 ? 0 : distance + 1;
            for (int tile = start + m_columns - 1; tile >= start; --tile)
                distances[tile] = distance = std::min(distances[tile], distance + 1);
        }
        return distances;
    }

    /// The tiles whose nearest or farthest point is within `radius` of one seed.
    TileFlags spread(const TileFlags& seeds, double radius, Measure measure) const {
        const bool nearest = measure == Measure::Nearest;
        // How far a seed reaches up and down, by its distance along the row.
        std::vector<double> reach(2 * m_columns + 1, -never);
        for (int distance = 0; distance < m_columns; ++distance) {
            const double across = std::max(0, nearest ? distance - 1 : distance) * tileWidth();
            if (across > radius)
                break;
            reach[distance] = std::sqrt(radius * radius - across * across);
        }

        const std::vector<int> distances = distancesAlongRows(seeds);
        TileFlags covered(seeds.size());
        // Down from each row's `from`, as far as a later row's `to`; then up, with all heights negated.
        std::vector<double> front;
        const auto sweepRow = [&](int row, double from, double to) {
            for (int column = 0, tile = row * m_columns; column < m_columns; ++column, ++tile) {
                const double rowReach = reach[distances[tile]];
                covered[tile] |= rowReach >= 0 || to <= front[column];
                if (rowReach >= 0)
                    front[column] = std::max(front[column], from + rowReach);
            }
        };
        front.assign(m_columns, -never);
        for (int row = 0; row < m_rows; ++row)
            sweepRow(row, bottom(row), nearest ? edge(row) : bottom(row));
        front.assign(m_columns, -never);
        for (int row = m_rows - 1; row >= 0; --row)
            sweepRow(row, nearest ? -highestCentre(row) : -edge(row), nearest ? -edge(row + 1) : -highestCentre(row));
        return covered;
    }

    const Layout& m_layout;
    int m_margin;
    int m_columns;
    int m_rows;
};

} // namespace

BallSpace exploreWithBall(const Layout& layout, const CellFlags& obstacles, const BallOptions& options) {
    if (layout.ballRadius <= std::min(layout.cellWidth, layout.cellHeight) &&
        std::find(obstacles.begin(), obstacles.end(), 1) == obstacles.end()) {
        const CellFlags all(obstacles.size(), 1);
        return {all, all, all, std::vector<std::uint8_t>(layout.columns, 1)};
    }

    const Tiles tiles(layout);
    const TileFlags solid = tiles.ofCells(obstacles);
    const TileFlags blocked = tiles.blockedBy(solid);
    TileFlags exits = tiles.under(options.exits);
    for (std::size_t tile = 0; tile < exits.size(); ++tile)
        exits[tile] &= blocked[tile] == 0 ? 1 : 0;
    const TileFlags centres = floodFromBelow(tiles.columns(), blocked, exits);

    // A cell behind two obstacles that meet at a corner is no distance away, and yet out of reach.
    const TileFlags near = tiles.touchedFrom(centres);
    TileFlags cutOff = solid;
    for (std::size_t tile = 0; tile < near.size(); ++tile)
        cutOff[tile] |= near[tile] == 0;
    TileFlags touched = floodFromBelow(tiles.columns(), cutOff, exits);
    if (options.touchesObstacles)
        touched = tiles.widened(touched, near);

    return {tiles.cellsWithAny(touched), tiles.cellsWithAny(centres), tiles.cellsWithAny(blocked, false),
            tiles.columnsAboveGrid(centres)};
}

} // namespace brickyard
