#include "editor/document/pieces/shaping.hpp"

#include "editor/document/edit.hpp"

#include <algorithm>

namespace brickyard {
namespace {

/// Without a -0 for the file.
double negated(double value) {
    return 0 - value;
}

bool facesAlong(const Motion& motion) {
    return motion.kind == MotionKind::Path && motion.turn && routeOf(motion) > 0;
}

/// Makes a motion count its periods the other way, from `u` to `start - u`.
void countBackwards(Motion& motion, double start) {
    motion.seconds = negated(motion.seconds);
    motion.phase = start - motion.phase;
}

/// The same movement, but run through backwards from its other end, so that the copies come in the opposite order.
void restate(Piece& piece, Motion& motion) {
    double start = 0;
    motion.degrees = negated(motion.degrees);
    motion.radius.y = negated(motion.radius.y);
    if (motion.kind == MotionKind::Path) {
        const bool returns = motion.end == PathEnd::Bounce || motion.end == PathEnd::Loop;
        // One that returns starts with a pause. One that jumps must do so on the same side of the moment.
        start = returns ? motion.pause / std::abs(motion.seconds) : 1 - (motion.end == PathEnd::Wrap ? 1e-12 : 0);
        if (motion.end != PathEnd::Bounce) {
            std::reverse(motion.points.begin() + (returns ? 1 : 0), motion.points.end());
            piece.angle += facesAlong(motion) ? 180 : 0;
        }
    }
    countBackwards(motion, start);
}

/// A spin can only be mirrored by turning the order of the copies round, and then every motion must agree.
void reverseCopies(Piece& piece) {
    const auto stops = [](const Motion& motion) {
        return motion.kind == MotionKind::Path && motion.end == PathEnd::Stop;
    };
    // A path that stops does not come round again, so there the first copy must become the last.
    const double shift = std::any_of(piece.motion.begin(), piece.motion.end(), stops) ? 1 - 1.0 / piece.copies : 0;
    for (Motion& motion : piece.motion) {
        if (motion.kind != MotionKind::Spin)
            restate(piece, motion);
        motion.phase -= shift;
    }
}

/// `flip` is (-1, 1) or (1, -1).
Piece mirrored(Piece piece, Vec2 flip) {
    const bool across = flip.x < 0;
    const auto flipped = [across](Vec2 offset) {
        return across ? Vec2{negated(offset.x), offset.y} : Vec2{offset.x, negated(offset.y)};
    };
    const bool ring = piece.shape == PieceShape::Ring;
    piece.at = flipped(piece.at);
    piece.grid = transformed(piece.grid, across || ring ? Transform::FlipHorizontal : Transform::FlipVertical);
    // A ring's columns run clockwise from the top, so its mirror image starts where it ended.
    piece.angle = -piece.angle - (ring ? piece.arc + (across ? 0 : 180) : 0);

    bool spins = false;
    for (Motion& motion : piece.motion) {
        motion.degrees = negated(motion.degrees);
        motion.radius = flipped(motion.radius);
        std::transform(motion.points.begin(), motion.points.end(), motion.points.begin(), flipped);
        piece.angle += across && facesAlong(motion) ? 180 : 0;
        if (motion.kind == MotionKind::Spin) {
            countBackwards(motion, 0);
            spins = true;
        }
    }
    // Of two copies, the second is as far ahead as behind.
    if (spins && piece.copies > 2)
        reverseCopies(piece);
    piece.angle = plainAngle(piece.angle);
    return piece;
}

} // namespace

Piece mirroredAcross(Piece piece, double x) {
    piece = mirrored(std::move(piece), {-1, 1});
    piece.at.x += 2 * x;
    return piece;
}

Piece mirroredDown(Piece piece, double y) {
    piece = mirrored(std::move(piece), {1, -1});
    piece.at.y += 2 * y;
    return piece;
}

} // namespace brickyard
