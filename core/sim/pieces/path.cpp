#include "core/sim/pieces/path.hpp"

#include "core/base/trig.hpp"

#include <algorithm>

namespace brickyard {
namespace {

constexpr int partsOfLeg = 24;
/// A piece that faces along its path looks this far each way, so it takes a corner without a jerk.
constexpr double lookAhead = 8;

/// The line of a path, measured along its length.
class Line {
public:
    explicit Line(const Motion& path) : m_closed(path.end == PathEnd::Loop) {
        const int count = static_cast<int>(path.points.size());
        const auto point = [&](int index) {
            return path.points[m_closed ? (index + count) % count : std::clamp(index, 0, count - 1)];
        };
        extendTo(point(0));
        m_stops.push_back(0);
        for (int leg = 0; leg < (m_closed ? count : count - 1); ++leg) {
            if (path.smooth)
                curve(point(leg - 1), point(leg), point(leg + 1), point(leg + 2));
            extendTo(point(leg + 1));
            m_stops.push_back(m_distances.back());
        }
    }

    /// How far along each of the designer's points is.
    const std::vector<double>& stops() const { return m_stops; }

    Vec2 at(double distance) const {
        const double whole = m_distances.back();
        if (m_closed && (distance < 0 || distance > whole))
            distance += distance < 0 ? whole : -whole;
        distance = std::clamp(distance, 0.0, whole);
        const auto next = std::upper_bound(m_distances.begin(), m_distances.end(), distance) - m_distances.begin();
        if (next == std::ssize(m_points))
            return m_points.back();
        const double share = (distance - m_distances[next - 1]) / (m_distances[next] - m_distances[next - 1]);
        return m_points[next - 1] + (m_points[next] - m_points[next - 1]) * share;
    }

private:
    void extendTo(Vec2 point) {
        m_distances.push_back(m_points.empty() ? 0 : m_distances.back() + length(point - m_points.back()));
        m_points.push_back(point);
    }

    /// A cubic that leaves each point parallel to the line between its neighbours.
    void curve(Vec2 before, Vec2 from, Vec2 to, Vec2 after) {
        const double handle = length(to - from) * 0.38; // Four points on a circle then give that circle.
        const Vec2 first = from + unit(to - before) * handle;
        const Vec2 second = to - unit(after - from) * handle;
        for (int part = 1; part < partsOfLeg; ++part) {
            const double s = 1.0 * part / partsOfLeg;
            const double r = 1 - s;
            extendTo(from * (r * r * r) + first * (3 * r * r * s) + second * (3 * r * s * s) + to * (s * s * s));
        }
    }

    bool m_closed;
    std::vector<Vec2> m_points;
    std::vector<double> m_distances;
    std::vector<double> m_stops;
};

/// The angle of that direction that is nearest to `near`.
double turnsNear(Vec2 direction, double near) {
    return direction == Vec2{} ? near : near + fractionOf(turnsOf(direction) - near + 0.5) - 0.5;
}

} // namespace

std::vector<Waypoint> waypointsOf(const Motion& path) {
    const Line line(path);
    std::vector<double> stops = line.stops();
    const double route = stops.back() * (path.end == PathEnd::Bounce ? 2 : 1);
    if (path.end == PathEnd::Bounce)
        stops.insert(stops.end(), line.stops().rbegin() + 1, line.stops().rend());

    std::vector<Waypoint> waypoints;
    const auto reach = [&](double share, double distance) {
        const double before = waypoints.empty() ? 0 : waypoints.back().turns;
        const Vec2 heading = path.turn ? line.at(distance + lookAhead) - line.at(distance - lookAhead) : Vec2{};
        if (waypoints.empty() || (share > waypoints.back().share && share < 1))
            waypoints.push_back({share, line.at(distance), turnsNear(heading, before)});
        return Waypoint{1, line.at(distance), turnsNear(heading, before)};
    };
    // A caller of the library may give pauses that a file could not hold.
    const double pause = std::min(path.pause / std::max(std::abs(path.seconds), 1e-9), (1 - 1e-9) / path.visits());
    const double moving = 1 - pause * path.visits();
    const int parts = path.smooth || path.ease || path.turn ? partsOfLeg : 1;

    double share = 0;
    reach(0, 0);
    for (std::size_t leg = 1; leg < stops.size() && route > 0; ++leg) {
        const double span = stops[leg] - stops[leg - 1];
        const double lasts = moving * std::abs(span) / route;
        reach(share += pause, stops[leg - 1]);
        for (int part = 1; part <= parts; ++part) {
            const double s = 1.0 * part / parts;
            reach(share + lasts * s, stops[leg - 1] + span * (path.ease ? s * s * (3 - 2 * s) : s));
        }
        share += lasts;
    }
    waypoints.push_back(reach(1, stops.back()));
    return waypoints;
}

} // namespace brickyard
