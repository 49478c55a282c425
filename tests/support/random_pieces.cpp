#include "tests/support/random_pieces.hpp"

#include <cmath>

namespace brickyard::test {
namespace {

Vec2 pointWithin(Random& random, Vec2 least, Vec2 most) {
    const double x = random.between(least.x, most.x);
    return {x, random.between(least.y, most.y)};
}

void scatterBricks(Random& random, BrickGrid& grid, double density) {
    const double special = random.between(0, 0.7);
    const bool steelOnly = random.chance(0.25);
    for (SortId& sort : grid.cells()) {
        Brick brick = {.hp = random.inRange(1, 4)};
        if (steelOnly || random.chance(special))
            brick.kind = steelOnly ? BrickKind::Steel : static_cast<BrickKind>(random.below(brickKindCount));
        if (random.chance(0.1))
            brick.drop = BrickDrop::always(powerUps[random.below(powerUpCount)].id);
        brick.channel = static_cast<std::uint8_t>(random.inRange(1, 2));
        brick.open = random.chance(0.3);
        brick.goal = random.chance(0.01);
        brick.every = random.chance(0.2) ? random.between(1, 5) : 0;
        sort = random.chance(density) ? grid.sortOf(tidied(brick)) : noBrick;
    }
}

} // namespace

Motion randomMotion(Random& random, double pace) {
    Motion motion = {.kind = static_cast<MotionKind>(random.below(motionKindNames.size()))};
    motion.seconds = random.between(2, 12) * pace;
    motion.seconds *= random.chance(0.3) ? -1 : 1;
    motion.phase = random.chance(0.5) ? random.between(-1, 1) : 0;
    if (motion.kind == MotionKind::Swing)
        motion.degrees = random.between(-120, 120);
    if (motion.kind == MotionKind::Orbit)
        motion.radius = pointWithin(random, {-120, 0}, {120, 60});
    if (motion.kind != MotionKind::Path)
        return motion;
    for (int count = random.inRange(2, 5); count > 0; --count)
        motion.points.push_back(pointWithin(random, {-160, -60}, {160, 60}));
    motion.end = static_cast<PathEnd>(random.below(pathEndNames.size()));
    motion.pause = random.chance(0.3) ? std::abs(motion.seconds) / 20 : 0;
    motion.smooth = random.chance(0.25);
    motion.ease = random.chance(0.25);
    motion.turn = random.chance(0.25);
    return motion;
}

Piece randomPiece(Random& random, Vec2 board, double pace) {
    Piece piece = {.at = pointWithin(random, {}, {board.x, board.y * 0.7})};
    piece.angle = random.chance(0.5) ? random.between(-360, 360) : 0;
    piece.cell = pointWithin(random, {2, 2}, {40, 24});
    piece.shape = static_cast<PieceShape>(random.below(pieceShapeNames.size()));
    const int columns = random.inRange(1, 8);
    piece.grid = BrickGrid(columns, random.inRange(1, 3));
    if (piece.shape == PieceShape::Ring) {
        piece.radius = piece.grid.rows() * piece.cell->y + (random.chance(0.2) ? 0 : random.between(0, 90));
        piece.arc = random.chance(0.5) ? 360 : random.between(10, 360);
    }
    for (int count = random.below(3); count > 0; --count)
        piece.motion.push_back(randomMotion(random, pace));
    piece.copies = random.chance(0.3) ? random.inRange(2, 4) : 1;
    piece.whileChannel = random.chance(0.15) ? random.inRange(1, 2) : 0;
    return piece;
}

Level randomMovingLevel(Random& random, Vec2 board, double pace) {
    const int columns = random.inRange(4, 14);
    Level level = {.grid = BrickGrid(columns, random.inRange(1, 8))};
    scatterBricks(random, level.grid, random.between(0, 0.4));
    for (int count = random.inRange(1, 4); count > 0; --count)
        scatterBricks(random, level.pieces.emplace_back(randomPiece(random, board, pace)).grid, 0.8);
    return level;
}

} // namespace brickyard::test
