#include "core/base/trig.hpp"
#include "core/generate/moving/parts.hpp"

// Whatever opens a gate lies outside it, or behind a gate that opens earlier.

namespace brickyard::generation {
namespace {

/// Gates take channels below this one, and portals and their mirror images those from it on.
constexpr int firstPortalChannel = 5;

Brick wired(BrickKind kind, int channel) {
    return {.kind = kind, .channel = static_cast<std::uint8_t>(channel)};
}

/// The channel of the `step`-th lock, from 0, in a level that starts with channel `first`.
int lockChannel(int first, int step) {
    return 1 + (first + step) % (firstPortalChannel - 1);
}

double wallThickness(const Workshop& shop) {
    return std::round(std::min(shop.arena.half.x, shop.arena.half.y) / 5.5) / 2;
}

void addFixture(Workshop& shop, Disc disc, const Brick& brick) {
    Blank fixture(disc);
    fixture.fill(brick);
    shop.add(fixture);
}

/// In the middle of a row, or as a pair `apart` columns from it.
void hideKeys(Blank& pattern, int row, int apart, int channel) {
    BrickGrid& grid = pattern.piece.grid;
    for (const int side : {-1, 1})
        grid.set({grid.columns() / 2 + side * apart, row}, wired(BrickKind::Key, channel));
}

/// Storeys of bricks. Each holds the keys to the bar above it.
void addStoreys(Workshop& shop, int first, Random& random) {
    const Arena& arena = shop.arena;
    const double wall = wallThickness(shop);
    const double between = wall + 2 * arena.lane;
    const int count = std::min(random.inRange(2, 3), timesIn(2 * arena.half.y + between, between + 2 * shop.grain, 2));
    const double pitch = (2 * arena.half.y + between) / count;
    const double width = 2 * arena.half.x * random.between(0.65, 0.85);
    const int bars = std::min(timesIn(arena.boardWidth, 2.5 * wall), 64);
    for (int storey = 0; storey < count; ++storey) {
        Random own(random.next());
        const double y = -spread(storey, count, pitch);
        Blank bricks = shop.emblem({0, y}, {width, pitch - between}, own);
        bricks.piece.motion = {toAndFro(shop, {arena.half.x - width / 2, 0}, 0.25 + storey / 2.0)};
        if (storey + 1 < count) {
            const int channel = lockChannel(first, storey);
            const int row = own.below(bricks.piece.grid.rows());
            hideKeys(bricks, row, own.inRange(0, bricks.piece.grid.columns() / 2), channel);
            Blank bar({0, y - pitch / 2}, {std::ceil(2 * arena.boardWidth / bars) / 2, wall}, bars, 1);
            bar.fill(wired(BrickKind::Gate, channel));
            shop.add(bar);
        }
        shop.add(bricks);
    }
}

/// Round walls of gates, one within another. The keys to each ride on a ring outside it, or in the wheels around.
void addSafe(Workshop& shop, int first, Random& random) {
    const int folds = random.inRange(2, 4);
    int way = eitherWay(random);
    const bool keysAround = random.chance(0.6);
    const std::vector<Disc> discs = packDiscs(shop, 3, 0.8, random);
    bool hasKey = false;
    for (std::size_t index = 1; index < discs.size(); ++index) {
        const Disc disc = discs[index];
        if (keysAround && index == 1) {
            const double grain = grainWithin(shop, disc.radius);
            const bool ringed = disc.radius > 1.5 * shop.grain;
            addFixture(shop, {disc.at, std::min(ringed ? 0.75 * (disc.radius - grain) : disc.radius, shop.grain)},
                       wired(BrickKind::Key, lockChannel(first, 0)));
            hasKey = true;
            if (ringed) {
                Blank guard = ringIn(shop, disc, {.folds = 3, .bands = timesIn(disc.radius, 2.5 * shop.grain)});
                guard.piece.motion = {spinAt(shop, disc.radius, -way)};
                shop.add(guard);
            }
        } else {
            addNestedRings(shop, disc, {.folds = 3}, way);
        }
    }

    const double wall = wallThickness(shop);
    // Once a wall is gone, the rings on either side of it are still a lane apart.
    const double margin = std::max((shop.arena.lane - wall) / 2, wall / 6);
    Disc disc = discs[0];
    int step = 0;
    for (; step < 2 && (step == 0 || disc.radius > 3.2 * shop.grain + wall + 2 * margin); ++step, way = -way) {
        const int channel = lockChannel(first, step);
        if (step > 0 || !hasKey) {
            Blank ring = ringIn(shop, disc, {.folds = folds, .layer = step});
            const int columns = ring.piece.grid.columns();
            for (int column = 0; column < columns; ++column) {
                if (ring.orbits[column] == ring.orbits[1])
                    ring.piece.grid.set({column, 0}, wired(BrickKind::Key, channel));
            }
            ring.piece.motion = {spinAt(shop, disc.radius, way)};
            shop.add(ring);
            disc.radius -= ring.piece.cell->y + margin;
        }
        Blank gates(disc.at, {wall, wall}, 4 * timesIn(pi * disc.radius, 4.5 * wall, 2), 1, PieceShape::Ring);
        gates.piece.radius = disc.radius;
        gates.fill(wired(BrickKind::Gate, channel));
        shop.add(gates);
        disc.radius -= wall + margin;
    }
    addNestedRings(shop, disc, {.folds = folds + 1, .bands = 2, .twist = 1, .layer = step}, way);
}

enum class Entry : std::uint8_t { Key, Switch, Portal };

/// A row of steel rooms over a forecourt, in which guards patrol.
class Vaults {
public:
    Vaults(Workshop& shop, int first)
        : m_shop(shop), m_first(first), m_wall(wallThickness(shop)),
          m_fixture(std::max(1.1 * m_wall, 0.6 * shop.arena.lane)), m_fixtureY(shop.arena.half.y - m_fixture),
          m_guardY(m_fixtureY - m_fixture - shop.arena.lane - shop.grain / 2) {}

    void build(Random& random) {
        const Arena& arena = m_shop.arena;
        const int count = arena.half.x > 1.4 * arena.half.y ? random.inRange(2, 3) : random.inRange(1, 2);
        const auto outer = static_cast<Entry>(random.below(3));
        const bool portalLast = random.chance(0.4) && outer != Entry::Portal;
        const double pitch = (2 * arena.half.x + arena.lane) / count;
        const double height = m_guardY - m_shop.grain / 2 - arena.lane + arena.half.y;
        // The last room opens after the others. Two mirrored rooms are alike, and so neither is.
        const int last = count == 3 ? 1 : (count == 2 && !mirrorsColumns(m_shop.symmetry) ? 1 : -1);
        for (int index = 0; index < count; ++index) {
            Random own(random.next());
            const Room room = {.at = {spread(index, count, pitch), height / 2 - arena.half.y},
                               .size = {(pitch - arena.lane) * (count == 1 ? 0.85 : 1), height},
                               .entry = index != last ? outer : (portalLast ? Entry::Portal : Entry::Key),
                               .step = index == last ? 1 : 0,
                               .holdsKey = last >= 0 && index != last && !portalLast,
                               .portalChannel = firstPortalChannel + index};
            addRoom(room, own);
        }
        addForecourt(outer, count);
    }

private:
    struct Room {
        Vec2 at;
        Vec2 size;
        Entry entry = Entry::Key;
        int step = 0;
        bool holdsKey = false;
        int portalChannel = 0;
    };

    void addRoom(const Room& room, Random& random) {
        const int columns = timesIn(room.size.x, 1.4 * m_wall, 5);
        const int rows = timesIn(room.size.y, m_wall, 4);
        const Vec2 cell = {std::floor(2 * room.size.x / columns) / 2, std::floor(2 * room.size.y / rows) / 2};
        const bool sealed = room.entry == Entry::Portal;
        const bool cage = random.chance(0.5);
        Blank walls(room.at, cell, columns, rows);
        for (int index = 0; index < columns * rows; ++index) {
            const Cell place = {index % columns, index / columns};
            const bool side = place.column == 0 || place.column == columns - 1;
            const bool end = place.row == 0 || place.row == rows - 1;
            const bool opens = !sealed && (cage ? side != end : !side && place.row == rows - 1);
            if (side || end)
                walls.piece.grid.set(place, opens ? wired(BrickKind::Gate, lockChannel(m_first, room.step))
                                                  : Brick{.kind = BrickKind::Steel});
        }
        m_shop.add(walls);

        const Vec2 inside = {cell.x * (columns - 2) - m_wall / 2, cell.y * (rows - 2) - m_wall / 2};
        const double hall = sealed ? 2 * m_fixture + m_wall / 2 : 0;
        Blank hoard = m_shop.emblem(room.at - Vec2{0, hall / 2}, inside - Vec2{0, hall}, random);
        if (room.holdsKey)
            hideKeys(hoard, hoard.piece.grid.rows() / 2, 0, lockChannel(m_first, 1));
        m_shop.add(hoard);
        if (sealed) {
            const Brick portal = wired(BrickKind::Portal, room.portalChannel);
            addFixture(m_shop, {room.at + Vec2{0, inside.y / 2 - m_fixture}, m_fixture}, portal);
            addFixture(m_shop, {{room.at.x, m_fixtureY}, m_fixture}, portal);
        }
    }

    void addForecourt(Entry outer, int rooms) {
        const Arena& arena = m_shop.arena;
        const int columns = timesIn(1.3 * arena.half.x, 1.7 * m_shop.grain, 3) | 1;
        Blank guards({0, m_guardY}, {1.7 * m_shop.grain, m_shop.grain}, columns, 1);
        const Run run = m_shop.run(3, 0, true);
        for (int column = 0; column < columns; ++column)
            guards.set({column, 0}, run.at(std::abs(column - columns / 2)));
        guards.piece.motion = {toAndFro(m_shop, {arena.half.x - columns * (guards.piece.cell->x + 0.25) / 2, 0}, 0.25)};
        if (outer == Entry::Key)
            hideKeys(guards, 0, columns / 2, lockChannel(m_first, 0));
        m_shop.add(guards);
        // Off the middle, lest each serve flip it.
        for (const int side : {-1, 1}) {
            if (outer == Entry::Switch)
                addFixture(m_shop, {{side * arena.half.x * (rooms == 2 ? 0.85 : 0.6), m_fixtureY}, m_fixture},
                           wired(BrickKind::Switch, lockChannel(m_first, 0)));
        }
    }

    Workshop& m_shop;
    int m_first;
    double m_wall;
    double m_fixture; ///< The radius of a switch or a portal.
    double m_fixtureY;
    double m_guardY;
};

} // namespace

void buildLocks(Workshop& shop, Random& random) {
    const int first = random.below(firstPortalChannel - 1);
    const int motif = random.below(9);
    if (motif < 3)
        return addSafe(shop, first, random);
    // The others are entered from below.
    shop.symmetry = mirrorsColumns(shop.symmetry) ? Symmetry::Horizontal : Symmetry::None;
    if (motif < 5)
        return addStoreys(shop, first, random);
    Vaults(shop, first).build(random);
}

} // namespace brickyard::generation
