#pragma once

#include "core/generate/search/placement.hpp"

#include <span>

namespace brickyard {

/// The grid and the pieces of `original`, with all but the `locked` cells generated anew. The recipe's size and place
/// on the curve give way to the grid's size, and a moving family to a still one. Pieces stay, and so do wired bricks
/// and the cells that a piece comes near. No new brick is out of the ball's reach, and no new steel shuts in an old
/// one.
Level rollAround(const Level& original, std::span<const Cell> locked, GeneratorRecipe recipe,
                 const Placement& placement);

} // namespace brickyard
