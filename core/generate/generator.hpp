#pragma once

#include "core/pack/pack.hpp"

namespace brickyard {

/// The ranges of a recipe's numbers that `limits` does not give. The generator clamps to them.
inline constexpr double minRecipeDensity = 0.05;
inline constexpr double maxRecipeSteel = 0.5;

/// The same bricks on every machine and in every release. There is always something to break, and under every preset
/// the ball can reach all of it.
BrickGrid generateGrid(const GeneratorRecipe& recipe);

/// Two words that suit its palette and family.
std::string nameFor(const GeneratorRecipe& recipe);

/// That grid, with that name and its `generator` record.
Level generateLevel(const GeneratorRecipe& recipe);

/// The recipe for the very same level, with what it left to the seed or to the curve spelled out.
GeneratorRecipe resolved(const GeneratorRecipe& recipe);

} // namespace brickyard
