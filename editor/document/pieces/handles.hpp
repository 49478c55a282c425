#pragma once

#include "editor/document/tools/tool.hpp"

namespace brickyard {

enum class HandleKind : std::uint8_t {
    Body,
    Turn,
    Corner, ///< Sizes the cells.
    Side,   ///< Adds and cuts off rows or columns.
    Radius,
    Bands,
    Arc,
    Orbit,
    Point,
    NewPoint ///< Between two of a path's.
};

/// Something to drag on the piece in hand.
struct Handle {
    HandleKind kind = HandleKind::Body;
    Vec2 at;   ///< On the board.
    Vec2 side; ///< Which corner, side or radius of an orbit: each part is -1, 0 or 1.
    int motion = 0;
    int point = 0; ///< The place that a new point would take.

    bool operator==(const Handle&) const = default;
};

/// Those of that copy, as it lies now. `reach` is the pointer's, and they keep that far from its bricks.
std::vector<Handle> handlesOf(const Edit& edit, GridPlace place, double reach, bool onlyPaths);
std::optional<Handle> handleAt(const std::vector<Handle>& handles, const Pointer& at);
/// What dragging it does, for the status line.
std::string_view adviceFor(HandleKind kind);

/// To the nearest half cell, or the board's middle if that is within reach. With Alt, only to a tenth of a unit.
Vec2 snappedPoint(Vec2 point, const Layout& layout, const Pointer& at);
/// To 15°, or with Alt to a tenth of one.
double snappedAngle(double degrees, const Pointer& at);
/// Clockwise from the right.
double degreesOf(Vec2 direction);

/// A handle that is held, with the piece as it was then.
struct Grip {
    Handle handle;
    Piece piece;
    Pose pose;
    Vec2 from;

    /// The piece once the pointer is there.
    Piece draggedTo(const Pointer& to, const Layout& layout) const;
};

} // namespace brickyard
