#include "core/analysis/checks/reach/access.hpp"

#include <bit>

// The level's own grid is judged exactly, as if it were alone. With pieces, the whole board is also judged in tiles,
// and a ball gets only where both allow it.

namespace brickyard {
namespace {

/// More than a shot's radius, and than the simulation's room for rounding.
constexpr double hair = 0.02;

template <typename Visit>
void forEachSlotOf(const Stage& stage, int grid, Visit visit) {
    const BrickGrid& bricks = stage.gridOf(grid);
    int slot = stage.slotOf({0, 0, grid});
    for (int row = 0; row < bricks.rows(); ++row)
        for (int column = 0; column < bricks.columns(); ++column)
            visit(Cell{column, row}, slot++);
}

} // namespace

std::vector<PlacedCell> placeWalls(const Stage& stage, const CellFlags& walls) {
    std::vector<PlacedCell> placed;
    for (int grid = 0; grid < stage.gridCount(); ++grid) {
        const Pose pose = startingPose(stage, grid);
        forEachSlotOf(stage, grid, [&](Cell cell, int slot) {
            if (walls[slot] != 0)
                placed.push_back({stage.partOf(grid).figure, cell, pose});
        });
    }
    return placed;
}

Explorer::Explorer(const Stage& stage) : m_stage(stage), m_effort(6'000'000) {
    m_kinds.reserve(stage.slotCount());
    for (int grid = 0; grid < stage.gridCount(); ++grid) {
        const BrickGrid& bricks = stage.gridOf(grid);
        for (const SortId sort : bricks.cells())
            m_kinds.push_back(sort == noBrick ? BrickKind::Empty : bricks.brickOf(sort)->kind);
        m_starts.emplace_back(startingPose(stage, grid));
    }
    for (std::size_t piece = 0; piece < stage.pieces.size(); ++piece)
        m_tours.emplace_back(stage.pieces[piece], stage.parts[piece + 1]);
}

const Tour& Explorer::tourOf(int grid, ChannelSet on) const {
    return canMove(m_stage.partOf(grid), on) ? m_tours[m_stage.placeOf(grid).piece] : m_starts[grid];
}

/// A ball slips through a piece that moves, and through one that it is served into.
bool Explorer::isWall(int grid, ChannelSet on) const {
    const Part& part = m_stage.partOf(grid);
    if (part.blur || canMove(part, on))
        return false;
    const double served = m_stage.layout.paddleLine() - m_stage.layout.ballRadius;
    if (part.swept.bottom <= served)
        return true;
    bool clear = true;
    const bool grows = hasTrait(m_stage.gridOf(grid), &BrickKindInfo::grows);
    forEachSlotOf(m_stage, grid, [&](Cell cell, int slot) {
        if (grows || isSolid(m_kinds[slot]))
            clear = clear && PlacedCell{part.figure, cell, m_starts[grid].start()}.box().bottom <= served;
    });
    return clear;
}

CellFlags Explorer::wallsWith(ChannelSet on, bool piercing) const {
    CellFlags walls(m_kinds.size());
    for (std::size_t slot = 0; slot < walls.size(); ++slot)
        walls[slot] = piercing ? isUnbreakable(m_kinds[slot]) : isObstacle(m_kinds[slot]);
    for (int channel = 1; channel <= limits::channels; ++channel)
        for (const BrickId gate : m_stage.circuit(channel).gates)
            walls[m_stage.slotOf(gate)] = !on[channel - 1] && !m_stage.designOf(gate)->open;
    for (int grid = 1; grid < m_stage.gridCount(); ++grid)
        if (!isWall(grid, on))
            std::fill_n(walls.begin() + m_stage.slotOf({0, 0, grid}), m_stage.gridOf(grid).cells().size(), 0);
    return walls;
}

/// Around every place at which a ball can come out of a portal. From the next it can go on to all the others.
std::vector<Box> Explorer::exitsOf(const Openings& openings) const {
    std::vector<Box> exits;
    for (int channel = 1; channel <= limits::channels; ++channel) {
        const std::vector<BrickId>& portals = m_stage.circuit(channel).portals;
        if (!openings.portals[channel - 1] || portals.size() < 2)
            continue;
        const int halvings = std::clamp(14 - static_cast<int>(std::bit_width(portals.size())), 0, 10);
        for (const BrickId portal : portals) {
            const Vec2 own = m_stage.partOf(portal.grid).figure.centerOf(portal);
            tourOf(portal.grid, openings.on).cover(halvings, [&](const Pose& pose, double slack) {
                exits.push_back(grown(boxOf(pose.toBoard(own), pose.toBoard(own)), slack + hair));
            });
        }
    }
    return exits;
}

const Access& Explorer::byBall(Openings openings, bool piercing) {
    const unsigned long key =
        (openings.on.to_ulong() << limits::channels | openings.portals.to_ulong()) << 1 | (piercing ? 1 : 0);
    const auto known = m_known.find(key);
    return (known != m_known.end() ? known : m_known.emplace(key, explore(openings, piercing)).first)->second;
}

Access Explorer::explore(const Openings& openings, bool piercing) {
    Access access = {.walls = wallsWith(openings.on, piercing)};
    const std::vector<Box> exits = exitsOf(openings);
    const CellFlags ownWalls(access.walls.begin(), access.walls.begin() + std::ssize(m_stage.grid.cells()));
    const bool switches = std::any_of(m_stage.circuits.begin(), m_stage.circuits.end(),
                                      [](const Circuit& circuit) { return !circuit.switches.empty(); });
    access.grid = exploreWithBall(m_stage.layout, ownWalls, {exits, switches});
    access.touched = access.grid.touches;
    for (const Circuit& circuit : m_stage.circuits)
        for (const BrickId portal : circuit.portals)
            if (portal.grid == 0)
                access.touched[m_stage.slotOf(portal)] = access.grid.enters[m_stage.slotOf(portal)];
    if (!m_stage.pieces.empty())
        exploreAmongPieces(access, openings.on, exits);
    return access;
}

void Explorer::exploreAmongPieces(Access& access, ChannelSet on, std::span<const Box> exits) {
    const Layout& layout = m_stage.layout;
    const BoardTiles tiles(layout);
    std::vector<CellBlock> starts = {tiles.blockOf({0, layout.paddleLine(), layout.width, layout.paddleLine()})};
    for (const Box& exit : exits)
        starts.push_back(tiles.blockOf(exit));
    access.blockedTiles = tiles.blockedBy(placeWalls(m_stage, access.walls));
    access.reachedTiles =
        floodFromBelow(tiles.columns(), access.blockedTiles, coveredBy(tiles.columns(), tiles.rows(), starts));
    markNear(access.touched, TileArea(tiles, access.reachedTiles), access.walls, on,
             [&](BrickKind kind) { return hair + (infoOf(kind).wiring == Wiring::Leads ? 0 : layout.ballRadius); });
}

template <typename Distance>
void Explorer::markNear(CellFlags& flags, const TileArea& area, const CellFlags& walls, ChannelSet on,
                        Distance distanceFor) {
    flags.resize(m_kinds.size());
    const bool piecesShield =
        std::find(walls.begin() + std::ssize(m_stage.grid.cells()), walls.end(), 1) != walls.end();
    for (int grid = piecesShield ? 0 : 1; grid < m_stage.gridCount(); ++grid) {
        const Part& part = m_stage.partOf(grid);
        // A blur with a channel can be hit while that is off.
        if (grid > 0 &&
            ((part.blur && part.whileChannel == 0) || !area.touches(grown(part.swept, distanceFor(BrickKind::Normal)))))
            continue;
        const Tour& tour = tourOf(grid, on);
        const bool likeLast = tour.moves() && m_stage.placeOf(grid).copy > 0;
        const bool grows = hasTrait(m_stage.gridOf(grid), &BrickKindInfo::grows);
        forEachSlotOf(m_stage, grid, [&](Cell cell, int slot) {
            const BrickKind kind = m_kinds[slot];
            const bool matters = grid == 0 ? flags[slot] != 0 : grows || kind != BrickKind::Empty;
            if (likeLast)
                flags[slot] = flags[slot - m_stage.gridOf(grid).cells().size()];
            else if (!matters || (isUnbreakable(kind) && infoOf(kind).wiring != Wiring::Flips))
                flags[slot] = 0;
            else
                flags[slot] = tour.comes([&](const Pose& pose, double slack) {
                    return area.isNear({part.figure, cell, pose}, distanceFor(kind) + slack, m_effort);
                });
        });
    }
}

CellFlags Explorer::byShots(Openings openings, bool piercing) {
    const CellFlags& touched = byBall(openings, piercing).touched;
    CellFlags walls = wallsWith(openings.on, false);
    for (std::size_t slot = 0; piercing && slot < walls.size(); ++slot)
        walls[slot] &= touched[slot] == 0 || isUnbreakable(m_kinds[slot]) ? 1 : 0;

    const BrickGrid& grid = m_stage.grid;
    CellFlags hit(grid.cells().size());
    for (int column = 0; column < grid.columns(); ++column) {
        bool stopped = false;
        for (Cell cell{column, grid.rows() - 1}; cell.row >= 0; --cell.row) {
            const int slot = grid.indexOf(cell);
            hit[slot] = !stopped;
            // Those above the first stop nothing more.
            walls[slot] &= hit[slot];
            stopped = stopped || walls[slot] != 0;
        }
    }
    if (!m_stage.pieces.empty()) {
        const BoardTiles tiles(m_stage.layout);
        markNear(hit, TileArea(tiles, tiles.inLineOfFire(placeWalls(m_stage, walls))), walls, openings.on,
                 [](BrickKind) { return hair; });
    }
    return hit;
}

bool Explorer::comesOntoBoard(BrickId brick, ChannelSet on) {
    const Vec2 own = m_stage.partOf(brick.grid).figure.centerOf(brick);
    return tourOf(brick.grid, on).comes([&](const Pose& pose, double slack) {
        return grown(m_stage.layout.board(), slack + hair).squaredDistanceTo(pose.toBoard(own)) == 0 ||
               !m_effort.spend();
    });
}

} // namespace brickyard
