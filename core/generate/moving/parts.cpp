#include "core/generate/moving/parts.hpp"

#include "core/base/trig.hpp"

namespace brickyard::generation {
namespace {

/// The greatest radius that a disc at that place can have.
double roomAt(const Workshop& shop, Vec2 at, const std::vector<Disc>& taken) {
    const Arena& arena = shop.arena;
    double room = std::min(arena.half.x - std::abs(at.x), arena.half.y - std::abs(at.y));
    if (mirrorsColumns(shop.symmetry) && at.x != 0)
        room = std::min(room, -at.x - arena.lane / 2);
    if (mirrorsRows(shop.symmetry) && at.y != 0)
        room = std::min(room, -at.y - arena.lane / 2);
    for (const Disc& other : taken)
        room = std::min(room, length(at - other.at) - other.radius - arena.lane);
    return room;
}

} // namespace

std::vector<Disc> packDiscs(const Workshop& shop, int most, double leastFirst, Random& random) {
    constexpr int steps = 20;
    const Vec2 half = shop.arena.half;
    const double greatest = std::min(half.x, half.y);
    const double cap = greatest * std::min(1.0, random.between(leastFirst, 1.15));
    const bool centered = mirrorsColumns(shop.symmetry) && random.chance(0.55);
    // Specks in the corners suit some levels, but not all.
    const double least = greatest / (random.chance(0.4) ? 9 : 4.5);
    std::vector<Disc> discs;
    most += mirrorsColumns(shop.symmetry) ? 0 : 2;
    while (std::ssize(discs) < most) {
        Disc best;
        double bestScore = 0;
        for (int row = -steps; row <= (mirrorsRows(shop.symmetry) ? 0 : steps); ++row) {
            for (int column = -steps; column <= (mirrorsColumns(shop.symmetry) ? 0 : steps); ++column) {
                const Vec2 at = {half.x * column / steps, half.y * row / steps};
                const double room = roomAt(shop, at, discs);
                const double radius = std::min(room, cap);
                // Of equal discs, one that fits snugly leaves the most room for the next.
                const double score = radius * random.between(1, 1.04) - (room - radius) / 4 +
                                     (centered && discs.empty() && column == 0 ? radius : 0);
                if (score > bestScore) {
                    best = {at, radius};
                    bestScore = score;
                }
            }
        }
        if (!discs.empty() && best.radius < least)
            break;
        discs.push_back(best);
    }
    return discs;
}

Motion spinAt(const Workshop& shop, double radius, int way) {
    return {.kind = MotionKind::Spin, .seconds = way * std::max(shop.secondsFor(2 * pi * radius), 5.0)};
}

Motion toAndFro(const Workshop& shop, Vec2 reach, double phase) {
    const double seconds = std::max(shop.secondsFor(5 * length(reach)), 4.0);
    return {.kind = MotionKind::Orbit, .seconds = seconds, .phase = phase, .radius = reach};
}

Motion pathThrough(const Workshop& shop, std::vector<Vec2> points, PathEnd end, int way) {
    Motion path = {.kind = MotionKind::Path, .points = std::move(points), .end = end};
    path.seconds = way * shop.secondsFor(lengthOf(path));
    return path;
}

Blank ringIn(Workshop& shop, Disc disc, const RingStyle& style) {
    const double grain = grainWithin(shop, disc.radius);
    const int cells = timesIn(pi * (2 * disc.radius - style.bands * grain), 1.5 * grain, 6);
    const int folds = std::min(style.folds, cells / 3);
    const int period = (cells + folds / 2) / folds;
    Blank ring(disc.at, {grain, grain}, folds * period, style.bands, PieceShape::Ring);
    ring.piece.radius = disc.radius;
    for (int band = 0; band < style.bands; ++band) {
        const Run run = shop.run(period, style.layer + band, band == 0 && disc.radius > 3 * shop.arena.lane);
        for (int column = 0; column < folds * period; ++column)
            ring.set({column, band}, run.at(column + band * style.twist));
    }
    return ring;
}

void addHub(Workshop& shop, Disc disc) {
    if (disc.radius < 0.25 * shop.grain)
        return;
    Blank hub(Disc{disc.at, std::min(disc.radius, 1.1 * shop.grain)});
    hub.set({}, shop.jewel());
    shop.add(hub);
}

void addNestedRings(Workshop& shop, Disc disc, RingStyle style, int way) {
    double hole = disc.radius;
    // A ring is left out where it would be a speck, but for a small wheel's only one.
    for (; disc.radius >= (style.layer == 0 ? 1.3 : 1.9) * shop.grain; way = -way) {
        style.bands = std::min(style.bands, timesIn(disc.radius, 2.2 * shop.grain));
        Blank ring = ringIn(shop, disc, style);
        ring.piece.motion = {spinAt(shop, disc.radius, way)};
        shop.add(ring);
        style.layer += style.bands;
        hole = disc.radius - style.bands * ring.piece.cell->y;
        disc.radius = hole - shop.arena.lane;
        hole *= 0.7;
    }
    addHub(shop, {disc.at, hole});
}

void addTrain(Workshop& shop, const Train& train) {
    const int cars = timesIn(train.length, 1.04 * train.car.piece.cell->x, 3);
    // The period that wastes the least of the way, of the wanted one and its neighbours.
    int period = std::min(train.period, cars);
    for (const int other : {train.period + 1, train.period - 1})
        period = other >= 3 && cars % other < cars % period ? other : period;
    const Run run = shop.run(period, train.layer, true);
    for (int place = 0; place < period; ++place) {
        Blank car = train.car;
        car.piece.copies = cars / period;
        Motion& motion = car.piece.motion.front();
        motion.phase -= (motion.seconds > 0 ? 1.0 : -1.0) * place / (period * car.piece.copies);
        if (train.tapers)
            car.piece.cell = *car.piece.cell * (1 - 0.45 * place / period);
        car.set({}, run.at(place));
        shop.add(car);
    }
}

} // namespace brickyard::generation
