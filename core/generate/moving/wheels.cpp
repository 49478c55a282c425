#include "core/generate/moving/parts.hpp"

namespace brickyard::generation {
namespace {

struct Wheel {
    Disc disc;
    int folds = 4;
    int way = 1;
};

/// Arms from near the hub to `reach`, which turn as one with the wheel. Sails widen them where there is room.
void addArms(Workshop& shop, const Wheel& wheel, double reach, bool sails) {
    const double grain = shop.grain;
    const double start = grain * (0.6 + wheel.folds / 10.0);
    const int cells = timesIn(reach - start, 1.2 * grain);
    const int rows = sails ? 3 : 1;
    Blank arm(wheel.disc.at, {(reach - start) / cells, grain}, cells, rows);
    for (int column = 0; column < cells; ++column) {
        arm.set({column, rows / 2}, shop.run(1, cells - column).first);
        if (sails && start + column * arm.piece.cell->x > 0.42 * grain * wheel.folds) {
            const Run sail = shop.run(3, cells - column);
            arm.set({column, 1 - wheel.way}, sail.at(1));
            arm.set({column, 1 + wheel.way}, sail.at(2));
        }
    }
    const Motion spin = spinAt(shop, wheel.disc.radius, wheel.way);
    const double middle = (start + reach) / 2;
    arm.piece.motion = {spin, {.kind = MotionKind::Orbit, .seconds = spin.seconds, .radius = {middle, middle}}};
    arm.piece.copies = wheel.folds;
    shop.add(arm);
    addHub(shop, {wheel.disc.at, start - 1});
}

void addRim(Workshop& shop, const Wheel& wheel) {
    Blank rim = ringIn(shop, wheel.disc, {.folds = wheel.folds});
    rim.piece.motion = {spinAt(shop, wheel.disc.radius, wheel.way)};
    shop.add(rim);
}

void addTarget(Workshop& shop, const Wheel& wheel, Random& random) {
    addNestedRings(shop, wheel.disc, {.folds = wheel.folds, .bands = random.inRange(1, 2)}, wheel.way);
}

void addCartwheel(Workshop& shop, const Wheel& wheel, Random& /*random*/) {
    addRim(shop, wheel);
    addArms(shop, wheel, wheel.disc.radius - shop.grain - 2, false);
}

void addWindmill(Workshop& shop, const Wheel& wheel, Random& /*random*/) {
    const double radius = wheel.disc.radius;
    addArms(shop, wheel, std::sqrt(radius * radius - 2.25 * shop.grain * shop.grain), true);
}

void addCog(Workshop& shop, const Wheel& wheel, Random& /*random*/) {
    const Disc disc = wheel.disc;
    const int teeth = timesIn(disc.radius * 2, shop.grain, 6);
    Blank cog(disc.at, {shop.grain, shop.grain}, 2 * teeth, 2, PieceShape::Ring);
    const int body = shop.run(1, 1).first;
    const Run tips = shop.run(teeth % 3 == 0 ? 3 : 1, 0);
    for (int column = 0; column < 2 * teeth; ++column) {
        cog.set({column, 0}, column % 2 == 0 ? tips.at(column / 2) : -1);
        cog.set({column, 1}, body);
    }
    cog.piece.radius = disc.radius;
    cog.piece.motion = {spinAt(shop, disc.radius, wheel.way)};
    shop.add(cog);
    addNestedRings(shop, {disc.at, disc.radius - 2 * shop.grain - shop.arena.lane}, {.folds = wheel.folds, .layer = 2},
                   -wheel.way);
}

void addVortex(Workshop& shop, const Wheel& wheel, Random& /*random*/) {
    const int bands = std::min(5, timesIn(wheel.disc.radius * 0.66, shop.grain));
    Blank vortex = ringIn(shop, wheel.disc, {.folds = wheel.folds, .bands = bands, .twist = 1});
    vortex.piece.motion = {spinAt(shop, wheel.disc.radius, wheel.way)};
    shop.add(vortex);
    addHub(shop, {wheel.disc.at, 0.7 * (wheel.disc.radius - bands * shop.grain)});
}

/// A pattern that turns or rocks within a rim.
void addMedal(Workshop& shop, const Wheel& wheel, Random& random) {
    const double radius = wheel.disc.radius - shop.grain - shop.arena.lane;
    if (radius < 3 * shop.grain)
        return addVortex(shop, wheel, random);
    addRim(shop, wheel);
    Blank face = shop.emblem(wheel.disc.at, Vec2{1.5, 1.3} * radius, random);
    face.piece.motion = {spinAt(shop, radius, -wheel.way)};
    if (random.chance(0.6))
        face.piece.motion = {{.kind = MotionKind::Swing, .seconds = shop.secondsFor(4 * radius), .degrees = 30}};
    shop.add(face);
}

} // namespace

void buildWheels(Workshop& shop, Random& random) {
    constexpr std::array motifs = {addTarget, addCartwheel, addWindmill, addCog, addVortex, addMedal};
    // One motif for the first wheel and one for the rest read as a design.
    const int first = random.below(static_cast<int>(motifs.size()));
    const int second = random.chance(0.4) ? first : random.below(static_cast<int>(motifs.size()));
    Wheel wheel = {.folds = random.inRange(3, 7)};
    wheel.way = eitherWay(random);
    int motif = first;
    for (const Disc& disc : packDiscs(shop, 4, 0.4, random)) {
        Random own(random.next());
        wheel.disc = disc;
        motifs[disc.radius < 3 * shop.grain ? 0 : motif](shop, wheel, own);
        wheel.way = -wheel.way;
        motif = second;
    }
}

} // namespace brickyard::generation
