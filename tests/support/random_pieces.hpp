#pragma once

#include "core/base/random.hpp"
#include "core/pack/pack.hpp"

namespace brickyard::test {

/// Of any kind, as a file holds it. Its period is `pace` times a usual one.
Motion randomMotion(Random& random, double pace = 1);

/// Any shape, angle and motions, somewhere on a board of that size. Its cells are empty.
Piece randomPiece(Random& random, Vec2 board, double pace = 1);

/// A sparse grid and a few pieces, with every kind of brick and wiring on two channels.
Level randomMovingLevel(Random& random, Vec2 board, double pace = 1);

} // namespace brickyard::test
