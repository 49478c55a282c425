#pragma once

#include "runtime/scene/scene.hpp"
#include "tests/runtime/pixels/offscreen.hpp"

#include <doctest/doctest.h>

namespace brickyard::test {

inline constexpr std::array<Theme, 3> allThemes = {Theme::Flat, Theme::Dither, Theme::Neon};

inline Screenshot renderSample(const Brick& brick, Theme theme, DesignerMarks marks = {}) {
    return render("", 64, 32, [&](Canvas& canvas) {
        drawBrickSample(canvas, {4, 4, 60, 28}, brick, {lookOf(theme), marks});
    });
}

inline Screenshot inGrey(Screenshot shot) {
    for (Color& pixel : shot.pixels)
        pixel = mix(black, white, brightnessOf(pixel));
    return shot;
}

inline double meanBrightness(const Screenshot& shot) {
    double sum = 0;
    for (const Color pixel : shot.pixels)
        sum += brightnessOf(pixel);
    return sum / shot.pixels.size();
}

inline void checkAllDiffer(const std::vector<Screenshot>& shots) {
    for (std::size_t a = 0; a < shots.size(); ++a)
        for (std::size_t b = 0; b < a; ++b) {
            INFO("pictures " << a << " and " << b);
            CHECK(shots[a].differences(shots[b], 24) > 4);
        }
}

} // namespace brickyard::test
