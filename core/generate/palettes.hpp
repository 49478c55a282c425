#pragma once

#include "core/pack/color.hpp"
#include "core/pack/generator_recipe.hpp"

namespace brickyard {

/// Colours that go together, and that show on the dark board of every theme.
struct PaletteColors {
    std::array<std::uint32_t, 6> ramp; ///< 0xrrggbb.
    std::uint32_t accent;
    std::uint32_t backdrop;

    /// Step `step` of `steps` along the ramp, from 0.
    Color along(int step, int steps) const;
};

/// Of any palette but Any.
const PaletteColors& colorsOf(Palette palette);

} // namespace brickyard
