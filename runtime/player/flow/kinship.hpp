#pragma once

#include "runtime/player/flow/game_identity.hpp"

#include <span>

namespace brickyard {

/// For each of `levels`, the one of `earlier` that it is or was made from, if any: by content first, then by name.
/// None of `earlier` is given twice.
std::vector<std::optional<int>> traceLevels(std::span<const LevelPrint> levels, std::span<const LevelPrint> earlier);

/// 0 if `game` is another game than `earlier`. For an edition of it, more the closer the two are.
double kinshipOf(const GameIdentity& game, const GameIdentity& earlier);

} // namespace brickyard
