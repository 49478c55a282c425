#pragma once

#include "editor/ui/canvas/grid_pen.hpp"

namespace brickyard {

/// A set of cells as few rectangles and edges, so that marking a whole large level is cheap.
class CellMarks {
public:
    CellMarks() = default;
    /// They show on each copy of that piece, or with -1 on the level's own grid.
    CellMarks(const BrickGrid& grid, const std::function<bool(Cell)>& marked, int piece = -1);

    void fill(const CanvasView& view, ImU32 color) const;
    void outline(const CanvasView& view, ImU32 color, float width) const;

private:
    /// Between two corners of cells.
    struct Span {
        Vec2 from;
        Vec2 to;
    };

    int m_piece = -1;
    std::vector<Span> m_runs;
    std::vector<Span> m_edges;
};

/// Calls `draw` for each copy of that piece that the canvas shows.
void forEachCopy(const CanvasView& view, int piece, const std::function<void(const GridPen&)>& draw);
void drawGridLines(const GridPen& pen, Color color, float strength);
void drawMirrorAxes(const GridPen& pen, Symmetry symmetry);

} // namespace brickyard
