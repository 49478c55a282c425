#pragma once

#include "core/sim/pieces/figure.hpp"
#include "core/sim/pieces/pose.hpp"
#include "runtime/draw/camera.hpp"
#include "runtime/draw/canvas.hpp"

namespace brickyard {

/// The shape of a brick in pixels: a box, a disc or a part of a ring.
struct Outline {
    Box box;
    Bend bend;
    bool round = false;
    /// Of a piece's brick, whose `box` is around the origin: where that lies on the canvas.
    std::optional<Pose> pose;

    double side() const { return std::min(box.width(), box.height()); }
    /// A direction of the canvas, in the frame of `box`.
    Vec2 own(Vec2 onCanvas) const { return pose ? pose->unturned(onCanvas) : onCanvas; }
    /// Where a point of `box` is once that is bent.
    Vec2 curved(Vec2 point) const;

    /// Calls `draw()`, which draws in the frame of `box`.
    template <typename Draw>
    void inFrame(Canvas& canvas, Draw draw) const {
        if (pose)
            canvas.placed(*pose, draw);
        else
            draw();
    }
    /// In the frame of `box`, and larger by `grow` on every side.
    void paint(Canvas& canvas, Shape shape, double grow = 0) const {
        if (round)
            shape.corner = box.width() + grow;
        if (bend.radius > 0)
            canvas.bent({box.left, box.top - grow, box.right, box.bottom + grow}, {bend.radius, bend.endGap - grow},
                        shape);
        else
            canvas.shape(grown(box, grow), shape);
    }
};

/// Of the cells from `first` to `last` as one, less a gap of so many pixels between neighbours.
Outline outlineOf(const Camera& camera, const Figure& figure, const Pose& pose, Cell first, Cell last, double gap);

/// Fills or outlines one cell of any figure, larger by `grow` pixels on every side. For overlays and selections.
void drawCellShape(Canvas& canvas, const Camera& camera, const Figure& figure, const Pose& pose, Cell cell,
                   const Shape& shape, double grow = 0);

} // namespace brickyard
