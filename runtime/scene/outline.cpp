#include "runtime/scene/outline.hpp"

namespace brickyard {

double gapPixels(const Camera& camera, const Figure& figure, double gap) {
    const Vec2 cell = figure.cellSize();
    const bool parted = gap > 0 && std::min(cell.x, cell.y) * camera.scale > 3;
    return parted ? std::max(1.0, drawnGap(gap, cell) * camera.scale) : 0;
}

Outline outlineOf(const Camera& camera, const Figure& figure, const Pose& pose, Cell first, Cell last, double gap) {
    if (figure.shape() != PieceShape::Ring) {
        const Box own = joined(figure.boxOf(first), figure.boxOf(last));
        return {.box = boxAround({}, own.width() * camera.scale - gap, own.height() * camera.scale - gap),
                .round = figure.shape() == PieceShape::Round,
                .pose = Pose{camera.toPixels(pose.toBoard(own.center())), pose.across}};
    }
    const Sector start = figure.sectorOf(first);
    const Sector end = figure.sectorOf(last);
    const double turns = start.turns * (last.column - first.column + 1);
    // Halfway between its ends, from whichever of their sum and their difference is the longer.
    const Vec2 chord = end.to - start.from;
    const Vec2 outward =
        unit(turns < 0.25 || turns > 0.75 ? (start.from + end.to) * (turns < 0.5 ? 1 : -1) : Vec2{chord.y, -chord.x});
    const double radius = (end.inner + start.outer) / 2;
    const double width = 2 * pi * (turns >= 1 ? 1.01 : turns) * radius * camera.scale;
    // Bricks narrow toward the centre, where the whole gap would leave nothing of them.
    return {.box = boxAround({}, width, (start.outer - end.inner) * camera.scale - gap),
            .bend = {radius * camera.scale, std::min(gap, 0.25 * width) / 2},
            .pose = Pose{camera.toPixels(pose.toBoard(outward * radius)), pose.turned({-outward.y, outward.x})}};
}

void drawCellShape(Canvas& canvas, const Camera& camera, const Figure& figure, const Pose& pose, Cell cell,
                   const Shape& shape, double grow) {
    outlineOf(camera, figure, pose, cell, cell, 0).draw(canvas, shape, grow);
}

} // namespace brickyard
