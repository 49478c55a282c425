#include "core/base/trig.hpp"
#include "core/generate/moving/parts.hpp"

namespace brickyard::generation {
namespace {

/// Draws one level's orbits, which share their look.
class Orrery {
public:
    Orrery(Workshop& shop, Random& random)
        : m_shop(shop), m_bead(1.25 * shop.grain), m_period(random.inRange(6, 10)), m_lobes(random.inRange(3, 6)),
          m_way(eitherWay(random)), m_comets(random.chance(0.45)) {
        shop.shadesRuns = m_comets && random.chance(0.6);
    }

    /// Circles of beads around a sun.
    void addSystem(Disc disc, int layer) {
        double hole = disc.radius;
        for (; disc.radius >= 1.9 * m_bead; ++layer) {
            const double radius = disc.radius - m_bead / 2;
            addBeads(disc.at, circling(radius), 2 * pi * radius, layer);
            hole = 0.7 * (disc.radius - m_bead);
            disc.radius -= m_bead + m_shop.arena.lane;
        }
        addHub(m_shop, {disc.at, hole});
    }

    /// Ringed planets around a smaller system.
    void addPlanets(Disc disc) {
        const double size = std::max(1.5 * m_shop.grain, disc.radius / (m_lobes + 6) * 2.5);
        const double radius = disc.radius - size;
        const double within = radius - size - m_shop.arena.lane;
        if (within < m_bead / 2)
            return addSystem(disc, 0);
        const double band = grainWithin(m_shop, size);
        Blank ring = ringIn(m_shop, {disc.at, size}, {.folds = m_period % 2 + 1, .bands = timesIn(size, 2.6 * band)});
        Blank core(Disc{disc.at, 0.75 * (size - ring.piece.grid.rows() * band)});
        core.set({}, m_shop.run(1, 4).first);
        core.piece.motion = {circling(radius)};
        ring.piece.motion = {core.piece.motion[0], spinAt(m_shop, size, m_way)};
        ring.piece.copies = core.piece.copies =
            std::min(timesIn(5.6 * radius, 2 * size + m_shop.arena.lane, 2), m_lobes + 2);
        m_shop.add(ring);
        m_shop.add(core);
        addSystem({disc.at, within}, 1);
    }

    /// Beads that run round the petals of a flower.
    void addFlower(Disc disc) {
        const double depth = disc.radius * 0.6 / (m_lobes + 1);
        if (disc.radius < 4 * m_bead)
            return addSystem(disc, 0);
        const int count = 4 * m_lobes;
        std::vector<Vec2> points;
        for (int index = 0; index < count; ++index) {
            const double radius = disc.radius - m_bead / 2 - depth * (1 - directionAt(index / 4.0).x);
            points.push_back(directionAt(1.0 * index / count - 0.25) * radius);
        }
        addLoop(disc.at, std::move(points), 0);
        addSystem({disc.at, disc.radius - 2 * depth - m_bead - m_shop.arena.lane}, 1);
    }

    /// Ovals as large as the arena, one within another.
    void addOvals() {
        Vec2 half = m_shop.arena.half - Vec2{m_bead, m_bead} * 0.5;
        half.y = std::min(half.y, 0.8 * half.x);
        const double step = m_bead + 1.3 * m_shop.arena.lane;
        int layer = 0;
        for (; layer < 3 && half.y >= 1.8 * m_bead; ++layer) {
            std::vector<Vec2> points;
            for (int index = 0; index < 16; ++index) {
                const Vec2 round = directionAt(index / 16.0);
                points.push_back({half.x * round.x, half.y * round.y});
            }
            addLoop({}, std::move(points), layer);
            half = half - Vec2{step, step};
        }
        addSystem({{}, half.y + m_bead / 2}, layer);
    }

    /// A figure of eight round two systems.
    void addEight() {
        const Vec2 half = m_shop.arena.half - Vec2{m_bead, m_bead} * 0.5;
        const double radius = std::min(half.y, half.x / 2.2);
        const double apart = std::min(half.x - radius, 1.6 * radius);
        std::vector<Vec2> points;
        for (const int side : {-1, 1}) {
            points.push_back({});
            for (int eighth = -3; eighth <= 3; ++eighth) {
                const Vec2 round = directionAt(eighth / 9.0) * radius;
                points.push_back({side * (apart + round.x), round.y});
            }
        }
        addLoop({}, std::move(points), 0);
        for (const int side : {-1, 1})
            addSystem({{side * apart, 0}, 0.95 * radius - m_bead / 2 - m_shop.arena.lane}, 1);
    }

private:
    /// Each orbit runs against the last.
    int nextWay() { return m_way = -m_way; }

    Motion circling(double radius) {
        const double seconds = spinAt(m_shop, radius, nextWay()).seconds;
        return {.kind = MotionKind::Orbit, .seconds = seconds, .phase = 0.75, .radius = {radius, radius}};
    }

    void addBeads(Vec2 at, const Motion& motion, double way, int layer) {
        Train beads = {Blank(Disc{at, m_bead / 2}), way, m_period, layer, m_comets};
        beads.car.piece.motion = {motion};
        addTrain(m_shop, beads);
    }

    void addLoop(Vec2 at, std::vector<Vec2> points, int layer) {
        Motion loop = pathThrough(m_shop, std::move(points), PathEnd::Loop, nextWay());
        loop.smooth = true;
        addBeads(at, loop, lengthOf(loop), layer);
    }

    Workshop& m_shop;
    double m_bead; ///< Its diameter.
    int m_period;
    int m_lobes;
    int m_way;
    bool m_comets;
};

} // namespace

void buildOrbits(Workshop& shop, Random& random) {
    Orrery orrery(shop, random);
    const int motif = random.below(9);
    if (motif == 0)
        return orrery.addOvals();
    if (motif < 3 && shop.arena.half.x > 1.4 * shop.arena.half.y)
        return orrery.addEight();
    for (const Disc& disc : packDiscs(shop, 2, 0.8, random)) {
        if (motif < 4)
            orrery.addSystem(disc, 0);
        else if (motif < 7)
            orrery.addPlanets(disc);
        else
            orrery.addFlower(disc);
    }
}

} // namespace brickyard::generation
