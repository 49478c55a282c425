#include "core/sim/pieces/track.hpp"

#include "core/base/trig.hpp"

#include <algorithm>

namespace brickyard {
namespace {

/// Below this the number of periods in a long game would not fit a whole number.
constexpr double shortestPeriod = 1e-9;

void widen(Box& box, const Box& by) {
    box = {box.left + by.left, box.top + by.top, box.right + by.right, box.bottom + by.bottom};
}

} // namespace

Track::Track(Vec2 at, double degrees) : m_at(at), m_turns(degrees / 360), m_across(directionAt(m_turns)) {
    m_bounds.centers = boxOf(at, at);
}

Track::Track(const Piece& piece) : Track(piece.at, piece.angle) {
    m_perCopy = 1.0 / piece.copies;
    for (const Motion& motion : piece.motion)
        add(motion);
    m_across = directionAt(courseAt(0, 0).turns);
}

void Track::add(const Motion& motion) {
    const double period = std::copysign(std::max(std::abs(motion.seconds), shortestPeriod), motion.seconds);
    Term term = {motion.kind, motion.end, 1 / period, motion.phase};
    const double pace = 2 * pi / std::abs(period);
    switch (motion.kind) {
    case MotionKind::Spin: m_bounds.spin += std::abs(term.rate); break;
    case MotionKind::Swing:
        term.size.x = motion.degrees / 360;
        m_bounds.spin += std::abs(term.size.x) * pace;
        m_bounds.spinUp += std::abs(term.size.x) * pace * pace;
        break;
    case MotionKind::Orbit: {
        term.size = motion.radius;
        const Box around = boxOf(motion.radius * -1, motion.radius);
        widen(m_bounds.centers, around);
        m_bounds.speed += std::max(around.right, around.bottom) * pace;
        m_bounds.acceleration += std::max(around.right, around.bottom) * pace * pace;
        break;
    }
    case MotionKind::Path:
        if (motion.points.size() < 2)
            return;
        term.waypoints = waypointsOf(motion);
        boundPath(term);
        break;
    }
    m_terms.push_back(std::move(term));
}

void Track::boundPath(const Term& path) {
    const double rate = std::abs(path.rate);
    Box offsets = boxOf(path.waypoints[0].offset, path.waypoints[0].offset);
    double speed = 0;
    for (std::size_t index = 1; index < path.waypoints.size(); ++index) {
        const Waypoint& from = path.waypoints[index - 1];
        const Waypoint& to = path.waypoints[index];
        offsets = joined(offsets, boxOf(to.offset, to.offset));
        speed = std::max(speed, length(to.offset - from.offset) / (to.share - from.share));
        m_bounds.meanPathSpin += std::abs(to.turns - from.turns) * rate;
        m_bounds.changesPerSecond += rate;
    }
    widen(m_bounds.centers, offsets);
    m_bounds.speed += speed * rate;
}

Course Track::courseAt(int copy, double clock) const {
    Course course = {.at = m_at, .turns = m_turns};
    for (const Term& term : m_terms) {
        const double periods = term.phase + copy * m_perCopy + clock * term.rate;
        if (term.kind == MotionKind::Spin) {
            course.turns += periods;
            course.spin += term.rate;
        } else if (term.kind == MotionKind::Path) {
            followPath(term, periods, course);
        } else if (const Vec2 round = directionAt(periods); term.kind == MotionKind::Swing) {
            course.turns += term.size.x * round.y;
            course.spin += term.size.x * round.x * (2 * pi * term.rate);
        } else {
            course.at = course.at + Vec2{term.size.x * round.x, term.size.y * round.y};
            course.velocity =
                course.velocity + Vec2{-term.size.x * round.y, term.size.y * round.x} * (2 * pi * term.rate);
        }
    }
    return course;
}

void Track::followPath(const Term& path, double periods, Course& course) {
    const std::vector<Waypoint>& waypoints = path.waypoints;
    const bool forwards = path.rate > 0;
    if (path.end == PathEnd::Stop && (periods < 0 || periods >= 1)) {
        const Waypoint& rest = periods < 0 ? waypoints.front() : waypoints.back();
        course.at = course.at + rest.offset;
        course.turns += rest.turns;
        if ((periods < 0) == forwards)
            course.steadyFor = std::min(course.steadyFor, (rest.share - periods) / path.rate);
        return;
    }
    const double share = fractionOf(periods);
    const auto to = std::upper_bound(waypoints.begin() + 1, waypoints.end() - 1, share,
                                     [](double wanted, const Waypoint& each) { return wanted < each.share; });
    const Waypoint& from = *(to - 1);
    const double perShare = 1 / (to->share - from.share);
    const double along = (share - from.share) * perShare;
    course.at = course.at + from.offset + (to->offset - from.offset) * along;
    course.velocity = course.velocity + (to->offset - from.offset) * (perShare * path.rate);
    course.turns += from.turns + (to->turns - from.turns) * along;
    const double spin = (to->turns - from.turns) * perShare * path.rate;
    course.spin += spin;
    course.pathSpin += std::abs(spin);
    course.steadyFor = std::min(course.steadyFor, ((forwards ? to->share : from.share) - share) / path.rate);
    if (path.end == PathEnd::Wrap)
        course.jumpsIn = std::min(course.jumpsIn, ((forwards ? 1 : 0) - share) / path.rate);
}

Pose Track::poseOf(const Course& course) const {
    return {course.at, turns() ? directionAt(course.turns) : m_across};
}

} // namespace brickyard
