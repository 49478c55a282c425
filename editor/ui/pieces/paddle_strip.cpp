#include "editor/ui/features.hpp"

#include "core/analysis/checks/paddle_room.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace brickyard {

void addPaddleStrip(Workbench& workbench) {
    workbench.viewOf(Mode::Editing)
        .overlays.emplace_back([&editor = workbench.editor()](Canvas&, const CanvasView& view) {
            if (editor.toolRole() != ToolRole::Arranges)
                return;
            const Box strip = view.camera.toPixels(paddleRoom(view.layout));
            ui::fill(strip, ui::packed(ui::colors::warning, 0.1F));
            ui::fill({strip.left, strip.top, strip.right, strip.top + 1}, ui::packed(ui::colors::warning, 0.45F));
            ui::drawText(ui::Face::Small, ui::toImVec({strip.left + ui::px(5), strip.top + ui::px(3)}), "Keep clear",
                         mix(ui::colors::warning, ui::colors::faint, 0.4), static_cast<float>(strip.width() / 2.5));
        });
}

} // namespace brickyard
