#include "editor/document/pieces/piece_tools.hpp"

#include "core/base/trig.hpp"
#include "core/pack/limits.hpp"
#include "editor/document/pieces/shaping.hpp"

#include <algorithm>

namespace brickyard {
namespace {

/// So that no drag draws more than a level can hold.
constexpr int mostDrawnSide = 64;

int cellsFor(double size, double cell) {
    return static_cast<int>(std::clamp(std::round(size / cell), 1.0, 1.0 * mostDrawnSide));
}

BrickGrid filledGrid(int columns, int rows, const Brick& brick) {
    BrickGrid grid(columns, rows);
    std::fill(grid.cells().begin(), grid.cells().end(), grid.sortOf(brick));
    return grid;
}

/// What a drag spans, or for a click that size around it.
Box draggedBox(const Pointer& from, const Pointer* to, Vec2 usualSize) {
    if (to == nullptr)
        return boxOf(from.board - usualSize * 0.5, from.board + usualSize * 0.5);
    return boxOf(to->ctrl ? from.board * 2 - to->board : from.board, to->board);
}

void addWithMirrors(Edit& edit, Piece piece) {
    const Layout& layout = edit.arrangement().layout();
    const Vec2 middle = edit.arrangement().poseOf(0).at;
    std::vector<Piece> pieces = {keptValid(std::move(piece), layout)};
    // One on the axis would only cover itself.
    const Symmetry axes = axesBeside(pieces[0].at, edit.arrangement(), edit.settings().symmetry);
    if (mirrorsColumns(axes))
        pieces.push_back(mirroredAcross(pieces[0], middle.x));
    if (mirrorsRows(axes)) {
        for (const Piece& each : std::vector(pieces))
            pieces.push_back(mirroredDown(each, middle.y));
    }
    for (Piece& each : pieces)
        edit.addPiece(std::move(each));
}

} // namespace

void NewPieceTool::press(Edit& edit, Pointer at) {
    m_from = at;
    drag(edit, at);
}

void NewPieceTool::drag(Edit& edit, Pointer at) {
    edit.restart();
    if (at.secondary)
        return;
    m_from.alt = at.alt;
    const Brick brick = Brush{.brick = edit.settings().brush.brick}.over(nullptr).value_or(Brick());
    const bool dragged = length(at.board - m_from.board) > at.reach;
    addWithMirrors(edit, m_shape(brick, edit.arrangement().layout(), m_from, dragged ? &at : nullptr));
}

Piece newBar(const Brick& brick, const Layout& layout, const Pointer& from, const Pointer* to) {
    const Vec2 start = snappedPoint(from.board, layout, from);
    if (to == nullptr)
        return {.at = start, .grid = filledGrid(3, 1, brick)};
    const double degrees = snappedAngle(degreesOf(to->board - start), *to);
    const double dragged = length(to->board - start) * (to->ctrl ? 2 : 1);
    const int columns = cellsFor(dragged, layout.cellWidth);
    // Its first column is the leftmost, whichever way it was drawn.
    Piece bar = {.angle = roundedTo(plainAngle(2 * degrees) / 2, 0.1), .grid = filledGrid(columns, 1, brick)};
    if (to->alt)
        bar.cell = {roundedTo(dragged / columns, 0.1), layout.cellHeight};
    const double half = to->ctrl ? 0 : bar.cell.value_or(layout.cellSize()).x * columns / 2;
    bar.at = roundedTo(start + directionAt(degrees / 360) * half, 0.01);
    return bar;
}

Piece newBlock(const Brick& brick, const Layout& layout, const Pointer& from, const Pointer* to) {
    const Box box = draggedBox(from, to, {3 * layout.cellWidth, 3 * layout.cellHeight});
    const int columns = cellsFor(box.width(), layout.cellWidth);
    const int rows = cellsFor(box.height(), layout.cellHeight);
    return {.at = snappedPoint(box.center(), layout, from), .grid = filledGrid(columns, rows, brick)};
}

Piece newRing(const Brick& brick, const Layout& layout, const Pointer& from, const Pointer* to) {
    const Vec2 center = snappedPoint(from.board, layout, from);
    const double band = std::max(1.0, std::round(layout.cellHeight * 0.8));
    const double wanted = to != nullptr ? length(to->board - center) : layout.width / 5;
    const double radius = std::max(roundedTo(wanted, from.alt ? 0.1 : 4), 2 * band);
    // An even number is the same on both sides.
    const int columns = 2 * std::max(3, cellsFor(pi * radius, std::max(layout.cellWidth, band)));
    return {.at = center,
            .cell = Vec2{layout.cellWidth, band},
            .shape = PieceShape::Ring,
            .radius = radius,
            .grid = filledGrid(columns, 1, brick)};
}

Piece newPegs(const Brick& brick, const Layout& layout, const Pointer& from, const Pointer* to) {
    // Every other cell has a peg, so the gaps are half as wide again as the ball.
    const double peg = std::max(2.0, std::round(3 * layout.ballRadius));
    const Vec2 cell = {peg, std::round(1.8 * peg)};
    const Box box = draggedBox(from, to, {7 * cell.x, 3 * cell.y});
    BrickGrid grid(cellsFor(box.width(), cell.x) | 1, cellsFor(box.height(), cell.y));
    allCellsOf(grid).forEach([&](Cell each) {
        if ((each.column + each.row) % 2 == 0)
            grid.set(each, brick);
    });
    return {.at = snappedPoint(box.center(), layout, from),
            .cell = cell,
            .shape = PieceShape::Round,
            .grid = std::move(grid)};
}

} // namespace brickyard
