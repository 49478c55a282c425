#include "editor/ui/features.hpp"

#include "core/pack/limits.hpp"
#include "editor/document/commands/commands.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {
namespace {

void drawRowHandle(Editor& editor, const CanvasView& view) {
    const Layout& layout = view.layout;
    const Box first = view.cellPixels({});
    const Box last = view.cellPixels({layout.columns - 1, layout.rows - 1});
    const ImVec2 size = {ui::px(48), ui::px(14)};
    const Vec2 corner = {std::round((first.left + last.right - size.x) / 2), std::round(last.bottom) + ui::px(4)};
    // It must not take a press that is meant for a piece.
    const Vec2 middle = view.camera.toBoard(corner + ui::toVec(size) * 0.5);
    if (view.viewport.squaredDistanceTo(corner) > 0 || editor.editedPiece() >= 0 ||
        editor.toolRole() == ToolRole::Arranges || pieceUnder(editor.draft().level(), *view.arrangement, middle, -1))
        return;

    ImGui::SetCursorScreenPos(ui::toImVec(corner));
    const bool clicked = ImGui::InvisibleButton("rows", size);
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    ui::tooltip("Rows", "Click to add a row. Drag to add or cut off several.");
    ui::fill(ui::itemBox(), ui::packed(lit ? ui::colors::accent : ui::colors::hover), size.y);
    const ui::FaceScope face(ui::Face::Small);
    ui::drawText(ui::toImVec(corner + Vec2{(size.x - ui::textWidth(icon::add)) / 2, 0}), icon::add);

    const double pulled = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left).y;
    const int added = pulled == 0 ? 1 : static_cast<int>(std::lround(pulled / first.height()));
    const int rows = std::clamp(layout.rows + added, 1, limits::gridSide);
    if (ImGui::IsItemActive()) {
        const Vec2 end = {last.right, first.top + rows * first.height()};
        ui::outline({first.left, first.top, end.x, end.y}, ui::packed(ui::colors::accent), 0, ui::px(2));
        ui::drawText(ui::toImVec({corner.x + size.x + ui::px(8), end.y + ui::px(4)}), counted(rows, "row"));
    }
    if (clicked || (ImGui::IsItemDeactivated() && pulled != 0))
        resizeLevel(editor, layout.columns, rows);
}

} // namespace

void addRowHandle(Workbench& workbench) {
    workbench.viewOf(Mode::Editing).overlays.emplace_back([&workbench](Canvas&, const CanvasView& view) {
        drawRowHandle(workbench.editor(), view);
    });
}

} // namespace brickyard
