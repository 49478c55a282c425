#pragma once

#include "core/pack/pack.hpp"

namespace brickyard {

/// A recipe for levels of the same character. For a drawn level it is measured from the bricks.
GeneratorRecipe recipeLike(const Level& level);

/// Another level of the same family and palette, with about the same density and size.
GeneratorRecipe variationOf(const GeneratorRecipe& recipe, std::uint64_t seed);

} // namespace brickyard
