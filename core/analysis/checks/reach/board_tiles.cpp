#include "core/analysis/checks/reach/board_tiles.hpp"

#include "core/sim/pieces/part_sweep.hpp"

namespace brickyard {
namespace {

constexpr double mostTiles = 1 << 17;
constexpr std::int64_t mostTilesLookedAt = 20'000'000;

double halfDiagonalOf(const Box& box) {
    return length({box.width(), box.height()}) / 2;
}

/// No shot between `left` and `right` rises above `y`.
struct Roof {
    double left = 0;
    double right = 0;
    double y = 0;
};

/// What stops the shots in one column of tiles.
class Roofs {
public:
    Roofs(double left, double right) : m_whole{left, right, 0} {}

    void add(Vec2 from, Vec2 to) {
        // Bricks that meet leave no slit.
        constexpr double overlap = 1e-6;
        const auto part = partBetween(from, to, m_whole.left, m_whole.right);
        if (!part)
            return;
        const Roof roof = {part->first.x - overlap, part->second.x + overlap, std::min(part->first.y, part->second.y)};
        if (roof.left <= m_whole.left && roof.right >= m_whole.right)
            m_whole.y = std::max(m_whole.y, roof.y);
        else if (roof.y > m_whole.y)
            m_parts.push_back(roof);
    }

    /// The least y that a shot gets to.
    double highest() const {
        double y = never;
        for (double x = m_whole.left; x < m_whole.right;) {
            Roof lowest = m_whole;
            for (const Roof& roof : m_parts)
                if (roof.left <= x && x < roof.right && roof.y > lowest.y)
                    lowest = roof;
            y = std::min(y, lowest.y);
            x = lowest.right;
        }
        return y;
    }

private:
    Roof m_whole;
    std::vector<Roof> m_parts;
};

} // namespace

BoardTiles::BoardTiles(const Layout& layout)
    : m_layout(layout), m_side(std::max(layout.ballRadius / 3, std::sqrt(layout.width * layout.height / mostTiles))),
      m_columns(static_cast<int>(std::ceil(layout.width / m_side - 1e-9))),
      m_rows(static_cast<int>(layout.height / m_side) + 1) {}

int BoardTiles::tileAt(Vec2 point) const {
    return static_cast<int>(std::clamp(point.y / m_side, 0.0, m_rows - 1.0)) * m_columns +
           static_cast<int>(std::clamp(point.x / m_side, 0.0, m_columns - 1.0));
}

CellBlock BoardTiles::blockOf(const Box& box) const {
    const auto within = [](double tiles, int most) { return static_cast<int>(std::clamp<double>(tiles, 0, most)); };
    return {{within(box.left / m_side, m_columns), within(box.top / m_side, m_rows)},
            {within(box.right / m_side + 1, m_columns), within(box.bottom / m_side + 1, m_rows)}};
}

Box BoardTiles::boxOf(const CellBlock& block) const {
    return {block.from.column * m_side, block.from.row * m_side, block.to.column * m_side, block.to.row * m_side};
}

CellFlags BoardTiles::blockedBy(std::span<const PlacedCell> walls) const {
    const double radius = m_layout.ballRadius;
    const CellBlock inside = blockOf(grown({radius, radius, m_layout.width - radius, never}, skin));
    CellFlags blocked(count(), 1);
    for (int row = inside.from.row; row < inside.to.row; ++row)
        std::fill_n(blocked.begin() + row * m_columns + inside.from.column, inside.columns(), 0);

    // The simulation lets a ball sink a little into a piece.
    const double tooNear = 0.95 * radius - 4 * skin - halfDiagonalOf({0, 0, m_side, m_side});
    Effort effort(mostTilesLookedAt);
    for (const PlacedCell& wall : walls) {
        const CellBlock around = blockOf(grown(wall.box(), tooNear));
        if (around.empty() || !effort.spend(around.columns() * around.rows()))
            continue;
        for (int row = around.from.row; row < around.to.row; ++row) {
            for (int column = around.from.column; column < around.to.column; ++column) {
                std::uint8_t& tile = blocked[row * m_columns + column];
                if (tile == 0)
                    tile = wall.distanceTo(Vec2{column + 0.5, row + 0.5} * m_side) < tooNear;
            }
        }
    }
    return blocked;
}

CellFlags BoardTiles::inLineOfFire(std::span<const PlacedCell> walls) const {
    std::vector<Roofs> roofs;
    roofs.reserve(m_columns);
    for (int column = 0; column < m_columns; ++column)
        roofs.emplace_back(column * m_side, std::min((column + 1) * m_side, m_layout.width));
    Effort effort(mostTilesLookedAt / 10);
    // The lowest tend to come last, and they hide the others.
    for (auto wall = walls.rbegin(); wall != walls.rend() && effort.spend(); ++wall) {
        const std::vector<Vec2> outline = outlineOf(wall->figure, wall->cell, m_side / 4);
        Vec2 from = wall->pose.toBoard(outline.back());
        for (const Vec2 corner : outline) {
            const Vec2 to = wall->pose.toBoard(corner);
            // An edge that runs to the left is an underside.
            const CellBlock under = to.x < from.x ? blockOf({to.x, 0, from.x, 0}) : CellBlock{};
            for (int column = under.from.column; column < under.to.column; ++column)
                roofs[column].add(from, to);
            effort.spend(1 + under.columns());
            from = to;
        }
    }
    CellFlags lit(count());
    for (int column = 0; column < m_columns; ++column)
        for (int row = tileAt({0, roofs[column].highest()}) / m_columns; row < m_rows; ++row)
            lit[row * m_columns + column] = 1;
    return lit;
}

TileArea::TileArea(const BoardTiles& tiles, const CellFlags& flags)
    : m_tiles(tiles), m_sums((tiles.columns() + 1) * (tiles.rows() + 1)) {
    const int stride = tiles.columns() + 1;
    for (int row = 0; row < tiles.rows(); ++row) {
        for (int column = 0, inRow = 0; column < tiles.columns(); ++column) {
            inRow += flags[row * tiles.columns() + column];
            m_sums[(row + 1) * stride + column + 1] = m_sums[row * stride + column + 1] + inRow;
        }
    }
}

int TileArea::countIn(const CellBlock& block) const {
    const int top = block.from.row * (m_tiles.columns() + 1);
    const int bottom = block.to.row * (m_tiles.columns() + 1);
    return m_sums[bottom + block.to.column] - m_sums[bottom + block.from.column] - m_sums[top + block.to.column] +
           m_sums[top + block.from.column];
}

bool TileArea::isNear(const PlacedCell& brick, double distance, Effort& effort) const {
    const Vec2 center = brick.center();
    return touches(boxOf(center, center)) ||
           isNearIn(m_tiles.blockOf(grown(brick.box(), distance)), brick, distance, effort);
}

bool TileArea::isNearIn(const CellBlock& block, const PlacedCell& brick, double distance, Effort& effort) const {
    if (!effort.spend())
        return true;
    const int count = countIn(block);
    if (count == 0)
        return false;
    const Box box = m_tiles.boxOf(block);
    const double gap = brick.distanceTo(box.center());
    if (gap > distance + halfDiagonalOf(box))
        return false;
    if (count == block.columns() * block.rows() && (count == 1 || gap <= distance))
        return true;
    CellBlock first = block;
    CellBlock second = block;
    if (block.columns() > block.rows())
        first.to.column = second.from.column = block.from.column + block.columns() / 2;
    else
        first.to.row = second.from.row = block.from.row + block.rows() / 2;
    return isNearIn(first, brick, distance, effort) || isNearIn(second, brick, distance, effort);
}

} // namespace brickyard
