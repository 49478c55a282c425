#include "core/base/trig.hpp"
#include "core/generate/moving/parts.hpp"

namespace brickyard::generation {
namespace {

/// Equal strips a lane apart, as many as fit and at most `most`.
struct Strips {
    int count;
    double pitch;

    Strips(double room, double thickness, double lane, int most)
        : count(std::min(most, timesIn(room + lane, thickness + lane))),
          pitch(std::min((room + lane) / count, 1.5 * (thickness + lane))) {}

    double at(int index) const { return spread(index, count, pitch); }
    int fromMiddle(int index) const { return std::abs(2 * index - (count - 1)) / 2; }
};

/// Cars that cross the whole board, and come round again behind the walls.
void addBelts(Workshop& shop, Random& random) {
    const Arena& arena = shop.arena;
    const int rows = random.inRange(1, 2);
    const int shorter = random.inRange(3, 5);
    const int longer = shorter + random.below(3);
    const int twist = random.below(2);
    int way = eitherWay(random);
    const double degrees = shop.symmetry == Symmetry::None ? way * random.inRange(0, 2) * 4 : 0;
    const Vec2 along = directionAt(degrees / 360);
    const Vec2 cell = {std::round(1.6 * shop.grain), shop.grain};
    const double rise = std::abs(along.y) * (arena.boardWidth / 2 + longer * cell.x);
    const Strips belts(2 * (arena.half.y - rise) - 4, rows * cell.y, arena.lane + 1, 6);
    for (int index = 0; index < belts.count; ++index, way = -way) {
        const int period = index % 2 == 0 ? shorter : longer;
        const int cars = timesIn(arena.boardWidth / along.x + cell.y, period * cell.x) + 2;
        const Vec2 end = along * (cars * period * cell.x / 2);
        Blank car({0, belts.at(index)}, cell, period, rows);
        for (int row = 0; row < rows; ++row) {
            const Run run = shop.run(period, (belts.count - index) * rows - row);
            for (int column = 0; column < period; ++column)
                car.set({way > 0 ? period - 1 - column : column, row}, run.at(column + row * twist));
        }
        car.piece.angle = degrees;
        car.piece.copies = cars;
        car.piece.motion = {pathThrough(shop, {end * -1, end}, PathEnd::Wrap, way)};
        shop.add(car);
    }
}

/// Files of beads that ride over the same hills.
void addWaves(Workshop& shop, Random& random) {
    const Arena& arena = shop.arena;
    const double bead = 1.25 * shop.grain;
    const int quarters = 2 * random.inRange(1, timesIn(2 * arena.half.x, arena.half.y, 2));
    const double quarter = (arena.boardWidth / 2 + bead) / quarters;
    const double steepness = random.between(0.25, 0.5);
    const double height = std::min(steepness * quarter, arena.half.y / 4) * eitherWay(random);
    std::vector<Vec2> points;
    for (int index = -quarters; index <= quarters; ++index)
        points.push_back({index * quarter, height * directionAt(index / 4.0).x});

    const int period = random.inRange(5, 9);
    int way = eitherWay(random);
    // A mirror image has its hills where this has its valleys, so the two halves keep apart.
    const bool halved = mirrorsRows(shop.symmetry);
    const double room = halved ? arena.half.y - arena.lane / 2 : 2 * arena.half.y;
    const Strips files(room - 2 * std::abs(height), bead, 1.3 * arena.lane + bead / 4, 5);
    for (int index = 0; index < files.count; ++index, way = -way) {
        Motion path = pathThrough(shop, points, PathEnd::Wrap, way);
        path.smooth = true;
        const Vec2 at = {0, files.at(index) + room / 2 - arena.half.y};
        Train beads = {Blank(Disc{at, bead / 2}), lengthOf(path), period, files.count - index};
        beads.car.piece.motion = {path};
        addTrain(shop, beads);
    }
}

/// A slab that the density thins from its ends, or from every few cells if it is long.
Blank slabOf(Workshop& shop, Vec2 at, int columns, int rows, int layer, bool upright) {
    Blank slab(at, {1.7 * shop.grain, shop.grain}, columns, rows);
    const int cells = upright ? rows : columns;
    const int halves = (cells + 1) / 2;
    for (int line = 0; line < (upright ? 1 : rows); ++line) {
        const Run run = shop.run(halves > 6 ? 4 : halves, layer + line, !upright && rows == 1);
        for (int index = 0; index < (upright ? columns : 1) * cells; ++index) {
            const int along = index % cells;
            slab.set(upright ? Cell{index / cells, along} : Cell{along, line},
                     run.at(std::abs(2 * along - (cells - 1)) / 2));
        }
    }
    return slab;
}

/// Rows that slide to and fro, each a little after the last. They may be pairs that part like doors.
void addShuttles(Workshop& shop, Random& random) {
    const Arena& arena = shop.arena;
    const bool paired = random.chance(0.4) && mirrorsColumns(shop.symmetry);
    const int rows = random.inRange(1, 2) + (paired ? 1 : 0);
    const double lag = random.chance(0.3) ? 0.5 : random.inRange(6, 14) / 100.0;
    const int taper = random.below(3);
    const double room = paired ? arena.half.x - arena.lane / 2 : 2 * arena.half.x;
    const int most = timesIn(random.between(0.7, 0.85) * room, 1.7 * shop.grain, 2);
    const Strips shelves(2 * arena.half.y, rows * shop.grain, arena.lane, 7);
    const double seconds = shop.secondsFor(1.3 * room);
    for (int index = 0; index < shelves.count; ++index) {
        const int fewer = taper == 0 ? 0 : (taper == 1 ? shelves.fromMiddle(index) : (shelves.count - 1 - index) / 2);
        const int columns = std::max(most - fewer * (paired ? 1 : 2), (2 * most + 2) / 3);
        const Vec2 at = {paired ? room / 2 - arena.half.x : 0, shelves.at(index)};
        Blank slab = slabOf(shop, at, columns, rows, shelves.count - index, false);
        slab.piece.motion = {toAndFro(shop, {(room - columns * slab.piece.cell->x) / 2 - 1, 0}, index * lag)};
        slab.piece.motion[0].seconds = seconds;
        shop.add(slab);
    }
}

/// Columns that rise and fall in a wave.
void addLifts(Workshop& shop, Random& random) {
    const Arena& arena = shop.arena;
    const int columns = random.inRange(1, arena.half.x > 1.4 * arena.half.y ? 2 : 1);
    const double lag = random.chance(0.3) ? 0.5 : random.inRange(8, 18) / 100.0;
    const bool halved = mirrorsRows(shop.symmetry);
    const double room = halved ? arena.half.y - arena.lane / 2 : 2 * arena.half.y;
    const int rows = timesIn(room * random.between(0.55, 0.75), shop.grain, 3);
    const Strips shafts(2 * arena.half.x, columns * 1.7 * shop.grain, arena.lane + 1, 13);
    for (int index = 0; index < shafts.count; ++index) {
        Blank lift = slabOf(shop, {shafts.at(index), room / 2 - arena.half.y}, columns, rows,
                            shafts.count - shafts.fromMiddle(index), true);
        lift.piece.motion = {toAndFro(shop, {0, (room - rows * shop.grain) / 2}, 0.25 + index * lag)};
        shop.add(lift);
    }
}

/// A rectangle with round corners, clockwise.
std::vector<Vec2> trackAround(Vec2 half, double corner) {
    std::vector<Vec2> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 center = {(quarter % 3 == 0 ? 1 : -1) * (half.x - corner),
                             (quarter < 2 ? 1 : -1) * (half.y - corner)};
        for (int step = 0; step <= 3; ++step)
            points.push_back(center + directionAt((3 * quarter + step) / 12.0) * corner);
    }
    return points;
}

/// Trains that run round a pattern.
void addCircuits(Workshop& shop, Random& random) {
    const Arena& arena = shop.arena;
    const int count = random.chance(0.6) && arena.half.x > 1.4 * arena.half.y ? 2 : 1;
    const int tracks = random.inRange(1, 2);
    const int period = random.inRange(4, 7);
    const double roundness = random.between(0.4, 0.9);
    int way = eitherWay(random);
    const double pitch = (2 * arena.half.x + arena.lane) / count;
    const double step = 1.15 * shop.grain + arena.lane;
    for (int index = 0; index < count; ++index) {
        const Vec2 at = {spread(index, count, pitch), 0};
        Vec2 half = Vec2{(pitch - arena.lane) / 2, arena.half.y} - Vec2{0.6, 0.6} * shop.grain;
        double corner = roundness * std::min(half.x, half.y);
        for (int layer = 0; layer < tracks && (layer == 0 || corner > 1.5 * shop.grain); ++layer, way = -way) {
            Motion track = pathThrough(shop, trackAround(half, corner), PathEnd::Loop, way);
            track.turn = true;
            Train train = {Blank(at, Vec2{1.6, 1} * shop.grain, 1, 1), lengthOf(track), period, layer};
            train.car.piece.motion = {track};
            addTrain(shop, train);
            half = half - Vec2{step, step};
            corner -= step;
        }
        const double inset = 0.3 * std::max(corner, 0.0) - shop.grain / 2;
        shop.add(shop.emblem(at, (half - Vec2{inset, inset}) * 2, random));
    }
}

} // namespace

void buildConveyors(Workshop& shop, Random& random) {
    constexpr std::array motifs = {addShuttles, addLifts, addCircuits, addBelts, addWaves};
    // The last two would cross all of a board of which the arena is only a part.
    const bool crosses = shop.arena.boardWidth < 3 * shop.arena.half.x;
    motifs[random.below(crosses ? 5 : 3)](shop, random);
}

} // namespace brickyard::generation
