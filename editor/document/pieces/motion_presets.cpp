#include "editor/document/pieces/motion_presets.hpp"

#include "core/base/trig.hpp"
#include "core/sim/pieces/part.hpp"
#include "editor/document/icons.hpp"

namespace brickyard {
namespace {

/// From its centre, however it is turned. Even an empty piece takes some room.
double reachOf(const Piece& piece, const Layout& layout) {
    return std::max(Part(piece, layout).reach, layout.ballRadius);
}

void shrink(Piece& piece, double factor, const Layout& layout) {
    if (factor >= 1)
        return;
    const auto less = [factor](double value) { return std::trunc(value * factor * 100) / 100; };
    const auto smaller = [&](Vec2 size) { return Vec2{less(size.x), less(size.y)}; };
    piece.cell = smaller(piece.cell.value_or(layout.cellSize()));
    piece.radius = less(piece.radius);
    for (Motion& motion : piece.motion) {
        motion.radius = smaller(motion.radius);
        std::transform(motion.points.begin(), motion.points.end(), motion.points.begin(), smaller);
    }
}

void givePatrol(Piece& piece, const Layout& layout) {
    const Box body = Part(piece, layout).swept;
    const Box room = roomForPieces(layout);
    // One that nearly spans the board goes up and down.
    const bool across = body.width() < room.width() * 0.85;
    const double drop = std::max(std::min(room.height() / 4, room.height() - body.height()), room.height() / 8);
    const Vec2 first = across ? Vec2{std::ceil(room.left - body.left) + 0.0, 0} : Vec2{};
    const Vec2 last = across ? Vec2{std::floor(room.right - body.right), 0} : Vec2{0, std::floor(drop)};
    const double way = length(last - first);
    piece.motion = {{.kind = MotionKind::Path,
                     .seconds = easyPeriod(2 * way),
                     .phase = roundedTo(std::clamp(-first.x / way, 0.0, 1.0) / 2, 0.001),
                     .points = {first, last}}};
}

void giveWheel(Piece& piece, const Layout& layout) {
    const double reach = reachOf(piece, layout);
    if (piece.shape == PieceShape::Ring || reach > layout.width / 7) {
        piece.motion = {{.kind = MotionKind::Spin, .seconds = easyPeriod(2 * pi * reach)}};
        return;
    }
    // A small piece becomes one of a circle of them, and starts at the top.
    const double radius = std::round(std::max(2.2 * reach, layout.width / 5));
    const double seconds = easyPeriod(2 * pi * radius);
    piece.copies = std::clamp(static_cast<int>(2 * pi * radius / (2.3 * reach)), 3, 8);
    piece.at.y += radius;
    piece.motion = {{.kind = MotionKind::Orbit, .seconds = seconds, .phase = -0.25, .radius = {radius, radius}},
                    {.kind = MotionKind::Spin, .seconds = seconds}};
}

void givePendulum(Piece& piece, const Layout& layout) {
    constexpr double seconds = 4;
    constexpr double degrees = 30;
    // Near a wall its swing is shorter, so that it can stay where it was drawn.
    const double toWall = std::min(piece.at.x, layout.width - piece.at.x);
    const double side = std::floor(std::min(layout.width / 4, toWall - reachOf(piece, layout) - 2));
    piece.motion = {{.kind = MotionKind::Swing, .seconds = seconds, .degrees = -degrees}};
    if (side < layout.width / 16)
        return;
    // It goes to and fro once, and dips twice, as if it hung from a cord.
    const double dip = std::round(side * std::tan(radians(degrees / 2)) / 2);
    piece.at.y -= dip;
    piece.motion.push_back({.kind = MotionKind::Orbit, .seconds = seconds, .phase = -0.25, .radius = {side, 0}});
    piece.motion.push_back({.kind = MotionKind::Orbit, .seconds = seconds / 2, .phase = 0.25, .radius = {0, dip}});
}

void giveConveyor(Piece& piece, const Layout& layout) {
    // It jumps back while it is out of sight.
    const Box body = Part(piece, layout).swept;
    const double first = std::floor(-body.right);
    const double last = std::ceil(layout.width - body.left);
    piece.copies = std::clamp(static_cast<int>((last - first) / (body.width() + 5 * layout.ballRadius)), 1, 12);
    piece.motion = {{.kind = MotionKind::Path,
                     .seconds = easyPeriod(last - first),
                     .phase = roundedTo(-first / (last - first), 0.001),
                     .points = {{first, 0}, {last, 0}},
                     .end = PathEnd::Wrap}};
}

void giveTrain(Piece& piece, const Layout& layout) {
    const Box room = roomForPieces(layout);
    piece.angle = 0;
    shrink(piece, std::min(room.width(), room.height()) / 6 / reachOf(piece, layout), layout);
    const double reach = reachOf(piece, layout);
    const double wide = std::floor(room.width() / 2 - reach - 2);
    const double high = std::floor(std::min(wide * 0.7, room.height() / 2 - reach - 2));
    Motion loop = {.kind = MotionKind::Path,
                   .points = {{}, {wide, high}, {0, 2 * high}, {-wide, high}},
                   .end = PathEnd::Loop,
                   .smooth = true,
                   .turn = true};
    loop.seconds = easyPeriod(routeOf(loop));
    piece.copies = std::clamp(static_cast<int>(routeOf(loop) / (2 * reach + 2 * layout.ballRadius)), 2, 12);
    piece.at.x = layout.width / 2;
    piece.motion = {loop};
}

constexpr MotionPreset presetTable[] = {
    {"patrol", "Patrol", icon::patrol, "From wall to wall and back.", givePatrol},
    {"wheel", "Wheel", icon::wheel, "A ring or a large piece turns. A small one becomes a circle of copies.",
     giveWheel},
    {"pendulum", "Pendulum", icon::pendulum, "It swings as if it hung from a cord.", givePendulum},
    {"conveyor", "Conveyor", icon::conveyor, "Copies come in at the left, and leave at the right.", giveConveyor, true},
    {"train", "Train", icon::train, "Copies follow each other round a loop.", giveTrain},
};

} // namespace

const std::span<const MotionPreset> motionPresets = presetTable;

Box roomForPieces(const Layout& layout) {
    return {0, 0, layout.width, std::min(layout.paddleTop * 0.8, layout.paddleTop - 2 * layout.roomToServe())};
}

Piece withPreset(Piece piece, const MotionPreset& preset, const Layout& layout) {
    piece.motion.clear();
    piece.copies = 1;
    const Box room = roomForPieces(layout);
    const auto shrinkToFit = [&](bool anyWidth) {
        const Box swept = Part(piece, layout).swept;
        const double excess = std::max(anyWidth ? 0 : swept.width() / room.width(), swept.height() / room.height());
        if (excess > 1 + 1e-9)
            shrink(piece, 0.99 / excess, layout);
    };
    shrinkToFit(false);
    preset.give(piece, layout);
    shrinkToFit(preset.leavesBoard);

    const Box swept = Part(piece, layout).swept;
    if (!preset.leavesBoard)
        piece.at.x += std::max(0.0, room.left - swept.left) - std::max(0.0, swept.right - room.right);
    piece.at.y += std::max(0.0, room.top - swept.top) - std::max(0.0, swept.bottom - room.bottom);
    return keptValid(std::move(piece), layout);
}

std::string_view noticeOfFitting(const Piece& before, const Piece& after, const Layout& layout) {
    // A phase is rounded, which moves the start a little.
    constexpr double unseen = 2;
    const Vec2 start = Track(after).poseAt(0, 0).at;
    const bool moved = length(start - before.at) > unseen && length(start - Track(before).poseAt(0, 0).at) > unseen;
    if (after.cell.value_or(layout.cellSize()) == before.cell.value_or(layout.cellSize()))
        return moved ? "The piece has shifted, to fit the board as it moves." : "";
    return moved ? "The piece has shifted and is smaller now, to fit the board as it moves."
                 : "The piece is smaller now, to fit the board as it moves.";
}

} // namespace brickyard
