#include "runtime/scene/bricks.hpp"

#include "runtime/scene/brick_face.hpp"
#include "runtime/scene/pieces.hpp"

#include <cmath>

namespace brickyard {
namespace {

/// Above this number, bricks are one sprite of plain cells.
constexpr int mostShapedCells = 9'000;

/// What is drawn of the grid's cells, in whole pixels: each cell less the gap.
class GridPixels {
public:
    GridPixels(const Camera& camera, const Layout& layout, double gap) : m_camera(camera), m_layout(layout) {
        const double drawn = drawnGap(gap, layout.cellSize()) * camera.scale;
        const double whole = gap > 0 ? std::max(1.0, std::round(drawn)) : 0;
        m_before = std::floor(whole / 2);
        m_after = whole - m_before;
    }

    Box of(Cell cell) const {
        const Box box = snapped(m_camera.toPixels(m_layout.cellBox(cell)));
        if (box.width() <= 3 || box.height() <= 3)
            return box;
        return {box.left + m_before, box.top + m_before, box.right - m_after, box.bottom - m_after};
    }

private:
    Camera m_camera;
    const Layout& m_layout;
    double m_before;
    double m_after;
};

/// `faceAt(cell)` gives the face of each cell that shows on the canvas, or nothing.
template <typename FaceAt>
void drawCells(const Painter& painter, const Layout& layout, int rows, double gap, DesignerMarks marks, FaceAt faceAt) {
    const Box& bounds = painter.canvas.bounds();
    const auto cellNear = [&](Vec2 pixel, int beyond) {
        const Vec2 point = painter.camera.toBoard(pixel);
        return Cell{
            static_cast<int>(std::clamp(point.x / layout.cellWidth + beyond, 0.0, 1.0 * layout.columns)),
            static_cast<int>(std::clamp((point.y - layout.gridTop) / layout.cellHeight + beyond, 0.0, 1.0 * rows))};
    };
    const Cell first = cellNear({bounds.left, bounds.top}, -1);
    const Cell end = cellNear({bounds.right, bounds.bottom}, 2);
    const int shownColumns = end.column - first.column;
    const int shownRows = end.row - first.row;
    if (shownColumns <= 0 || shownRows <= 0)
        return;

    std::span<Paint> mosaic;
    Cell count = {shownColumns, shownRows};
    if (std::min(layout.cellWidth, layout.cellHeight) * painter.camera.scale < smallestShapedCell ||
        shownColumns * shownRows > mostShapedCells) {
        const Box from = layout.cellBox(first);
        const Box to = layout.cellBox(end);
        const Box pixels = painter.camera.toPixels(Box{from.left, from.top, to.left, to.top});
        // With more cells than pixels they are sampled, so that a thumbnail costs the same at any size of grid.
        const auto atMost = [](int cells, double length) {
            return static_cast<int>(std::clamp(std::ceil(length), 1.0, 1.0 * cells));
        };
        count = {atMost(shownColumns, pixels.width()), atMost(shownRows, pixels.height())};
        mosaic = painter.canvas.mosaic(pixels, count.column, count.row);
    }
    const Vec2 step = {1.0 * shownColumns / count.column, 1.0 * shownRows / count.row};
    const GridPixels pixelsOfCells(painter.camera, layout, gap);
    Outline outline;
    for (int y = 0; y < count.row; ++y)
        for (int x = 0; x < count.column; ++x) {
            const Cell cell = {first.column + static_cast<int>((x + 0.5) * step.x),
                               first.row + static_cast<int>((y + 0.5) * step.y)};
            const std::optional<BrickFace> face = faceAt(cell);
            if (!face || (face->invisible() && !marks.invisible))
                continue;
            if (mosaic.empty()) {
                outline.box = pixelsOfCells.of(cell);
                // A copy, so that the face itself can stay in registers on the way to a mosaic.
                drawBrick(painter, outline, BrickFace(*face), marks);
            } else {
                mosaic[y * count.column + x] = plainPaint(*face, marks);
            }
        }
}

[[gnu::flatten]] void drawGrid(const Painter& painter, const Layout& layout, double gap, const BrickGrid& grid,
                               DesignerMarks marks) {
    drawCells(painter, layout, grid.rows(), gap, marks,
              [&](Cell cell) { return faceOf(grid.at(cell), cell.row, painter.look); });
}

[[gnu::flatten]] void drawGrid(const Painter& painter, const Game& game, DesignerMarks marks) {
    const Stage& stage = game.stage();
    drawCells(painter, stage.layout, stage.field.rows(), stage.rules.gridGap, marks,
              [&](Cell cell) { return faceOf(game, stage.grid, cell, painter.look); });
}

} // namespace

Box areaOfBricks(LevelBricks level, const Layout& layout, double clock) {
    const auto rowsFrom = [&](int first, int last) {
        return joined(layout.cellBox({0, first}), layout.cellBox({layout.columns - 1, last}));
    };
    std::optional<Box> area = areaOfPieces(level.pieces, layout, clock);
    if (!area)
        return rowsFrom(0, layout.rows - 1);
    const std::span<const SortId> cells = level.grid.cells();
    const auto isBrick = [](SortId sort) { return sort != noBrick; };
    const auto first = static_cast<int>(std::find_if(cells.begin(), cells.end(), isBrick) - cells.begin());
    if (first == std::ssize(cells))
        return *area;
    const auto last = static_cast<int>(cells.rend() - std::find_if(cells.rbegin(), cells.rend(), isBrick)) - 1;
    return joined(*area, rowsFrom(first / layout.columns, last / layout.columns));
}

Outline brickOutline(const Painter& painter, const Game& game, BrickId brick, double time) {
    const double gap = game.rules().gridGap;
    if (brick.grid == 0)
        return {GridPixels(painter.camera, game.layout(), gap).of(brick)};
    const Figure& figure = game.stage().partOf(brick.grid).figure;
    return outlineOf(painter.camera, figure, game.poseOf(brick.grid, time), brick, brick,
                     gapPixels(painter.camera, figure, gap));
}

void drawBricks(const Painter& painter, const Layout& layout, double gap, LevelBricks level, DesignerMarks marks,
                double clock) {
    drawGrid(painter, layout, gap, level.grid, marks);
    drawPieces(painter, layout, gap, level.pieces, marks, clock);
}

void drawBricksWithin(Canvas& canvas, const Box& pixels, LevelBricks level, const Rules& rules,
                      const SceneOptions& options, double clock) {
    const Layout layout = layOut(rules, level.grid.columns(), level.grid.rows());
    const Painter painter(canvas, Camera::fit(areaOfBricks(level, layout, clock), pixels), options.look, layout);
    DesignerMarks marks = options.marks;
    marks.outside = false;
    drawBricks(painter, layout, rules.gridGap, level, marks, clock);
}

void drawBricks(const Painter& painter, const Game& game, DesignerMarks marks, double time) {
    drawGrid(painter, game, marks);
    drawPieces(painter, game, marks, time);
}

void drawBrickSample(Canvas& canvas, const Box& pixels, const Brick& brick, const SceneOptions& options) {
    constexpr double usualBricksPerBoard = 30;
    if (const std::optional<BrickFace> face = faceOf(&brick, 0, options.look))
        drawBrick(Painter(canvas, {}, options.look, pixels.height() * usualBricksPerBoard), {snapped(pixels)}, *face,
                  options.marks);
}

} // namespace brickyard
