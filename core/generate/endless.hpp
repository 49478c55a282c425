#pragma once

#include "core/pack/pack.hpp"

namespace brickyard {

/// Whether play goes on to place `index`, from 0: a designed level, or any later place of an endless pack.
bool hasLevelAt(const Pack& pack, int index);

/// The level at a place that the pack has, designed or endless. Its rules are `rulesFor(pack, level, index)`.
Level levelAt(const Pack& pack, int index);

} // namespace brickyard
