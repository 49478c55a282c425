#pragma once

#include "editor/ui/workbench.hpp"

namespace brickyard {

/// Draws along the rows and columns of one grid as it lies on the canvas, whether upright, turned or bent into a ring.
/// Places count cells from the grid's first corner.
class GridPen {
public:
    GridPen(const CanvasView& view, int grid);

    int columns() const { return m_figure.columns(); }
    int rows() const { return m_figure.rows(); }
    bool closed() const { return m_figure.closed(); }
    /// In pixels.
    Vec2 cellSize() const { return m_figure.cellSize() * m_view.camera.scale; }
    Vec2 pixelAt(Vec2 place) const;

    /// Along a row or a column.
    void line(Vec2 from, Vec2 to, ImU32 color, float width) const;
    void fill(Vec2 from, Vec2 to, ImU32 color) const;
    void outline(Vec2 from, Vec2 to, ImU32 color, float width) const;
    /// Around the whole grid.
    void frame(ImU32 color, float width) const { outline({}, {1.0 * columns(), 1.0 * rows()}, color, width); }

private:
    /// Into how many straight parts that many columns must be cut.
    int partsOf(double across) const;
    /// On whole pixels, as the level's own grid is drawn.
    void fillUpright(Vec2 from, Vec2 to, ImU32 color, float grownBy) const;

    const CanvasView& m_view;
    const Figure& m_figure;
    Pose m_pose;
    bool m_upright;
};

} // namespace brickyard
