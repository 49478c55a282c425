#include "editor/ui/canvas/grid_pen.hpp"

#include "core/base/trig.hpp"
#include "editor/ui/widgets/style.hpp"

namespace brickyard {

GridPen::GridPen(const CanvasView& view, int grid)
    : m_view(view), m_figure(view.arrangement->figureOf(view.arrangement->placeOf(grid).piece)),
      m_pose(view.arrangement->poseOf(grid)), m_upright(grid == 0) {}

Vec2 GridPen::pixelAt(Vec2 place) const {
    const Vec2 cell = m_figure.cellSize();
    if (m_upright)
        return m_view.camera.toPixels(Vec2{place.x * cell.x, m_view.layout.gridTop + place.y * cell.y});
    Vec2 own = {(place.x - columns() / 2.0) * cell.x, (place.y - rows() / 2.0) * cell.y};
    if (m_figure.shape() == PieceShape::Ring) {
        const Sector first = m_figure.sectorOf({});
        own = directionAt(first.turns * place.x - 0.25) * (first.outer - place.y * cell.y);
    }
    return m_view.camera.toPixels(m_pose.toBoard(own));
}

int GridPen::partsOf(double across) const {
    constexpr int partsOfCircle = 72;
    const double turns = m_figure.shape() == PieceShape::Ring ? m_figure.sectorOf({}).turns * across : 0;
    return 1 + static_cast<int>(turns * partsOfCircle);
}

void GridPen::fillUpright(Vec2 from, Vec2 to, ImU32 color, float grownBy) const {
    const Box box = boxOf(pixelAt(from), pixelAt(to));
    const Box& seen = m_view.viewport;
    const double before = std::floor(grownBy / 2);
    const double after = grownBy - before;
    if (box.right >= seen.left && box.left <= seen.right && box.bottom >= seen.top && box.top <= seen.bottom) {
        ui::fill({std::round(box.left) - before, std::round(box.top) - before, std::round(box.right) + after,
                  std::round(box.bottom) + after},
                 color);
    }
}

void GridPen::line(Vec2 from, Vec2 to, ImU32 color, float width) const {
    if (m_upright)
        return fillUpright(from, to, color, width);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const int parts = partsOf(to.x - from.x);
    for (int part = 0; part <= parts; ++part)
        list.PathLineTo(ui::toImVec(pixelAt(from + (to - from) * (1.0 * part / parts))));
    list.PathStroke(color, 0, width);
}

void GridPen::fill(Vec2 from, Vec2 to, ImU32 color) const {
    if (m_upright)
        return fillUpright(from, to, color, 0);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    // Soft edges would show as seams between the parts.
    const ImDrawListFlags flags = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
    const int parts = partsOf(to.x - from.x);
    const auto corner = [&](int part, double row) {
        return ui::toImVec(pixelAt({from.x + (to.x - from.x) * part / parts, row}));
    };
    for (int part = 0; part < parts; ++part)
        list.AddQuadFilled(corner(part, from.y), corner(part + 1, from.y), corner(part + 1, to.y), corner(part, to.y),
                           color);
    list.Flags = flags;
}

void GridPen::outline(Vec2 from, Vec2 to, ImU32 color, float width) const {
    line(from, {to.x, from.y}, color, width);
    line({from.x, to.y}, to, color, width);
    if (closed() && to.x - from.x >= columns())
        return;
    line(from, {from.x, to.y}, color, width);
    line({to.x, from.y}, to, color, width);
}

} // namespace brickyard
