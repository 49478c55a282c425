#include "core/analysis/checks/reach/placed_cell.hpp"

#include "core/base/trig.hpp"

namespace brickyard {
namespace {

/// How many chords keep within `tolerance` of an arc.
int chordsFor(double radius, double turns, double tolerance) {
    const double inCircle = std::clamp(pi * std::sqrt(radius / (2 * tolerance)), 8.0, 8192.0);
    return static_cast<int>(std::ceil(inCircle * turns));
}

std::vector<Vec2> outlineOfSector(const Sector& sector, double tolerance) {
    tolerance = std::min(tolerance, (sector.outer - sector.inner) / 4);
    const int chords = chordsFor(sector.outer, sector.turns, tolerance);
    std::vector<Vec2> outline(2 * chords + 2);
    for (int index = 0; index <= chords; ++index) {
        const Vec2 hand = Pose{{}, sector.from}.turned(directionAt(sector.turns * index / chords));
        outline[index] = hand * sector.outer;
        outline[2 * chords + 1 - index] = hand * (sector.inner + tolerance);
    }
    return outline;
}

} // namespace

Box PlacedCell::box() const {
    const Box own = figure.boxOf(cell);
    const Vec2 middle = pose.toBoard(own.center());
    const double along = std::abs(pose.across.x) / 2;
    const double aslant = std::abs(pose.across.y) / 2;
    const Vec2 half = {own.width() * along + own.height() * aslant, own.width() * aslant + own.height() * along};
    return boxOf(middle - half, middle + half);
}

std::vector<Vec2> outlineOf(const Figure& figure, Cell cell, double tolerance) {
    if (figure.shape() == PieceShape::Ring)
        return outlineOfSector(figure.sectorOf(cell), tolerance);
    const Box box = figure.boxOf(cell);
    if (figure.shape() == PieceShape::Box)
        return {{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    std::vector<Vec2> outline(4 * static_cast<std::size_t>(chordsFor(box.width() / 2, 0.25, tolerance)));
    for (int index = 0; index < std::ssize(outline); ++index)
        outline[index] = box.center() + directionAt(index / static_cast<double>(outline.size())) * (box.width() / 2);
    return outline;
}

std::optional<std::pair<Vec2, Vec2>> partBetween(Vec2 from, Vec2 to, double left, double right) {
    if (from.x > to.x)
        std::swap(from, to);
    if (to.x < left || from.x > right)
        return std::nullopt;
    const auto at = [&](double x) { return Vec2{x, from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x)}; };
    return std::pair{from.x < left ? at(left) : from, to.x > right ? at(right) : to};
}

} // namespace brickyard
