#pragma once

#include "core/pack/color.hpp"

namespace brickyard {

/// Shows a colour, and opens a picker for it. True when it changed.
bool colorButton(const char* id, Color& color, float width);
/// Its "#rrggbb", to read and to type. It fills the width of an item.
bool colorField(const char* id, Color& color);

} // namespace brickyard
