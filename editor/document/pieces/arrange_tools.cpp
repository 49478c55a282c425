#include "editor/document/pieces/piece_tools.hpp"

#include "editor/document/pieces/shaping.hpp"

namespace brickyard {
namespace {

std::string_view undoLabelFor(HandleKind kind) {
    switch (kind) {
    case HandleKind::Body: return "Move Piece";
    case HandleKind::Turn: return "Turn Piece";
    case HandleKind::Orbit: return "Size Orbit";
    case HandleKind::Point:
    case HandleKind::NewPoint: return "Change Path";
    default: return "Size Piece";
    }
}

/// Changes a path's points or its end, and its period with them, so that the piece keeps its speed.
void reroute(Edit& edit, int motion, const std::function<void(Motion&)>& change) {
    Piece piece = edit.level().pieces[edit.piece()];
    Motion& path = piece.motion[motion];
    const double route = routeOf(path);
    const double moving = std::abs(path.seconds) - path.pause * path.visits();
    change(path);
    const double seconds = route > 0 ? moving * routeOf(path) / route : easyPeriod(routeOf(path));
    path.seconds = std::copysign(roundedTo(std::max(seconds, 0.5) + path.pause * path.visits(), 0.1), path.seconds);
    edit.setPiece(keptValid(std::move(piece), edit.arrangement().layout()));
}

/// The path stays where it is on the board.
void moveToStartOfPath(Edit& edit, int motion) {
    Piece piece = edit.level().pieces[edit.piece()];
    const Vec2 start = piece.motion[motion].points[0];
    piece.at = piece.at + start;
    for (Vec2& point : piece.motion[motion].points)
        point = roundedTo(point - start, 0.01);
    edit.setPiece(keptValid(std::move(piece), edit.arrangement().layout()));
}

} // namespace

int lastPathOf(const Piece& piece) {
    int motion = static_cast<int>(piece.motion.size()) - 1;
    while (motion >= 0 && piece.motion[motion].kind != MotionKind::Path)
        --motion;
    return motion;
}

LoopClick loopClickOn(const Motion& path, int point) {
    const bool loops = path.end == PathEnd::Loop;
    if (point == 0 && path.points.size() >= 3)
        return loops ? LoopClick::Opens : LoopClick::Closes;
    const bool firstPlaced = point == 1 && path.points[0] == Vec2{};
    return firstPlaced && !loops && path.points.size() >= 4 ? LoopClick::ClosesWithoutStart : LoopClick::Nothing;
}

std::string_view loopAdviceFor(const Piece& piece, const Handle& handle) {
    if (handle.kind != HandleKind::Point || handle.motion >= std::ssize(piece.motion))
        return {};
    switch (loopClickOn(piece.motion[handle.motion], handle.point)) {
    case LoopClick::Opens: return "Click: open the loop · Drag: move the start";
    case LoopClick::Closes: return "Click: close the loop through the start · Drag: move the start";
    case LoopClick::ClosesWithoutStart: return "Click: close the loop here, and start the piece here · Drag: move";
    case LoopClick::Nothing: break;
    }
    return {};
}

std::optional<GridPlace> ArrangeTool::aim(const Edit& edit, const Pointer& at, GridPlace held) const {
    if (handleAt(handlesOf(edit, held, at.reach, false), at))
        return held;
    return pieceUnder(edit.level(), edit.arrangement(), at.board, held.piece).value_or(GridPlace());
}

void ArrangeTool::press(Edit& edit, Pointer at) {
    letGo();
    if (edit.piece() < 0)
        return;
    // A piece that this very press has picked showed no handles yet.
    const bool wasHeld = at.place == at.held;
    take(edit, (wasHeld ? handleAt(handlesOf(edit, at.place, at.reach, false), at) : std::nullopt).value_or(Handle()),
         at);
}

void ArrangeTool::letGo() {
    m_grip.reset();
    m_moved = false;
}

void ArrangeTool::take(Edit& edit, const Handle& handle, const Pointer& at) {
    m_copies = handle.kind == HandleKind::Body && at.ctrl;
    m_label = m_copies ? "Copy Piece" : undoLabelFor(handle.kind);
    if (at.secondary) {
        if (handle.kind == HandleKind::Point)
            reroute(edit, handle.motion, [&](Motion& path) { path.points.erase(path.points.begin() + handle.point); });
        return;
    }
    if (handle.kind == HandleKind::NewPoint) {
        const Vec2 offset = roundedTo(handle.at - edit.level().pieces[edit.piece()].at, 0.01);
        reroute(edit, handle.motion,
                [&](Motion& path) { path.points.insert(path.points.begin() + handle.point, offset); });
    }
    m_grip = {handle, edit.level().pieces[edit.piece()], edit.arrangement().poseOf(at.place), at.board};
}

void ArrangeTool::drag(Edit& edit, Pointer at) {
    // A click that slips a little must not snap the piece to the grid.
    m_moved = m_moved || (m_grip && length(at.board - m_grip->from) > at.reach / 2);
    if (!m_grip || !m_moved)
        return;
    edit.restart();
    lay(edit, *m_grip, m_grip->draggedTo(at, edit.arrangement().layout()), m_copies);
}

void ArrangeTool::lay(Edit& edit, const Grip& /*grip*/, Piece dragged, bool copies) {
    if (copies)
        edit.addPiece(std::move(dragged));
    else
        edit.setPiece(std::move(dragged));
}

std::optional<GridPlace> PathTool::aim(const Edit& edit, const Pointer& at, GridPlace held) const {
    return held.piece >= 0 ? held : ArrangeTool::aim(edit, at, held);
}

void PathTool::press(Edit& edit, Pointer at) {
    letGo();
    if (edit.piece() < 0 || at.held.piece < 0)
        return;
    const std::vector<Handle> handles = handlesOf(edit, at.place, at.reach, true);
    if (const std::optional<Handle> handle = handleAt(handles, at))
        return take(edit, *handle, at);

    Piece piece = edit.level().pieces[edit.piece()];
    const Vec2 place = snappedPoint(at.board, edit.arrangement().layout(), at);
    if (at.secondary || (lastPathOf(piece) < 0 && length(place - piece.at) < at.reach))
        return;
    // A point snaps away from the click that made it, and a second click there still means that point.
    for (const Handle& handle : handles) {
        if (handle.kind == HandleKind::Point && length(handle.at - place) < 0.05)
            return take(edit, handle, at);
    }
    if (lastPathOf(piece) < 0) {
        piece.motion.push_back({.kind = MotionKind::Path, .points = {{}}});
        edit.setPiece(piece);
    }
    const int motion = lastPathOf(piece);
    take(edit, {HandleKind::NewPoint, place, {}, motion, static_cast<int>(piece.motion[motion].points.size())}, at);
}

void PathTool::release(Edit& edit) {
    const Handle* handle = clicked();
    if (handle == nullptr || handle->kind != HandleKind::Point)
        return;
    const LoopClick click = loopClickOn(edit.level().pieces[edit.piece()].motion[handle->motion], handle->point);
    if (click == LoopClick::Nothing)
        return;
    reroute(edit, handle->motion, [click](Motion& path) {
        path.end = click == LoopClick::Opens ? PathEnd::Bounce : PathEnd::Loop;
        if (click == LoopClick::ClosesWithoutStart)
            path.points.erase(path.points.begin());
    });
    if (click == LoopClick::ClosesWithoutStart)
        moveToStartOfPath(edit, handle->motion);
}

} // namespace brickyard
