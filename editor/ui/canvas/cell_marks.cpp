#include "editor/ui/canvas/cell_marks.hpp"

#include "editor/ui/widgets/style.hpp"

#include <cmath>

namespace brickyard {
namespace {

ImVec2 cornerPixel(const CanvasView& view, Cell corner) {
    const Box box = view.cellPixels(corner);
    return ui::toImVec({std::round(box.left), std::round(box.top)});
}

/// Calls `found` with the start and the end of each run of places where `holds` does.
template <typename Holds, typename Found>
void forEachRun(int length, Holds holds, Found found) {
    for (int place = 0; place < length; ++place) {
        const int start = place;
        while (place < length && holds(place))
            ++place;
        if (place > start)
            found(start, place);
    }
}

} // namespace

CellMarks::CellMarks(const BrickGrid& grid, const std::function<bool(Cell)>& marked) {
    // With an empty border, so that every cell has neighbours.
    const int stride = grid.columns() + 2;
    std::vector<char> bits(stride * (grid.rows() + 2));
    const auto at = [&](int column, int row) -> char& { return bits[(row + 1) * stride + column + 1]; };
    allCellsOf(grid).forEach([&](Cell cell) { at(cell.column, cell.row) = static_cast<char>(marked(cell)); });

    for (int row = 0; row <= grid.rows(); ++row) {
        forEachRun(
            grid.columns(), [&](int column) { return at(column, row) != 0; },
            [&](int start, int end) {
                m_runs.push_back({{start, row}, {end, row + 1}});
            });
        forEachRun(
            grid.columns(), [&](int column) { return at(column, row) != at(column, row - 1); },
            [&](int start, int end) {
                m_edges.push_back({{start, row}, {end, row}});
            });
    }
    for (int column = 0; column <= grid.columns() && !m_runs.empty(); ++column) {
        forEachRun(
            grid.rows(), [&](int row) { return at(column, row) != at(column - 1, row); },
            [&](int start, int end) {
                m_edges.push_back({{column, start}, {column, end}});
            });
    }
}

void CellMarks::fill(const CanvasView& view, ImU32 color) const {
    drawSpans(m_runs, view, color, 0);
}

void CellMarks::outline(const CanvasView& view, ImU32 color, float width) const {
    // Around scattered cells of a pixel or two, outlines would hide all that they are meant to show.
    constexpr std::size_t manyEdges = 4000;
    if (m_edges.size() < manyEdges || view.cellPixels({}).width() >= 6 * width)
        drawSpans(m_edges, view, color, width);
}

void CellMarks::drawSpans(const std::vector<Span>& spans, const CanvasView& view, ImU32 color, float grownBy) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float before = std::floor(grownBy / 2);
    const float after = grownBy - before;
    for (const Span& span : spans) {
        const ImVec2 from = cornerPixel(view, span.from);
        const ImVec2 to = cornerPixel(view, span.to);
        const Box& seen = view.viewport;
        if (to.x >= seen.left && from.x <= seen.right && to.y >= seen.top && from.y <= seen.bottom)
            list.AddRectFilled({from.x - before, from.y - before}, {to.x + after, to.y + after}, color);
    }
}

void drawGridLines(const CanvasView& view) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const int columns = view.layout.columns;
    const int rows = view.layout.rows;
    const Box cell = view.cellPixels({});
    const bool roomy = std::min(cell.width(), cell.height()) >= ui::px(7);
    const auto line = [&](Cell from, Cell to, bool border) {
        const ImVec2 end = cornerPixel(view, to);
        if (border || roomy)
            list.AddRectFilled(cornerPixel(view, from), {end.x + 1, end.y + 1},
                               ui::packed(ui::colors::faint, border ? 0.4F : 0.16F));
    };
    for (int column = 0; column <= columns; ++column)
        line({column, 0}, {column, rows}, column == 0 || column == columns);
    for (int row = 0; row <= rows; ++row)
        line({0, row}, {columns, row}, row == 0 || row == rows);
}

void drawMirrorAxes(const CanvasView& view, Symmetry symmetry) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 min = cornerPixel(view, {});
    const ImVec2 max = cornerPixel(view, {view.layout.columns, view.layout.rows});
    const ImVec2 middle = {std::round((min.x + max.x) / 2), std::round((min.y + max.y) / 2)};
    const ImU32 color = ui::packed(ui::colors::accent, 0.8F);
    const float beyond = ui::px(10);
    if (mirrorsColumns(symmetry))
        list.AddRectFilled({middle.x, min.y - beyond}, {middle.x + ui::px(1), max.y + beyond}, color);
    if (mirrorsRows(symmetry))
        list.AddRectFilled({min.x - beyond, middle.y}, {max.x + beyond, middle.y + ui::px(1)}, color);
}

} // namespace brickyard
