#include "editor/document/pieces/twins.hpp"

#include "editor/document/pieces/shaping.hpp"

namespace brickyard {
namespace {

/// In board units or degrees: too little to see.
constexpr double twinTolerance = 1;

bool haveSameFrame(const Piece& a, const Piece& b, Vec2 levelCell) {
    return length(a.at - b.at) <= twinTolerance && a.shape == b.shape && a.grid.columns() == b.grid.columns() &&
           a.grid.rows() == b.grid.rows() && std::abs(a.radius - b.radius) <= twinTolerance &&
           std::abs(a.arc - b.arc) <= twinTolerance &&
           length(a.cell.value_or(levelCell) - b.cell.value_or(levelCell)) <= twinTolerance;
}

std::optional<Twin> twinAcross(const Level& level, int piece, const Arrangement& arrangement, Symmetry axes) {
    const Vec2 middle = arrangement.poseOf(0).at;
    const bool across = mirrorsColumns(axes);
    const bool down = mirrorsRows(axes);
    Piece image = level.pieces[piece];
    if (across)
        image = mirroredAcross(std::move(image), middle.x);
    if (down)
        image = mirroredDown(std::move(image), middle.y);

    const bool ring = image.shape == PieceShape::Ring;
    for (int other = 0; other < std::ssize(level.pieces); ++other) {
        if (other == piece || !haveSameFrame(image, level.pieces[other], arrangement.levelCell()))
            continue;
        const double turn = std::abs(plainAngle(level.pieces[other].angle - image.angle));
        // Any mirror reverses a ring's columns. A box covers the same place upside down.
        if (turn <= twinTolerance)
            return ring ? Twin{other, across != down, false} : Twin{other, across, down};
        if (!ring && turn >= 180 - twinTolerance)
            return Twin{other, !across, !down};
    }
    return std::nullopt;
}

Symmetry symmetryWith(bool across, bool down) {
    if (across)
        return down ? Symmetry::Both : Symmetry::Horizontal;
    return down ? Symmetry::Vertical : Symmetry::None;
}

} // namespace

Symmetry axesThrough(Vec2 center, const Arrangement& arrangement, Symmetry symmetry) {
    const Vec2 offset = center - arrangement.poseOf(0).at;
    return symmetryWith(mirrorsColumns(symmetry) && std::abs(offset.x) <= twinTolerance,
                        mirrorsRows(symmetry) && std::abs(offset.y) <= twinTolerance);
}

Symmetry axesBeside(Vec2 center, const Arrangement& arrangement, Symmetry symmetry) {
    const Symmetry through = axesThrough(center, arrangement, symmetry);
    return symmetryWith(mirrorsColumns(symmetry) && !mirrorsColumns(through),
                        mirrorsRows(symmetry) && !mirrorsRows(through));
}

std::vector<Twin> twinsOf(const Level& level, int piece, const Arrangement& arrangement, Symmetry symmetry) {
    const Symmetry beside = axesBeside(level.pieces[piece].at, arrangement, symmetry);
    std::vector<Twin> twins;
    for (const Symmetry axes : {Symmetry::Horizontal, Symmetry::Vertical, Symmetry::Both}) {
        if (axes != beside && beside != Symmetry::Both)
            continue;
        if (const std::optional<Twin> twin = twinAcross(level, piece, arrangement, axes))
            twins.push_back(*twin);
    }
    return twins;
}

} // namespace brickyard
