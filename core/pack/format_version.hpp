#pragma once

#include "core/pack/pack.hpp"

namespace brickyard {

/// The newest that is read.
inline constexpr int formatVersion = 2;

/// The lowest that holds the pack, which it is saved with, so that an older Brickyard opens all that it can.
int formatVersionOf(const Pack& pack);

} // namespace brickyard
