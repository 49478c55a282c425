#pragma once

#include "core/pack/layout.hpp"
#include "core/pack/pack.hpp"

// Changes to one piece, as plain values.

namespace brickyard {

inline double roundedTo(double value, double step) {
    // Dividing gives 0.3 where multiplying gives 0.30000000000000004. Adding 0 turns -0 into 0.
    return step < 1 ? std::round(value / step) / (1 / step) + 0.0 : std::round(value / step) * step + 0.0;
}

inline Vec2 roundedTo(Vec2 point, double step) {
    return {roundedTo(point.x, step), roundedTo(point.y, step)};
}

/// The same direction, above -180 and up to 180.
double plainAngle(double degrees);

/// The nearest piece that a file can hold, and that comes back from one the same.
Piece keptValid(Piece piece, const Layout& layout);

/// Bricks move by `shift`, and new cells carry on the pattern of the old.
BrickGrid stretched(const BrickGrid& grid, int columns, int rows, Cell shift = {});

/// A ring that it becomes is about as long as its rows were.
Piece withShape(Piece piece, PieceShape shape, const Layout& layout);

/// At every moment, the mirror image of the piece in the upright line at `x`. Its copies may be numbered otherwise.
Piece mirroredAcross(Piece piece, double x);
/// The same in the level line at `y`.
Piece mirroredDown(Piece piece, double y);

/// Of straight lines between a path's points, in one period.
double routeOf(const Motion& path);
/// A period in which that distance is covered at an easy pace.
double easyPeriod(double distance);
/// One of that kind that can be seen to move.
Motion usualMotion(MotionKind kind, const Layout& layout);

/// Its name, or else such as "Ring 3".
std::string pieceName(const Level& level, int piece);
/// Such as "8 × 2 · spin, path · 3 copies".
std::string describePiece(const Piece& piece);

} // namespace brickyard
