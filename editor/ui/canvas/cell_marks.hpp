#pragma once

#include "editor/ui/workbench.hpp"

namespace brickyard {

/// A set of cells as few rectangles and edges, so that marking a whole large level is cheap.
class CellMarks {
public:
    CellMarks() = default;
    CellMarks(const BrickGrid& grid, const std::function<bool(Cell)>& marked);

    void fill(const CanvasView& view, ImU32 color) const;
    void outline(const CanvasView& view, ImU32 color, float width) const;

private:
    /// Between two corners of cells.
    struct Span {
        Cell from;
        Cell to;
    };

    static void drawSpans(const std::vector<Span>& spans, const CanvasView& view, ImU32 color, float grownBy);

    std::vector<Span> m_runs;
    std::vector<Span> m_edges;
};

void drawGridLines(const CanvasView& view);
void drawMirrorAxes(const CanvasView& view, Symmetry symmetry);

} // namespace brickyard
