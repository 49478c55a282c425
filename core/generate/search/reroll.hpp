#pragma once

#include "core/generate/search/placement.hpp"

#include <span>

namespace brickyard {

/// `original` with all but the `locked` cells generated anew; the recipe's size and place on the curve give way to the
/// grid's size. No new brick is out of the ball's reach, and no new steel shuts in a locked one.
BrickGrid rollAround(const BrickGrid& original, std::span<const Cell> locked, GeneratorRecipe recipe,
                     const Placement& placement);

} // namespace brickyard
