#pragma once

#include "core/sim/stage.hpp"

namespace brickyard {

/// The shape of one brick, somewhere on the board.
struct PlacedCell {
    const Figure& figure;
    Cell cell;
    Pose pose;

    Vec2 center() const { return pose.toBoard(figure.centerOf(cell)); }
    double distanceTo(Vec2 point) const { return figure.gapTo(cell, pose.toOwn(point)).distance; }
    /// Upright and around it, though not always the least.
    Box box() const;
};

/// Where a grid is as a game starts.
inline Pose startingPose(const Stage& stage, int grid) {
    return stage.partOf(grid).track.poseAt(stage.placeOf(grid).copy, 0);
}

/// A clockwise polygon in the figure's own frame. It lies within the brick, and `tolerance` or less from its edge.
std::vector<Vec2> outlineOf(const Figure& figure, Cell cell, double tolerance);

/// The part of a line that lies between two values of x, from left to right.
std::optional<std::pair<Vec2, Vec2>> partBetween(Vec2 from, Vec2 to, double left, double right);

/// The cell and the eight around it, which a blast or a growing brick reaches.
template <typename Visit>
void forEachAround(const Figure& figure, Cell cell, Visit visit) {
    const int columns = figure.columns();
    for (int row = std::max(cell.row - 1, 0); row <= std::min(cell.row + 1, figure.rows() - 1); ++row) {
        for (int column = cell.column - 1; column <= cell.column + 1; ++column) {
            if (column >= 0 && column < columns)
                visit(Cell{column, row});
            else if (figure.closed())
                visit(Cell{(column + columns) % columns, row});
        }
    }
}

} // namespace brickyard
