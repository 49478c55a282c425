#include "core/sim/pieces/part_sweep.hpp"

#include "core/base/trig.hpp"

// Conservative advancement, to second order. In a body's own frame a probe's path bends by at most a known amount, so
// from each look it is certain to touch nothing for some time. Near a surface those times close in on the touch as
// Newton's method does, and for a body that slides in a straight line the first is exact.

namespace brickyard {
namespace {

/// A piece that needs more looks a second than this is a blur.
constexpr double mostLooksPerSecond = 4000;
/// How far the path may bend from a straight line between two looks.
constexpr double slack = 6;

/// How long a gap that grows at `rate` must stay open, if that rate falls by at most `bend` a second.
double safeTime(double gap, double rate, double bend) {
    gap = std::max(gap, skin);
    return 2 * gap / (std::sqrt(rate * rate + 2 * bend * gap) - rate);
}

/// What holds between two looks at a body.
struct Pace {
    double bend = 0; ///< The most that the probe accelerates, in the body's frame.
    double window = never;
};

Pace paceOf(const Part& part, bool runs, double pathSpin, double speed, double radius) {
    // So that one look at a large piece takes in only a few of its cells.
    const Vec2 cell = part.figure.cellSize();
    const double stride = std::max(8 * std::min(cell.x, cell.y), 60.0);
    if (!runs)
        return {0, stride / speed};
    const Track::Bounds& most = part.track.bounds();
    const double spin = 2 * pi * (most.spin + pathSpin);
    const double closing = speed + most.speed;
    const double farthest = part.reach + radius + slack + stride;
    const double bend = most.acceleration + 2 * spin * closing + (spin * spin + 2 * pi * most.spinUp) * farthest;
    return {bend, std::min(std::sqrt(2 * slack / bend), stride / (closing + spin * part.reach))};
}

struct Span {
    double from;
    double until;
};

/// When a point is within a box. `perSpeed` is the inverse of its velocity.
Span spanIn(const Box& box, Vec2 point, Vec2 perSpeed) {
    const double left = (box.left - point.x) * perSpeed.x;
    const double right = (box.right - point.x) * perSpeed.x;
    const double top = (box.top - point.y) * perSpeed.y;
    const double bottom = (box.bottom - point.y) * perSpeed.y;
    return {std::max(std::min(left, right), std::min(top, bottom)),
            std::min(std::max(left, right), std::max(top, bottom))};
}

/// A trace of speed keeps NaN out of the sums.
Vec2 inverseOf(Vec2 velocity) {
    return {1 / (velocity.x + 1e-200), 1 / (velocity.y + 1e-200)};
}

/// A sector is not convex, so no one line keeps a probe from it. Its ends are; its arcs are met only between them.
double safeTimeToSector(const Sector& sector, Vec2 point, Vec2 velocity, double radius, double bend) {
    const double distance = length(point);
    const double outwards = dot(point, velocity);
    const double hole = sector.inner - radius;
    // Beside its ends a probe may be well within the band, and then only the ends and their sides hold it off.
    const bool between = sector.faces(point);
    double toBand = 0;
    if (2 * distance > sector.inner + sector.outer) {
        if (const double gap = distance - sector.outer - radius; gap > 0 || between)
            toBand = safeTime(gap, outwards / distance, bend);
    } else if (hole > 0 && (distance < hole || between)) {
        const double gap = (hole - distance * distance / hole) / 2;
        toBand = safeTime(gap, -outwards / hole, bend + dot(velocity, velocity) / hole);
    }
    if (sector.whole())
        return toBand;

    const auto toSide = [&](double gap, double rate) { return gap > 0 ? safeTime(gap, rate, bend) : 0; };
    const double first = toSide(cross(point, sector.from), cross(velocity, sector.from));
    const double second = toSide(cross(sector.to, point), cross(sector.to, velocity));
    double time = std::max(toBand, sector.turns > 0.5 ? std::min(first, second) : std::max(first, second));
    for (const Vec2 end : {sector.from, sector.to}) {
        const Gap gap = sector.gapToEnd(end, point);
        time = std::min(time, safeTime(gap.distance - radius, dot(gap.normal, velocity), bend));
    }
    return time;
}

class BodySweep {
public:
    BodySweep(const Body& body, const Probe& probe, Overlaps overlaps)
        : m_body(body), m_part(body.part), m_probe(probe), m_overlaps(overlaps), m_speed(length(probe.velocity)) {}

    Touch run(double time, double until) {
        const Track::Bounds most = m_body.clock.runs ? m_part.track.bounds() : Track::Bounds();
        const double around = m_part.reach + m_probe.radius;
        // Enough to get past a waypoint, however late in a game.
        const double leastStep = 1e-9 + until * 1e-15;
        while (time < until) {
            Course course = m_part.track.courseAt(m_body.copy, m_body.clock.at(time));
            if (!m_body.clock.runs)
                course = {.at = course.at, .turns = course.turns};
            const Vec2 offset = m_probe.at(time) - course.at;
            const Vec2 velocity = m_probe.velocity - course.velocity;
            double step = 0;
            if (dot(offset, offset) > (around + slack) * (around + slack)) {
                const double distance = length(offset);
                const double steady = safeTime(distance - around, dot(offset, velocity) / distance, most.acceleration);
                step = std::max(std::min(steady, course.steadyFor),
                                std::min((distance - around) / (m_speed + most.speed), course.jumpsIn));
            } else {
                step = lookAtCells(course, offset, velocity, until - time);
                if (m_touched) {
                    m_touch.time = time;
                    return m_touch;
                }
            }
            time += step + leastStep;
        }
        return {};
    }

private:
    /// Notes a touch, or else gives the time for which there can be none.
    double lookAtCells(const Course& course, Vec2 offset, Vec2 relative, double left) {
        if (course.pathSpin != m_pacedSpin) {
            m_pace = paceOf(m_part, m_body.clock.runs, course.pathSpin, m_speed, m_probe.radius);
            m_pacedSpin = course.pathSpin;
        }
        const Figure& figure = m_part.figure;
        const Pose pose = m_part.track.poseOf(course);
        const Vec2 point = pose.unturned(offset);
        const Vec2 velocity = pose.unturned(relative) + Vec2{point.y, -point.x} * (2 * pi * course.spin);
        double step = std::min({m_pace.window, course.steadyFor, left});
        const double margin = m_probe.radius + skin + m_pace.bend * step * step / 2;
        const Vec2 perSpeed = inverseOf(velocity);

        double nearest = skin;
        figure.forEachSolidIn(m_body.field, grown(boxOf(point, point + velocity * step), margin), [&](Cell cell) {
            const Span near = spanIn(grown(figure.boxOf(cell), margin), point, perSpeed);
            if (near.from > std::min(near.until, step) || near.until < 0)
                return;
            const Gap gap = figure.gapTo(cell, point);
            const double room = gap.distance - m_probe.radius;
            const double rate = dot(gap.normal, velocity);
            const bool inside = room < -(4 * skin + 0.05 * m_probe.radius);
            if (inside && m_overlaps == Overlaps::Ignore)
                return;
            if (room < nearest && (inside || rate < -1e-9)) {
                nearest = room;
                const Vec2 normal = pose.turned(gap.normal);
                m_touch = {0, cell, normal, dot(normal, m_probe.velocity) - rate, inside};
                m_touched = true;
            }
            const double safe =
                figure.shape() == PieceShape::Ring
                    ? safeTimeToSector(figure.sectorOf(cell), point, velocity, m_probe.radius, m_pace.bend)
                    : safeTime(room, rate, m_pace.bend);
            step = std::min(step, std::max(safe, near.from));
        });
        return step;
    }

    const Body& m_body;
    const Part& m_part;
    const Probe& m_probe;
    Overlaps m_overlaps;
    double m_speed;
    Pace m_pace;
    double m_pacedSpin = -1;
    Touch m_touch;
    bool m_touched = false;
};

bool isBlurNow(const Body& body) {
    return body.part.blur && body.clock.runs;
}

} // namespace

[[gnu::flatten]] Touch sweepBody(const Body& body, const Probe& probe, double until, Overlaps overlaps) {
    const Span near = spanIn(grown(body.part.swept, probe.radius + skin), probe.origin, inverseOf(probe.velocity));
    const double from = probe.start + std::max(near.from, 0.0);
    until = std::min(until, probe.start + near.until);
    if (from >= until || body.field.topRow() > body.field.bottomRow())
        return {};
    if (isBlurNow(body))
        return overlaps == Overlaps::Count ? Touch{.time = from, .inside = true} : Touch{};
    return BodySweep(body, probe, overlaps).run(from, until);
}

double depthIn(const Body& body, Vec2 center, double radius, double time) {
    if (grown(body.part.swept, radius + 2 * skin).squaredDistanceTo(center) > 0)
        return -never;
    if (isBlurNow(body))
        return never;
    const Vec2 point = body.poseAt(time).toOwn(center);
    double depth = -never;
    body.part.figure.forEachSolidIn(body.field, grown(boxOf(point, point), radius), [&](Cell cell) {
        depth = std::max(depth, radius - body.part.figure.gapTo(cell, point).distance);
    });
    return depth;
}

double fastestOf(const Body& body, double time) {
    const Track& track = body.part.track;
    const double spin = track.bounds().spin + track.courseAt(body.copy, body.clock.at(time)).pathSpin;
    return body.clock.runs ? track.bounds().speed + 2 * pi * spin * body.part.reach : 0;
}

bool isBlur(const Part& part) {
    const Track::Bounds& most = part.track.bounds();
    const double window = paceOf(part, true, most.meanPathSpin, 0, 0).window;
    return std::max(1 / window, most.changesPerSecond) > mostLooksPerSecond;
}

} // namespace brickyard
