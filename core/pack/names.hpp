#pragma once

#include "core/base/text.hpp"
#include "core/pack/color.hpp"

namespace brickyard {

/// As in a pack file, in the order of their enums; for `parseName` and `nameOf`.
Names brickKindNames();
Names powerUpNames();
/// The values of a brick's `drop`: the power-ups, then "none".
Names dropNames();

/// "#rrggbb" or "#rgb", in any letter case.
Result<Color> parseColor(std::string_view text);
/// "#rrggbb"
std::string formatColor(Color color);

} // namespace brickyard
