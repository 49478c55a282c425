#include "core/sim/pieces/figure.hpp"

#include "core/base/trig.hpp"

namespace brickyard {
namespace {

Gap gapAlong(Vec2 away) {
    const double distance = length(away);
    return {distance, distance > 0 ? away * (1 / distance) : Vec2{}};
}

/// Clockwise from straight up.
Vec2 clockHand(double turns) {
    return directionAt(turns - 0.25);
}

/// Rounded down, for any place on or far off a grid.
int cellIndex(double cells) {
    constexpr int beyond = 1 << 20;
    return static_cast<int>(std::min(std::max(cells + beyond, 0.0), 2.0 * beyond)) - beyond;
}

} // namespace

bool Sector::faces(Vec2 point) const {
    const bool pastStart = cross(from, point) >= 0;
    const bool beforeEnd = cross(point, to) >= 0;
    return whole() || (turns > 0.5 ? pastStart || beforeEnd : pastStart && beforeEnd);
}

Gap Sector::gapToEnd(Vec2 end, Vec2 point) const {
    return gapAlong(point - end * std::clamp(dot(point, end), inner, outer));
}

Figure::Figure(int columns, int rows, Vec2 cell)
    : m_columns(columns), m_rows(rows),
      m_cell(cell), m_perUnit{1 / cell.x, 1 / cell.y}, m_corner{-cell.x * columns / 2, -cell.y * rows / 2},
      m_half(cell * 0.5) {}

Figure::Figure(const Piece& piece, Vec2 levelCell)
    : Figure(piece.grid.columns(), piece.grid.rows(), piece.cell.value_or(levelCell)) {
    m_shape = piece.shape;
    if (m_shape == PieceShape::Round)
        m_half.x = m_half.y = std::min(m_half.x, m_half.y);
    if (m_shape != PieceShape::Ring)
        return;
    m_radius = std::max(piece.radius, 1e-3);
    m_arcTurns = piece.arc / 360;
    m_cell = {2 * pi * m_radius * m_arcTurns / m_columns, std::min(m_cell.y, m_radius / m_rows)};
    m_perUnit.y = 1 / m_cell.y;
    for (int end = 0; end <= m_columns; ++end)
        m_ends.push_back(clockHand(m_arcTurns * end / m_columns));
    for (int index = 0; index < m_columns * m_rows; ++index)
        m_sectorBoxes.push_back(boxAroundSector(sectorOf({index % m_columns, index / m_columns})));
}

Box Figure::boxAroundSector(const Sector& sector) const {
    Box box = joined(brickyard::boxOf(sector.from * sector.inner, sector.from * sector.outer),
                     brickyard::boxOf(sector.to * sector.inner, sector.to * sector.outer));
    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        if (sector.faces(axis))
            box = joined(box, brickyard::boxOf(axis * sector.outer, axis * sector.outer));
    }
    return box;
}

Box Figure::bounds() const {
    if (m_shape == PieceShape::Ring)
        return boxAroundSector({m_radius - m_rows * m_cell.y, m_radius, m_ends.front(), m_ends.back(), m_arcTurns});
    return brickyard::boxOf(m_corner, m_corner * -1);
}

Vec2 Figure::centerOf(Cell cell) const {
    if (m_shape != PieceShape::Ring)
        return middleOf(cell);
    return clockHand(m_arcTurns * (cell.column + 0.5) / m_columns) * (m_radius - (cell.row + 0.5) * m_cell.y);
}

Sector Figure::sectorOf(Cell cell) const {
    const double outer = m_radius - cell.row * m_cell.y;
    return {std::max(outer - m_cell.y, 0.0), outer, m_ends[cell.column], m_ends[cell.column + 1],
            m_arcTurns / m_columns};
}

Cell Figure::cellAt(Vec2 point) const {
    if (m_shape != PieceShape::Ring)
        return {cellIndex((point.x - m_corner.x) * m_perUnit.x), cellIndex((point.y - m_corner.y) * m_perUnit.y)};
    double turns = fractionOf(turnsOf(point) + 0.25);
    // What an open ring leaves free is shared between its two ends.
    turns -= turns > (1 + m_arcTurns) / 2 ? 1 : 0;
    const int column = cellIndex(turns / m_arcTurns * m_columns);
    // Right on the seam, rounding can give the column after the last.
    return {closed() ? column % m_columns : column, cellIndex((m_radius - length(point)) * m_perUnit.y)};
}

Gap Figure::gapTo(Cell cell, Vec2 point) const {
    if (m_shape == PieceShape::Box) {
        const Vec2 off = point - middleOf(cell);
        return gapAlong({off.x - std::min(std::max(off.x, -m_half.x), m_half.x),
                         off.y - std::min(std::max(off.y, -m_half.y), m_half.y)});
    }
    if (m_shape == PieceShape::Round) {
        const Gap fromCenter = gapAlong(point - middleOf(cell));
        return {fromCenter.distance - m_half.x, fromCenter.normal};
    }
    const Sector sector = sectorOf(cell);
    if (!sector.faces(point)) {
        const Gap first = sector.gapToEnd(sector.from, point);
        const Gap second = sector.gapToEnd(sector.to, point);
        return first.distance <= second.distance ? first : second;
    }
    const Gap radial = point == Vec2{} ? Gap{0, sector.from} : gapAlong(point);
    if (radial.distance < sector.inner)
        return {sector.inner - radial.distance, radial.normal * -1};
    return {std::max(radial.distance - sector.outer, 0.0), radial.normal};
}

std::pair<Cell, Cell> Figure::cellsIn(const Box& box) const {
    return {{std::max(cellIndex((box.left - m_corner.x) * m_perUnit.x), 0),
             cellIndex((box.top - m_corner.y) * m_perUnit.y)},
            {std::min(cellIndex((box.right - m_corner.x) * m_perUnit.x), m_columns - 1),
             cellIndex((box.bottom - m_corner.y) * m_perUnit.y)}};
}

std::pair<Cell, Cell> Figure::bandsIn(const Box& box) const {
    const double farthest = length({std::max(-box.left, box.right), std::max(-box.top, box.bottom)});
    const double nearest = std::sqrt(box.squaredDistanceTo({}));
    return {{0, cellIndex((m_radius - farthest) * m_perUnit.y)},
            {m_columns - 1, cellIndex((m_radius - nearest) * m_perUnit.y)}};
}

} // namespace brickyard
