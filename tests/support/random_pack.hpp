#pragma once

#include "core/base/random.hpp"
#include "core/pack/pack.hpp"

namespace brickyard::test {

Brick randomBrick(Random& random);

/// Four cells in five hold one of `sorts` random bricks.
BrickGrid randomGrid(Random& random, int columns, int rows, int sorts);

/// A small valid pack that may use any key of the format, with awkward text and rules at the ends of their ranges.
Pack randomPack(std::uint64_t seed);

} // namespace brickyard::test
