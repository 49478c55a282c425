#pragma once

#include "core/pack/pack.hpp"

namespace brickyard {

/// A recipe for levels of the same character. For a drawn level it is measured from the bricks.
GeneratorRecipe recipeLike(const Level& level);

/// Another level of the same family, palette and size, a little denser or sparser. Each `seed` gives a different one.
GeneratorRecipe variationOf(const GeneratorRecipe& recipe, std::uint64_t seed);

} // namespace brickyard
