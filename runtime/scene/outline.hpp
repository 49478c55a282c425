#pragma once

#include "core/base/trig.hpp"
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
    Vec2 curved(Vec2 point) const {
        if (bend.radius <= 0)
            return point;
        return Vec2{0, bend.radius} + directionAt(point.x / (2 * pi * bend.radius) - 0.25) * (bend.radius - point.y);
    }
    /// False only if it is certainly outside that part of the canvas.
    bool mayReach(const Box& area) const {
        const double reach = box.width() + box.height();
        return area.squaredDistanceTo(pose ? pose->at : box.center()) <= reach * reach;
    }

    /// Calls `draw()`, which draws in the frame of `box`.
    template <typename Draw>
    void inFrame(Canvas& canvas, Draw draw) const {
        if (pose)
            canvas.placed(*pose, draw);
        else
            draw();
    }
    /// In the frame of `box`, and larger by `grow` on every side.
    void paint(Canvas& canvas, const Shape& shape, double grow = 0) const {
        if (round)
            canvas.disc(box.center(), std::max(box.width(), box.height()) / 2 + grow, shape);
        else if (bend.radius > 0)
            canvas.bent({box.left, box.top - grow, box.right, box.bottom + grow}, {bend.radius, bend.endGap - grow},
                        shape);
        else
            canvas.shape(grown(box, grow), shape);
    }
    /// The same, where it lies on the canvas.
    void draw(Canvas& canvas, const Shape& shape, double grow = 0) const {
        inFrame(canvas, [&] { paint(canvas, shape, grow); });
    }
};

/// The rules' gap between bricks, but no more than cells of that size can spare.
inline double drawnGap(double gap, Vec2 cell) {
    return std::min(gap, 0.18 * std::min(cell.x, cell.y));
}

/// That gap between a piece's bricks.
double gapPixels(const Camera& camera, const Figure& figure, double gap);

/// Of the cells from `first` to `last` as one, less a gap of so many pixels between neighbours.
Outline outlineOf(const Camera& camera, const Figure& figure, const Pose& pose, Cell first, Cell last, double gap);

/// Fills or outlines one cell of any figure, larger by `grow` pixels on every side. For overlays and selections.
void drawCellShape(Canvas& canvas, const Camera& camera, const Figure& figure, const Pose& pose, Cell cell,
                   const Shape& shape, double grow = 0);

} // namespace brickyard
