#include "editor/document/tools/paint_tools.hpp"

#include "editor/document/tools/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace brickyard {
namespace {

std::optional<Brush> brushFor(Edit& edit, Pointer at) {
    return at.secondary ? std::nullopt : std::optional(edit.settings().brush);
}

void paintCells(Edit& edit, const std::vector<Cell>& cells, Pointer at) {
    const std::optional<Brush> brush = brushFor(edit, at);
    for (const Cell cell : cells)
        edit.paint(cell, brush);
}

void paintStroke(Edit& edit, Cell from, Cell to, Pointer at) {
    for (const Cell cell : lineCells(from, to))
        paintCells(edit, dabCells(cell, edit.settings().size), at);
}

Cell onDiagonal(Cell span) {
    const int side = std::max(std::abs(span.column), std::abs(span.row));
    return {span.column < 0 ? -side : side, span.row < 0 ? -side : side};
}

/// With Shift, the nearest end that makes the line level, upright or diagonal.
Cell lineEnd(Cell from, Pointer to) {
    if (!to.shift)
        return to.cell;
    const Cell span = to.cell - from;
    if (std::abs(span.column) > 2 * std::abs(span.row))
        return {to.cell.column, from.row};
    if (std::abs(span.row) > 2 * std::abs(span.column))
        return {from.column, to.cell.row};
    return from + onDiagonal(span);
}

CellRect shapeBox(Cell from, Pointer to) {
    const Cell span = to.shift ? onDiagonal(to.cell - from) : to.cell - from;
    return CellRect::spanning(to.ctrl ? from - span : from, from + span);
}

int valueBetween(int from, int to, double share) {
    return static_cast<int>(std::lround(from + (to - from) * share));
}

Brush gradientBrush(const ToolSettings& settings, double share, bool laysBrick) {
    Brush brush = settings.brush;
    const bool overHp = settings.gradientOver == GradientOver::Hp;
    if (!laysBrick)
        brush.parts = BrushParts::only(overHp ? &BrushParts::hp : &BrushParts::color);
    if (overHp) {
        brush.parts.hp = true;
        brush.brick.hp = valueBetween(brush.brick.hp, settings.gradientHp, share);
        return brush;
    }
    const Color from = brush.brick.color.value_or(*Brush().brick.color);
    const Color to = settings.gradientColor;
    brush.parts.color = true;
    brush.brick.color = {static_cast<std::uint8_t>(valueBetween(from.red, to.red, share)),
                         static_cast<std::uint8_t>(valueBetween(from.green, to.green, share)),
                         static_cast<std::uint8_t>(valueBetween(from.blue, to.blue, share))};
    return brush;
}

void layStamp(Edit& edit, Cell center, bool erases) {
    const BrickGrid& stamp = edit.settings().stamp;
    const Cell origin = center - Cell{stamp.columns() / 2, stamp.rows() / 2};
    allCellsOf(stamp).forEach([&](Cell cell) {
        if (const Brick* brick = stamp.at(cell))
            edit.paint(origin + cell, erases ? std::nullopt : std::optional(Brush{.brick = *brick}));
    });
}

} // namespace

void BrushTool::press(Edit& edit, Pointer at) {
    m_last = at.shift && edit.piece() == m_strokePiece ? m_strokeEnd.value_or(at.cell) : at.cell;
    drag(edit, at);
}

void BrushTool::drag(Edit& edit, Pointer at) {
    at.secondary |= m_erases;
    paintStroke(edit, std::exchange(m_last, at.cell), at.cell, at);
}

void drawLine(Edit& edit, Cell from, Pointer to) {
    paintStroke(edit, from, lineEnd(from, to), to);
}

void drawRectangle(Edit& edit, Cell from, Pointer to) {
    paintCells(edit, rectangleCells(shapeBox(from, to), edit.settings().filled), to);
}

void drawEllipse(Edit& edit, Cell from, Pointer to) {
    paintCells(edit, ellipseCells(shapeBox(from, to), edit.settings().filled), to);
}

void drawFill(Edit& edit, Cell /*from*/, Pointer to) {
    const std::optional<Brush> brush = brushFor(edit, to);
    Selection filled(edit.grid().columns(), edit.grid().rows());
    // The click is mirrored, not the region, so that a fill never leaks through a wall on the other side.
    for (const Cell seed : edit.mirrorsOf(to.cell)) {
        if (filled.contains(seed))
            continue;
        for (const Cell cell : edit.regionAt(seed)) {
            edit.paintWithTwins(cell, brush);
            filled.set(cell, true);
        }
    }
}

void drawGradient(Edit& edit, Cell from, Pointer to) {
    const BrickGrid& grid = edit.grid();
    const CellRect area = edit.selection().empty() ? allCellsOf(grid) : edit.selection().bounds();
    const bool laysBricks = !edit.selection().empty() || grid.brickCount() == 0;
    Cell end = lineEnd(from, to);
    if (end == from) {
        // A click shades from the first row that it touches to the last.
        from = area.last;
        end = {from.column, area.first.row};
        area.forEach([&](Cell cell) {
            if (laysBricks || edit.startBrick(cell) != nullptr) {
                from.row = std::min(from.row, cell.row);
                end.row = cell.row;
            }
        });
        end.row = std::max(end.row, from.row + 1);
    }
    const Cell span = end - from;
    const double lengthSquared = 1.0 * span.column * span.column + 1.0 * span.row * span.row;
    const int shades = std::max(std::abs(span.column), std::abs(span.row));

    // With symmetry, every cell takes the shade of its image on the side where the drag began.
    const Symmetry symmetry = edit.ownSymmetry();
    const auto fold = [](int place, int start, int count, bool mirrored) {
        return mirrored && (2 * place < count) != (2 * start < count) ? count - 1 - place : place;
    };
    area.forEach([&](Cell cell) {
        const bool isEmpty = edit.startBrick(cell) == nullptr;
        if (isEmpty && !laysBricks)
            return;
        const Cell offset = Cell{fold(cell.column, from.column, grid.columns(), mirrorsColumns(symmetry)),
                                 fold(cell.row, from.row, grid.rows(), mirrorsRows(symmetry))} -
                            from;
        const double along = (1.0 * offset.column * span.column + 1.0 * offset.row * span.row) / lengthSquared;
        const double share = std::round(std::clamp(along, 0.0, 1.0) * shades) / shades;
        edit.paintWithTwins(cell, gradientBrush(edit.settings(), share, isEmpty));
    });
}

void drawWords(Edit& edit, Cell /*from*/, Pointer to) {
    paintCells(edit, textCells(edit.settings().text, to.cell), to);
}

void StampTool::press(Edit& edit, Pointer at) {
    m_first = m_last = at.cell;
    layStamp(edit, at.cell, at.secondary);
}

void StampTool::drag(Edit& edit, Pointer at) {
    const BrickGrid& stamp = edit.settings().stamp;
    const auto snap = [](int offset, int size) { return size * static_cast<int>(std::lround(1.0 * offset / size)); };
    std::optional<Cell> laid;
    for (const Cell cell : lineCells(std::exchange(m_last, at.cell), at.cell)) {
        const Cell offset = cell - m_first;
        const Cell tile = m_first + Cell{snap(offset.column, stamp.columns()), snap(offset.row, stamp.rows())};
        if (std::exchange(laid, tile) != tile)
            layStamp(edit, tile, at.secondary);
    }
}

void PickerTool::press(Edit& edit, Pointer at) {
    const Cell cell = edit.wrapped(at.cell);
    if (edit.grid().contains(cell) && edit.startBrick(cell) != nullptr)
        edit.settings().brush.brick = *edit.startBrick(cell);
}

} // namespace brickyard
