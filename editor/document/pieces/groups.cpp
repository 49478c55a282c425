#include "editor/document/pieces/groups.hpp"

#include "core/base/trig.hpp"
#include "editor/document/pieces/shaping.hpp"

#include <algorithm>

namespace brickyard {
namespace {

/// A grid is all of a piece, so either it lies wholly in the box or an edge of the box crosses it.
bool gridTouches(const Arrangement& arrangement, int grid, const Box& box) {
    if (box.squaredDistanceTo(arrangement.centerOf({Cell{}, grid})) == 0)
        return true;
    const Figure& figure = arrangement.figureOf(arrangement.placeOf(grid).piece);
    const Pose pose = arrangement.poseOf(grid);
    const Box own = figure.bounds();
    const double reach = length({std::max(-own.left, own.right), std::max(-own.top, own.bottom)});
    const Box part = {std::max(box.left, pose.at.x - reach), std::max(box.top, pose.at.y - reach),
                      std::min(box.right, pose.at.x + reach), std::min(box.bottom, pose.at.y + reach)};
    if (part.width() < 0 || part.height() < 0)
        return false;
    const auto onGrid = [&](Vec2 point) { return arrangement.has({figure.cellAt(pose.toOwn(point)), grid}); };
    const int steps = 1 + static_cast<int>(std::max(part.width(), part.height()));
    for (int step = 0; step <= steps; ++step) {
        const Vec2 at = Vec2{part.left, part.top} + Vec2{part.width(), part.height()} * (1.0 * step / steps);
        if (onGrid({at.x, part.top}) || onGrid({at.x, part.bottom}) || onGrid({part.left, at.y}) ||
            onGrid({part.right, at.y}))
            return true;
    }
    return false;
}

Box boxAtRest(const Piece& piece, const Layout& layout) {
    if (piece.shape == PieceShape::Ring)
        return boxOf(piece.at - Vec2{piece.radius, piece.radius}, piece.at + Vec2{piece.radius, piece.radius});
    const Box own = Figure(piece, layout.cellSize()).bounds();
    const Vec2 across = directionAt(piece.angle / 360);
    const Vec2 half = Vec2{std::abs(across.x) * own.width() + std::abs(across.y) * own.height(),
                           std::abs(across.y) * own.width() + std::abs(across.x) * own.height()} *
                      0.5;
    return boxOf(piece.at - half, piece.at + half);
}

} // namespace

std::vector<int> toggled(std::vector<int> pieces, int piece) {
    if (std::erase(pieces, piece) == 0)
        pieces.push_back(piece);
    return pieces;
}

std::vector<int> piecesFrom(int first, int last) {
    std::vector<int> pieces = {first};
    while (pieces.back() != last)
        pieces.push_back(pieces.back() + (last > first ? 1 : -1));
    return pieces;
}

std::vector<int> inLevelOrder(std::vector<int> pieces) {
    std::sort(pieces.begin(), pieces.end());
    return pieces;
}

std::vector<int> piecesTouching(const Arrangement& arrangement, const Box& box) {
    std::vector<int> pieces;
    for (int grid = 1; grid < arrangement.gridCount(); ++grid) {
        const int piece = arrangement.placeOf(grid).piece;
        if ((pieces.empty() || pieces.back() != piece) && gridTouches(arrangement, grid, box))
            pieces.push_back(piece);
    }
    return pieces;
}

Vec2 middleOfGroup(const std::vector<Piece>& pieces, const Layout& layout) {
    if (pieces.size() == 1)
        return pieces[0].at;
    Box box = boxAtRest(pieces[0], layout);
    for (const Piece& piece : pieces)
        box = joined(box, boxAtRest(piece, layout));
    return roundedTo(box.center(), 0.01);
}

} // namespace brickyard
