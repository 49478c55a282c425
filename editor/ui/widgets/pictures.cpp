#include "editor/ui/widgets/pictures.hpp"

#include "editor/ui/widgets/context.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "runtime/scene/bricks.hpp"

#include <climits>
#include <cmath>

namespace brickyard::ui {
namespace {

/// Calls `draw(canvas, box)` if that can be seen. A glow may reach a little beyond the box.
void drawPicture(ImVec2 topLeft, ImVec2 size, auto draw) {
    const Box box = snapped({topLeft.x, topLeft.y, topLeft.x + size.x, topLeft.y + size.y});
    if (context().pictures.shows(box))
        draw(context().pictures.begin(grown(box, px(4))), box);
}

} // namespace

void Pictures::beginFrame(bool shown) {
    m_shown = shown;
    m_canvas = &m_renderer.begin({});
    m_pictures.clear();
}

bool Pictures::shows(const Box& box) const {
    return m_shown && ImGui::IsRectVisible(toImVec({box.left, box.top}), toImVec({box.right, box.bottom}));
}

Canvas& Pictures::begin(const Box& box) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(toImVec({box.left, box.top}), toImVec({box.right, box.bottom}), true);
    const ImVec2 min = list.GetClipRectMin();
    m_canvas->setBounds(snapped({min.x, min.y, list.GetClipRectMax().x, list.GetClipRectMax().y}));
    list.PopClipRect();
    list.AddCallback(render, reinterpret_cast<void*>(m_pictures.size()));
    list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);
    // ImGui dims the window behind a dialog on the dialog's own list, and asserts that no callback ends that list.
    list.AddRectFilled(min, min, packed(black));
    m_pictures.push_back({m_canvas->bounds(), static_cast<int>(m_canvas->sprites().size())});
    return *m_canvas;
}

void Pictures::render(const ImDrawList* /*list*/, const ImDrawCmd* command) {
    Pictures& self = context().pictures;
    const auto index = reinterpret_cast<std::size_t>(command->UserCallbackData);
    const Picture& picture = self.m_pictures[index];
    const int last = index + 1 < self.m_pictures.size() ? self.m_pictures[index + 1].firstSprite : INT_MAX;
    self.m_renderer.drawPart(static_cast<int>(ImGui::GetIO().DisplaySize.y), picture.clip, picture.firstSprite, last);
}

void drawThumbnail(ImVec2 topLeft, ImVec2 size, const Pack& pack, const Level& level) {
    drawPicture(topLeft, size, [&](Canvas& canvas, const Box& box) {
        const Look& look = lookFor(pack, level);
        canvas.shape(box, {.fill = look.colors.board, .corner = px(4)});
        drawBricksWithin(canvas, grown(box, -std::max(2.0, std::round(box.width() * 0.05))), level,
                         rulesFor(pack, level, 0), {look, {.invisible = true}});
    });
}

void thumbnail(const Pack& pack, const Level& level, float height) {
    const ImVec2 size = {ImGui::GetContentRegionAvail().x, height};
    drawThumbnail(ImGui::GetCursorScreenPos(), size, pack, level);
    ImGui::Dummy(size);
}

void drawSwatch(ImVec2 topLeft, ImVec2 size, const Brick& brick, const Look& look) {
    drawPicture(topLeft, size, [&](Canvas& canvas, const Box& box) {
        drawBrickSample(canvas, box, brick, {look, DesignerMarks::all()});
    });
}

} // namespace brickyard::ui
