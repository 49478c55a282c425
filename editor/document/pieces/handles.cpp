#include "editor/document/pieces/handles.hpp"

#include "core/base/trig.hpp"
#include "core/pack/limits.hpp"
#include "editor/document/pieces/shaping.hpp"

#include <algorithm>

namespace brickyard {
namespace {

constexpr double fineStep = 0.1;

/// Clockwise from straight up.
Vec2 ringDirection(double degrees) {
    return directionAt(degrees / 360 - 0.25);
}

void addFrameHandles(std::vector<Handle>& handles, const Piece& piece, const Figure& figure, const Pose& pose,
                     double reach) {
    const auto add = [&](HandleKind kind, Vec2 own, Vec2 side = {}) {
        handles.push_back({kind, pose.toBoard(own), side});
    };
    if (piece.shape == PieceShape::Ring) {
        const double inner = piece.radius - figure.cellSize().y * figure.rows();
        add(HandleKind::Turn, {0, -piece.radius - 3.5 * reach});
        add(HandleKind::Radius, ringDirection(piece.arc / 2) * (piece.radius + reach));
        add(HandleKind::Bands, ringDirection(piece.arc / 2) * std::max(inner - reach, 0.0));
        add(HandleKind::Arc, ringDirection(piece.arc) * (piece.radius + reach));
        return;
    }
    const Box frame = grown(figure.bounds(), reach);
    add(HandleKind::Turn, {0, frame.top - 2.5 * reach});
    for (const Vec2 side : {Vec2{-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}})
        add(side.x * side.y != 0 ? HandleKind::Corner : HandleKind::Side, {side.x * frame.right, side.y * frame.bottom},
            side);
}

/// Half way along each leg, as offsets.
std::vector<Vec2> legMiddlesOf(const Motion& path) {
    const int count = static_cast<int>(path.points.size());
    const int legs = path.end == PathEnd::Loop ? count : count - 1;
    const Motion once = {.points = path.points, .end = legs == count ? PathEnd::Loop : PathEnd::Wrap, .smooth = true};
    const std::vector<Waypoint> curve = path.smooth ? waypointsOf(once) : std::vector<Waypoint>();
    std::vector<Vec2> middles(legs);
    for (int leg = 0; leg < legs; ++leg) {
        // A curve has as many waypoints for each leg.
        middles[leg] = path.smooth ? curve[curve.size() * (2 * leg + 1) / (2 * legs)].offset
                                   : (path.points[leg] + path.points[(leg + 1) % count]) * 0.5;
    }
    return middles;
}

void addPathHandles(std::vector<Handle>& handles, const Piece& piece, int motion, double reach) {
    const Motion& path = piece.motion[motion];
    const int count = static_cast<int>(path.points.size());
    const std::vector<Vec2> middles = legMiddlesOf(path);
    for (int point = 0; point < count; ++point) {
        const Vec2 here = piece.at + path.points[point];
        const Vec2 next = piece.at + path.points[(point + 1) % count];
        handles.push_back({HandleKind::Point, here, {}, motion, point});
        if (point < std::ssize(middles) && length(next - here) > 4 * reach)
            handles.push_back({HandleKind::NewPoint, piece.at + middles[point], {}, motion, point + 1});
    }
}

void addOrbitHandles(std::vector<Handle>& handles, const Piece& piece, int motion) {
    // Away from where an orbit starts, and where a wheel does.
    const Vec2 radius = piece.motion[motion].radius;
    const bool alone = std::count_if(piece.motion.begin(), piece.motion.end(),
                                     [](const Motion& each) { return each.kind == MotionKind::Orbit; }) == 1;
    if (radius.x != 0 || alone)
        handles.push_back({HandleKind::Orbit, piece.at - Vec2{std::abs(radius.x), 0}, {-1, 0}, motion});
    if (radius.y != 0 || alone)
        handles.push_back({HandleKind::Orbit, piece.at + Vec2{0, std::abs(radius.y)}, {0, 1}, motion});
}

double snappedLength(double size, const Layout& layout, const Pointer& at) {
    return roundedTo(size, at.alt ? fineStep : std::max(1.0, std::round(layout.cellHeight / 4)));
}

void sizeFrame(Piece& piece, const Grip& grip, const Pointer& to, const Layout& layout) {
    // What turns would wobble if its centre moved.
    const bool fromCenter = to.ctrl || Track(piece).turns();
    const Vec2 side = grip.handle.side;
    const Vec2 pull = grip.pose.unturned(to.board - grip.from) * (fromCenter ? 2 : 1);
    const Vec2 cell = piece.cell.value_or(layout.cellSize());
    const Cell count = {piece.grid.columns(), piece.grid.rows()};
    Vec2 growth = {pull.x * side.x, pull.y * side.y};

    if (grip.handle.kind == HandleKind::Side) {
        const int step = fromCenter ? 2 : 1;
        const auto added = [step](double cells, int had) {
            return step * static_cast<int>(std::clamp(std::round(cells / step), std::ceil((1.0 - had) / step),
                                                      std::floor(1.0 * (limits::gridSide - had) / step)));
        };
        const Cell more = {added(growth.x / cell.x, count.column), added(growth.y / cell.y, count.row)};
        const auto before = [&](int cells, double way) { return fromCenter ? cells / 2 : (way < 0 ? cells : 0); };
        piece.grid = stretched(piece.grid, count.column + more.column, count.row + more.row,
                               {before(more.column, side.x), before(more.row, side.y)});
        growth = {more.column * cell.x, more.row * cell.y};
    } else {
        const auto sized = [&](double wanted, int cells, double levels) {
            const bool likeLevels = !to.alt && std::abs(wanted - levels) * cells < to.reach / 2;
            return likeLevels ? levels : std::max(roundedTo(wanted, to.alt ? fineStep : 1), 1.0);
        };
        Vec2 wanted = {sized(cell.x + growth.x / count.column, count.column, layout.cellWidth),
                       sized(cell.y + growth.y / count.row, count.row, layout.cellHeight)};
        if (to.shift)
            wanted.y = cell.y * wanted.x / cell.x;
        if (wanted != cell)
            piece.cell = wanted;
        growth = {(wanted.x - cell.x) * count.column, (wanted.y - cell.y) * count.row};
    }
    if (!fromCenter)
        piece.at = piece.at + grip.pose.turned({growth.x * side.x, growth.y * side.y}) * 0.5;
}

void sizeRing(Piece& piece, const Grip& grip, const Pointer& to, const Layout& layout) {
    const double outwards = length(to.board - grip.pose.at) - length(grip.from - grip.pose.at);
    const double band = piece.cell.value_or(layout.cellSize()).y;
    if (grip.handle.kind == HandleKind::Radius) {
        piece.radius = snappedLength(piece.radius + outwards, layout, to);
    } else if (grip.handle.kind == HandleKind::Arc) {
        const double degrees = 360 * fractionOf(degreesOf(grip.pose.toOwn(to.board)) / 360 + 0.25);
        const double arc = snappedAngle(degrees, to);
        piece.arc = arc < 5 ? 360 : arc;
    } else if (to.shift) {
        const double thickness = roundedTo(band - outwards / piece.grid.rows(), to.alt ? fineStep : 1);
        piece.cell = {piece.cell.value_or(layout.cellSize()).x,
                      std::min(std::max(thickness, 1.0), piece.radius / piece.grid.rows())};
    } else {
        const double most = std::clamp(std::floor(piece.radius / band + 1e-9), 1.0, 1.0 * limits::gridSide);
        const double rows = std::clamp(piece.grid.rows() - std::round(outwards / band), 1.0, most);
        piece.grid = stretched(piece.grid, piece.grid.columns(), static_cast<int>(rows));
    }
}

void sizeOrbit(Vec2& radius, const Grip& grip, const Pointer& to, const Layout& layout) {
    const bool across = grip.handle.side.x != 0;
    const double old = std::abs(across ? radius.x : radius.y);
    const double size = snappedLength(std::max(0.0, old + dot(to.board - grip.from, grip.handle.side)), layout, to);
    const bool staysRound = (std::abs(radius.x) == std::abs(radius.y)) != to.shift;
    if (across || staysRound)
        radius.x = std::copysign(size, radius.x) + 0.0;
    if (!across || staysRound)
        radius.y = std::copysign(size, radius.y) + 0.0;
}

/// Where a point ends that moves with the pointer. With Shift it keeps to one axis.
Vec2 carried(Vec2 point, Vec2 from, const Pointer& to, const Layout& layout) {
    const Vec2 pull = to.board - from;
    const Vec2 moved = snappedPoint(point + pull, layout, to);
    if (!to.shift)
        return moved;
    return std::abs(pull.x) > std::abs(pull.y) ? Vec2{moved.x, point.y} : Vec2{point.x, moved.y};
}

} // namespace

std::vector<Handle> handlesOf(const Edit& edit, GridPlace place, double reach, bool onlyPaths) {
    std::vector<Handle> handles;
    if (place.piece < 0)
        return handles;
    const Piece& piece = edit.level().pieces[place.piece];
    const Pose pose = edit.arrangement().poseOf(place);
    for (int motion = 0; motion < std::ssize(piece.motion); ++motion) {
        if (piece.motion[motion].kind == MotionKind::Path)
            addPathHandles(handles, piece, motion, reach);
        else if (piece.motion[motion].kind == MotionKind::Orbit && !onlyPaths)
            addOrbitHandles(handles, piece, motion);
    }
    if (onlyPaths)
        return handles;
    // The middle of the piece is for moving it. The path tool reaches a point that lies there.
    std::erase_if(handles, [&](const Handle& handle) { return length(handle.at - pose.at) < reach; });
    addFrameHandles(handles, piece, edit.arrangement().figureOf(place.piece), pose, reach);
    return handles;
}

std::optional<Handle> handleAt(const std::vector<Handle>& handles, const Pointer& at) {
    const auto nearest = std::min_element(handles.begin(), handles.end(), [&](const Handle& a, const Handle& b) {
        return length(a.at - at.board) < length(b.at - at.board);
    });
    return nearest != handles.end() && length(nearest->at - at.board) < at.reach ? std::optional(*nearest)
                                                                                 : std::nullopt;
}

std::string_view adviceFor(HandleKind kind) {
    switch (kind) {
    case HandleKind::Body:
        return "Drag: move · Shift: level or upright · Ctrl: copy · Alt: no snapping · Shift+click: pick several";
    case HandleKind::Turn: return "Drag: turn, in steps of 15° · Alt: no snapping";
    case HandleKind::Corner:
        return "Drag: size the cells · Shift: in proportion · Ctrl: from the centre · Alt: no snapping";
    case HandleKind::Side: return "Drag: more or fewer bricks · Ctrl: on both sides";
    case HandleKind::Radius: return "Drag: the ring's radius · Alt: no snapping";
    case HandleKind::Bands: return "Drag: more or fewer bands · Shift: thicker or thinner ones";
    case HandleKind::Arc: return "Drag: open or close the ring · Alt: no snapping";
    case HandleKind::Orbit: return "Drag: the orbit's radius · Shift: oval or round · Alt: no snapping";
    case HandleKind::Point: return "Drag: move the point · Right button: remove it · Alt: no snapping";
    case HandleKind::NewPoint: break;
    }
    return "Drag: add a point here";
}

Vec2 snappedPoint(Vec2 point, const Layout& layout, const Pointer& at) {
    if (at.alt)
        return roundedTo(point, fineStep);
    const auto snap = [&](double place, double start, double cell, double middle) {
        const double onGrid = start + std::round((place - start) / (cell / 2)) * (cell / 2);
        const bool middleNearer = std::abs(place - middle) < std::max(at.reach / 2, std::abs(place - onGrid));
        return middleNearer ? middle : onGrid;
    };
    return {snap(point.x, 0, layout.cellWidth, layout.width / 2),
            snap(point.y, layout.gridTop, layout.cellHeight, layout.height / 2)};
}

double snappedAngle(double degrees, const Pointer& at) {
    return roundedTo(degrees, at.alt ? fineStep : 15);
}

double degreesOf(Vec2 direction) {
    return std::atan2(direction.y, direction.x) * 180 / pi;
}

Piece Grip::draggedTo(const Pointer& to, const Layout& layout) const {
    Piece result = piece;
    switch (handle.kind) {
    case HandleKind::Body: result.at = carried(piece.at, from, to, layout); break;
    case HandleKind::Turn:
        result.angle =
            snappedAngle(plainAngle(piece.angle + degreesOf(to.board - pose.at) - degreesOf(from - pose.at)), to);
        break;
    case HandleKind::Corner:
    case HandleKind::Side: sizeFrame(result, *this, to, layout); break;
    case HandleKind::Radius:
    case HandleKind::Bands:
    case HandleKind::Arc: sizeRing(result, *this, to, layout); break;
    case HandleKind::Orbit: sizeOrbit(result.motion[handle.motion].radius, *this, to, layout); break;
    case HandleKind::Point:
    case HandleKind::NewPoint:
        result.motion[handle.motion].points[handle.point] =
            roundedTo(carried(handle.at, from, to, layout) - piece.at, 0.01);
        break;
    }
    return keptValid(std::move(result), layout);
}

} // namespace brickyard
