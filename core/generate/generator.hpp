#pragma once

#include "core/pack/pack.hpp"

namespace brickyard {

/// The ranges of a recipe's numbers that `limits` does not give. The generator clamps to them.
inline constexpr double minRecipeDensity = 0.05;
inline constexpr double maxRecipeSteel = 0.5;

/// The same level on every machine and in every release, with its name and its `generator` record. There is always
/// something to break, and under every preset the ball can reach all of it.
///
/// A moving family lays out its pieces for the board and the ball of `rules`, which the level must then be played by.
/// The other families do not read them.
Level generateLevel(const GeneratorRecipe& recipe, const Rules& rules = presetRules(Preset::Classic));

/// That level's own grid. A moving family leaves it empty.
BrickGrid generateGrid(const GeneratorRecipe& recipe);

/// Two words that suit its palette and family.
std::string nameFor(const GeneratorRecipe& recipe);

/// The recipe for the very same level, with what it left to the seed or to the curve spelled out, and the lowest
/// version that has its family.
GeneratorRecipe resolved(const GeneratorRecipe& recipe);

} // namespace brickyard
