#include "tests/core/pieces/referee.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace brickyard::test {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

Vec2 alongPath(const Motion& path, double periods) {
    std::vector<Vec2> route = path.points;
    if (path.end == PathEnd::Bounce)
        route.insert(route.end(), path.points.rbegin() + 1, path.points.rend());
    if (path.end == PathEnd::Loop)
        route.push_back(route.front());
    const std::size_t pauses = route.size() - (path.end == PathEnd::Bounce || path.end == PathEnd::Loop ? 1 : 0);
    double whole = 0;
    for (std::size_t leg = 1; leg < route.size(); ++leg)
        whole += length(route[leg] - route[leg - 1]);
    const double period = std::abs(path.seconds);
    const double speed = whole / (period - path.pause * static_cast<double>(pauses));
    double left = period * (path.end == PathEnd::Stop ? std::clamp(periods, 0.0, 1.0) : periods - std::floor(periods));
    for (std::size_t leg = 1; leg < route.size(); ++leg) {
        left = std::max(left - path.pause, 0.0);
        const double lasts = length(route[leg] - route[leg - 1]) / speed;
        if (left < lasts)
            return route[leg - 1] + (route[leg] - route[leg - 1]) * (left / lasts);
        left -= lasts;
    }
    return route.back();
}

double distanceToSector(Vec2 point, double inner, double outer, double from, double span) {
    const double past = std::fmod(std::atan2(point.x, -point.y) - from + 2 * fullTurn, fullTurn);
    const double radius = length(point);
    if (past <= span)
        return std::max({inner - radius, radius - outer, 0.0});
    const double angle = std::min(past - span, fullTurn - past);
    const double along = radius * std::cos(angle);
    return std::hypot(along - std::clamp(along, inner, outer), radius * std::sin(angle));
}

} // namespace

std::optional<std::pair<Vec2, double>> centerAndDegrees(const Piece& piece, int copy, double clock) {
    Vec2 center = piece.at;
    double degrees = piece.angle;
    for (const Motion& motion : piece.motion) {
        const double u = motion.phase + 1.0 * copy / piece.copies + clock / motion.seconds;
        if (motion.smooth || motion.ease || motion.turn)
            return std::nullopt;
        if (motion.kind == MotionKind::Spin)
            degrees += 360 * u;
        else if (motion.kind == MotionKind::Swing)
            degrees += motion.degrees * std::sin(fullTurn * u);
        else if (motion.kind == MotionKind::Orbit)
            center = center + Vec2{motion.radius.x * std::cos(fullTurn * u), motion.radius.y * std::sin(fullTurn * u)};
        else
            center = center + alongPath(motion, u);
    }
    return std::pair(center, degrees);
}

PieceReferee::PieceReferee(const Stage& stage) : m_stage(stage) {
    for (int grid = 0; grid < stage.gridCount(); ++grid) {
        const BrickGrid& bricks = stage.gridOf(grid);
        m_solid.emplace_back((bricks.rows() + 1) * bricks.columns());
        bricks.forEachBrick([&](Cell cell, const Brick& brick) {
            m_solid[grid][bricks.indexOf(cell)] = isSolid(brick.kind) && !brick.open;
        });
    }
}

void PieceReferee::onEvent(const Event& event) {
    if (isBallEvent(event.type))
        return judgeBall(event);
    const bool changesCell =
        event.type == EventType::Break || event.type == EventType::Grow || event.type == EventType::Gate;
    if (!changesCell && event.type != EventType::Channel)
        return;
    // Every path up to now ran through the level as it was before this change.
    for (auto& [id, flight] : m_flights)
        flyTo(flight, event.time);
    if (changesCell) {
        m_solid[event.cell.grid][m_stage.gridOf(event.cell.grid).indexOf(event.cell)] =
            event.type == EventType::Grow || (event.type == EventType::Gate && !event.on);
        return;
    }
    Timer& timer = m_timers[event.channel - 1];
    require(event.on == (timer.since < 0), "a channel was set to what it was", event.time);
    timer = event.on ? Timer{timer.banked, event.time} : Timer{timer.banked + event.time - timer.since};
}

void PieceReferee::require(bool holds, const char* law, double time) {
    if (!holds && fault.empty())
        fault = fmt::format("{} at {} s", law, time);
}

void PieceReferee::judgeBall(const Event& event) {
    const Layout& layout = m_stage.layout;
    const double edge = layout.ballRadius - 1e-6;
    require(event.position.x >= edge && event.position.x <= layout.width - edge && event.position.y >= edge &&
                event.position.y <= layout.height + 1e-6,
            "a ball left the board", event.time);
    Flight& flight = m_flights[event.ball];
    const bool held = event.velocity == Vec2{};
    if (event.type != EventType::Launch && !held) {
        flyTo(flight, event.time);
        const Vec2 arrived = event.type == EventType::Portal ? event.from : event.position;
        require(length(flight.position - arrived) < 1e-5, "a ball jumped", event.time);
        if (event.type != EventType::Steer)
            require(std::abs(length(event.velocity) / length(flight.velocity) - 1) < 1e-7, "a bounce changed speed",
                    event.time);
    }
    if (event.type == EventType::Brick || event.type == EventType::Portal) {
        const bool portal = event.type == EventType::Portal;
        const double distance = distanceTo(event.cell, inFrameOf(event.cell.grid, flight.position, event.time));
        require(std::abs(distance - (portal ? 0 : layout.ballRadius)) < 0.06 * layout.ballRadius,
                "a ball met a brick that it did not touch", event.time);
        require(portal || flight.slipping.count(event.cell.grid) == 0 || distance > 0.9 * layout.ballRadius,
                "a ball harmed a piece that it slipped through", event.time);
        contacts += portal ? 0 : 1;
    }
    if (event.type == EventType::Slip) {
        ++slips;
        flight.slipping.insert(event.cell.grid);
    }
    const bool idle =
        event.type == EventType::Portal || (event.type == EventType::Brick && event.hp == Event::unbreakable);
    if (idle)
        require(event.time - flight.usefulAt <= m_stage.rules.ballStallSeconds + 60, "a ball was stuck", event.time);
    else if (event.type != EventType::Wall && event.type != EventType::Steer && event.type != EventType::Slip)
        flight.usefulAt = event.time;
    flight.position = event.position;
    flight.velocity = event.velocity;
    flight.time = event.time;
    if (held || event.type == EventType::BallLost)
        m_flights.erase(event.ball);
}

/// In steps too short for the ball to pass through a brick.
void PieceReferee::flyTo(Flight& flight, double time) {
    const double radius = m_stage.layout.ballRadius;
    const double seconds = time - flight.time;
    const int steps =
        seconds > 0 ? 1 + static_cast<int>(seconds * std::max(length(flight.velocity) / radius, 120.0)) : 0;
    for (int index = 0; index < steps; ++index) {
        const double after = seconds * (index + 0.5) / steps;
        const Vec2 position = flight.position + flight.velocity * after;
        for (int grid = 0; grid < m_stage.gridCount(); ++grid) {
            const double distance = distanceToGrid(grid, position, flight.time + after);
            if (flight.slipping.count(grid) == 0)
                require(distance > 0.94 * radius, "a ball was in a brick", flight.time + after);
            else if (distance > 3 * radius && !m_stage.partOf(grid).blur)
                flight.slipping.erase(grid);
        }
    }
    flight.position = flight.position + flight.velocity * seconds;
    flight.time = time;
}

Vec2 PieceReferee::inFrameOf(int grid, Vec2 point, double time) const {
    if (grid == 0)
        return point;
    const GridPlace place = placeOfGrid(m_stage.pieces, grid);
    const Piece& piece = m_stage.pieces[place.piece];
    if (piece.whileChannel != 0) {
        const Timer& timer = m_timers[piece.whileChannel - 1];
        time = timer.banked + (timer.since < 0 ? 0 : time - timer.since);
    }
    const auto placed = centerAndDegrees(piece, place.copy, time);
    if (!placed)
        return m_stage.partOf(grid).track.poseAt(place.copy, time).toOwn(point);
    const double angle = placed->second / 360 * fullTurn;
    const Vec2 off = point - placed->first;
    return {off.x * std::cos(angle) + off.y * std::sin(angle), off.y * std::cos(angle) - off.x * std::sin(angle)};
}

double PieceReferee::distanceTo(BrickId brick, Vec2 own) const {
    const Layout& layout = m_stage.layout;
    if (brick.grid == 0)
        return std::sqrt(layout.cellBox(brick).squaredDistanceTo(own));
    const Piece& piece = m_stage.pieces[placeOfGrid(m_stage.pieces, brick.grid).piece];
    const Vec2 size = piece.cell.value_or(Vec2{layout.cellWidth, layout.cellHeight});
    if (piece.shape == PieceShape::Ring) {
        const double span = piece.arc / 360 * fullTurn / piece.grid.columns();
        const double outer = piece.radius - brick.row * size.y;
        return distanceToSector(own, outer - size.y, outer, span * brick.column, span);
    }
    const Vec2 off = own - Vec2{(brick.column + 0.5 - piece.grid.columns() / 2.0) * size.x,
                                (brick.row + 0.5 - piece.grid.rows() / 2.0) * size.y};
    if (piece.shape == PieceShape::Round)
        return std::max(length(off) - std::min(size.x, size.y) / 2, 0.0);
    return std::hypot(std::max(std::abs(off.x) - size.x / 2, 0.0), std::max(std::abs(off.y) - size.y / 2, 0.0));
}

double PieceReferee::distanceToGrid(int grid, Vec2 point, double time) const {
    const Vec2 own = inFrameOf(grid, point, time);
    const int columns = m_stage.gridOf(grid).columns();
    double nearest = never;
    for (int index = 0; index < std::ssize(m_solid[grid]); ++index) {
        if (m_solid[grid][index])
            nearest = std::min(nearest, distanceTo({index % columns, index / columns, grid}, own));
    }
    return nearest;
}

} // namespace brickyard::test
