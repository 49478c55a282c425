#include "editor/ui/features.hpp"

#include "editor/document/pieces/piece_commands.hpp"
#include "editor/document/pieces/piece_tools.hpp"
#include "editor/document/pieces/track_lines.hpp"
#include "editor/ui/canvas/cell_marks.hpp"
#include "editor/ui/widgets/style.hpp"

namespace brickyard {
namespace {

constexpr Color handleColor = mix(ui::colors::accent, white, 0.3);

/// Squares size, pills add bricks, and discs turn or travel.
void drawHandle(const Handle& handle, const CanvasView& view, const Pose& pose, bool lit) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Vec2 center = view.camera.toPixels(handle.at);
    const double size = ui::px(lit ? 5 : 4);
    const ImU32 ink = ui::packed(lit ? white : handleColor);
    const ImU32 paper = ui::packed(lit ? ui::colors::accent : white);
    const auto plate = [&](Vec2 across, Vec2 half) {
        const Pose frame = {center, across};
        const auto corner = [&](double x, double y) { return ui::toImVec(frame.toBoard({x * half.x, y * half.y})); };
        list.AddQuadFilled(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), paper);
        list.AddQuad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), ink, ui::px(1));
    };
    const auto disc = [&](double radius, ImU32 color) {
        list.AddCircleFilled(ui::toImVec(center), static_cast<float>(radius), color);
        list.AddCircle(ui::toImVec(center), static_cast<float>(radius), ink, 0, ui::px(1) + 0.5F);
    };
    const Vec2 outwards = unit(handle.at - pose.at);
    switch (handle.kind) {
    case HandleKind::Corner: return plate(pose.across, {size * 0.85, size * 0.85});
    case HandleKind::Side: return plate(pose.turned(handle.side), {size * 0.55, size * 1.3});
    case HandleKind::Radius: return plate(outwards, {size, size});
    case HandleKind::Bands: return plate(outwards == Vec2{} ? pose.down() : outwards, {size * 0.55, size * 1.5});
    case HandleKind::Arc: return plate(unit(outwards + Vec2{-outwards.y, outwards.x}), {size, size});
    case HandleKind::Orbit: return plate(unit({1, 1}), {size, size});
    case HandleKind::Turn: {
        const Vec2 foot = center + pose.down() * ui::px(15);
        list.AddLine(ui::toImVec(center), ui::toImVec(foot), ui::packed(handleColor), ui::px(1));
        return disc(size * 1.25, paper);
    }
    case HandleKind::NewPoint: return disc(size * 0.85, lit ? paper : ui::packed(ui::colors::window));
    default: return disc(size * 1.15, paper);
    }
}

/// From the end of the path to where a click would take it.
void drawNextLeg(Editor& editor, const CanvasView& view) {
    const Piece& piece = editor.level().pieces[editor.editedPiece()];
    const int path = lastPathOf(piece);
    const Vec2 from = piece.at + (path < 0 ? Vec2{} : piece.motion[path].points.back());
    const Vec2 to = snappedPoint(editor.hovered()->board, view.layout, *editor.hovered());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 color = ui::packed(white, 0.6F);
    list.AddLine(ui::toImVec(view.camera.toPixels(from)), ui::toImVec(view.camera.toPixels(to)), color, ui::px(1));
    list.AddCircle(ui::toImVec(view.camera.toPixels(to)), ui::px(4), color, 0, ui::px(1));
}

/// Shows that a piece sits on the board's middle.
void drawMiddleGuide(const Piece& piece, const CanvasView& view) {
    const Box board = view.camera.toPixels(view.layout.board());
    const double middle = std::round(board.center().x);
    if (std::abs(piece.at.x - view.layout.width / 2) < 0.01)
        ui::fill({middle, board.top, middle + 1, board.bottom}, ui::packed(ui::colors::warning, 0.6F));
}

/// Every copy of each, as the gesture in progress will leave them picked.
void outlinePickedPieces(Editor& editor, const CanvasView& view) {
    const std::optional<Edit::Picking>& picking = editor.draft().picking();
    const std::vector<int> picked = picking ? picking->pieces : editor.pickedPieces();
    const bool arranges = editor.toolRole() == ToolRole::Arranges;
    for (const int piece : picked) {
        forEachCopy(view, piece, [&](const GridPen& pen) { pen.frame(ui::packed(handleColor, 0.55F), ui::px(1)); });
        const GridPlace place = piece == editor.editedPiece() ? editor.editedPlace() : GridPlace{piece};
        if (arranges)
            GridPen(view, view.arrangement->gridOf(place)).frame(ui::packed(handleColor), ui::px(2));
    }
    if (picking && picking->marquee) {
        const Box box = view.camera.toPixels(*picking->marquee);
        ui::fill(box, ui::packed(handleColor, 0.15F));
        ImGui::GetWindowDrawList()->AddRect(ui::toImVec({box.left, box.top}), ui::toImVec({box.right, box.bottom}),
                                            ui::packed(handleColor));
    }
}

/// A play-test shows no tracks, and a path's handles make no sense without theirs.
void drawLineUnderHandles(Editor& editor, const CanvasView& view) {
    const int held = editor.editedPiece();
    if (held < 0 || (editor.tool() != ToolId::Arrange && editor.tool() != ToolId::Path))
        return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const std::vector<Vec2>& line :
         trackLines(editor.draft().level().pieces[held], view.arrangement->trackOf(held))) {
        for (const Vec2 point : line)
            list.PathLineToMergeDuplicate(ui::toImVec(view.camera.toPixels(point)));
        list.PathStroke(ui::packed(handleColor), 0, ui::px(1) + 0.3F);
    }
}

void drawPieceHandles(Editor& editor, const CanvasView& view) {
    const Edit& draft = editor.draft();
    const GridPlace held = editor.editedPlace();
    const int known = static_cast<int>(editor.level().pieces.size());
    const auto frameCopies = [&](int piece, Color color, float opacity) {
        forEachCopy(view, piece, [&](const GridPen& pen) { pen.frame(ui::packed(color, opacity), ui::px(1)); });
    };
    // One that is only previewed is paler.
    for (int added = known; added < std::ssize(draft.level().pieces); ++added) {
        forEachCopy(view, added, [&](const GridPen& pen) {
            if (!editor.gestureActive())
                pen.fill({}, {1.0 * pen.columns(), 1.0 * pen.rows()}, ui::packed(view.scene.look.colors.board, 0.5F));
        });
        frameCopies(added, white, 0.55F);
        drawMiddleGuide(draft.level().pieces[added], view);
    }
    const std::optional<Handle> hovered = editor.gestureActive() ? std::nullopt : hoveredHandle(editor);
    if (hovered && hovered->kind == HandleKind::Body)
        frameCopies(editor.hovered()->place.piece, white, 0.7F);
    if (hovered)
        ImGui::SetMouseCursor(hovered->kind == HandleKind::Body ? ImGuiMouseCursor_ResizeAll : ImGuiMouseCursor_Hand);
    outlinePickedPieces(editor, view);
    if (held.piece < 0 || editor.toolRole() != ToolRole::Arranges)
        return;
    if (editor.gestureActive() && draft.pieceChanged())
        drawMiddleGuide(draft.level().pieces[held.piece], view);
    if (editor.tool() == ToolId::Path && editor.hovered() && !hovered && !editor.gestureActive())
        drawNextLeg(editor, view);
    for (const Handle& handle : shownHandles(editor, view.reach()))
        drawHandle(handle, view, view.arrangement->poseOf(held), handle == hovered);
}

} // namespace

void addPieceHandles(Workbench& workbench) {
    Editor& editor = workbench.editor();
    workbench.viewOf(Mode::Editing).overlays.emplace_back([&editor](Canvas&, const CanvasView& view) {
        drawPieceHandles(editor, view);
    });
    // In a play-test, handles show only while the pointer is the tools', and outlines also while it is on a panel.
    workbench.viewOf(Mode::Playing).overlays.emplace_back([&editor](Canvas&, const CanvasView& view) {
        const ImVec2 mouse = ImGui::GetMousePos();
        const bool onPanel = ImGui::IsMousePosValid() && view.viewport.squaredDistanceTo({mouse.x, mouse.y}) > 0;
        if (editor.hovered()) {
            drawLineUnderHandles(editor, view);
            drawPieceHandles(editor, view);
        } else if (onPanel && editor.toolRole() == ToolRole::Arranges) {
            outlinePickedPieces(editor, view);
        }
    });
}

} // namespace brickyard
