#include "editor/ui/canvas/cell_marks.hpp"

#include "editor/ui/widgets/style.hpp"

#include <cmath>

namespace brickyard {
namespace {

Vec2 cornerAt(int column, int row) {
    return {1.0 * column, 1.0 * row};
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

CellMarks::CellMarks(const BrickGrid& grid, const std::function<bool(Cell)>& marked, int piece) : m_piece(piece) {
    // With an empty border, so that every cell has neighbours.
    const int stride = grid.columns() + 2;
    std::vector<char> bits(stride * (grid.rows() + 2));
    const auto at = [&](int column, int row) -> char& { return bits[(row + 1) * stride + column + 1]; };
    allCellsOf(grid).forEach([&](Cell cell) { at(cell.column, cell.row) = static_cast<char>(marked(cell)); });

    for (int row = 0; row <= grid.rows(); ++row) {
        forEachRun(
            grid.columns(), [&](int column) { return at(column, row) != 0; },
            [&](int start, int end) {
                m_runs.push_back({cornerAt(start, row), cornerAt(end, row + 1)});
            });
        forEachRun(
            grid.columns(), [&](int column) { return at(column, row) != at(column, row - 1); },
            [&](int start, int end) {
                m_edges.push_back({cornerAt(start, row), cornerAt(end, row)});
            });
    }
    for (int column = 0; column <= grid.columns() && !m_runs.empty(); ++column) {
        forEachRun(
            grid.rows(), [&](int row) { return at(column, row) != at(column - 1, row); },
            [&](int start, int end) {
                m_edges.push_back({cornerAt(column, start), cornerAt(column, end)});
            });
    }
}

void CellMarks::fill(const CanvasView& view, ImU32 color) const {
    forEachCopy(view, m_piece, [&](const GridPen& pen) {
        for (const Span& run : m_runs)
            pen.fill(run.from, run.to, color);
    });
}

void CellMarks::outline(const CanvasView& view, ImU32 color, float width) const {
    // Around scattered cells of a pixel or two, outlines would hide all that they are meant to show.
    constexpr std::size_t manyEdges = 4000;
    forEachCopy(view, m_piece, [&](const GridPen& pen) {
        if (m_edges.size() >= manyEdges && pen.cellSize().x < 6 * width)
            return;
        for (const Span& edge : m_edges)
            pen.line(edge.from, edge.to, color, width);
    });
}

void forEachCopy(const CanvasView& view, int piece, const std::function<void(const GridPen&)>& draw) {
    const Arrangement& arrangement = *view.arrangement;
    if (piece > arrangement.placeOf(arrangement.gridCount() - 1).piece)
        return;
    for (int grid = arrangement.gridOf({piece});
         grid < arrangement.gridCount() && arrangement.placeOf(grid).piece == piece; ++grid)
        draw(GridPen(view, grid));
}

void drawGridLines(const GridPen& pen, Color color, float strength) {
    const int columns = pen.columns();
    const int rows = pen.rows();
    pen.frame(ui::packed(color, 0.4F * strength), 1);
    if (std::min(pen.cellSize().x, pen.cellSize().y) < ui::px(7))
        return;
    const ImU32 faint = ui::packed(color, 0.16F * strength);
    for (int column = pen.closed() ? 0 : 1; column < columns; ++column)
        pen.line(cornerAt(column, 0), cornerAt(column, rows), faint, 1);
    for (int row = 1; row < rows; ++row)
        pen.line(cornerAt(0, row), cornerAt(columns, row), faint, 1);
}

void drawMirrorAxes(const GridPen& pen, Symmetry symmetry) {
    const Vec2 end = cornerAt(pen.columns(), pen.rows());
    const Vec2 beyond = {pen.closed() ? 0 : std::min(0.5, ui::px(10) / pen.cellSize().x),
                         ui::px(10) / pen.cellSize().y};
    const ImU32 color = ui::packed(ui::colors::accent, 0.8F);
    if (mirrorsColumns(symmetry))
        pen.line({end.x / 2, -beyond.y}, {end.x / 2, end.y + beyond.y}, color, ui::px(1));
    if (mirrorsColumns(symmetry) && pen.closed())
        pen.line({0, -beyond.y}, {0, end.y + beyond.y}, color, ui::px(1));
    if (mirrorsRows(symmetry))
        pen.line({-beyond.x, end.y / 2}, {end.x + beyond.x, end.y / 2}, color, ui::px(1));
}

} // namespace brickyard
