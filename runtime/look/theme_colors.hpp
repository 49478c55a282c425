#pragma once

#include "core/pack/brick.hpp"
#include "core/pack/rules.hpp"

namespace brickyard {

struct ThemeColors {
    Color surround; ///< The window around the board.
    Color board;
    Color frame;
    Color paddle;
    Color ball;
    Color accent;
    Color text;
    Color faintText;
    std::array<Color, 6> bricks; ///< By row, for normal bricks without a colour, and for those that grew.
};

const ThemeColors& colorsOf(Theme theme);

/// The brick's own colour, or else the theme's for its kind and row.
Color brickColor(const Brick& brick, int row, Theme theme);

/// From `from` at 0 to `to` at 1.
constexpr Color mix(Color from, Color to, double share) {
    const auto channel = [share](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * share); };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

inline constexpr Color white = Color::hex(0xffffff);
inline constexpr Color black = Color::hex(0x000000);

/// As the eye sees it, from 0 to 1.
constexpr double brightnessOf(Color color) {
    return (0.299 * color.red + 0.587 * color.green + 0.114 * color.blue) / 255;
}

/// Near-black or white, whichever reads better on that colour.
constexpr Color inkOn(Color color) {
    return brightnessOf(color) > 0.5 ? Color::hex(0x0b1020) : white;
}

} // namespace brickyard
