#pragma once

#include "core/pack/generator_recipe.hpp"

namespace brickyard {

/// A list of the families, with an Any for each generator version. It sets both in the recipe.
bool drawFamilyChoice(GeneratorRecipe& recipe);

} // namespace brickyard
