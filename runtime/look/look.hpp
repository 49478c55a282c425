#pragma once

#include "core/base/geometry.hpp"
#include "core/pack/channels.hpp"
#include "core/pack/pack.hpp"

namespace brickyard {

struct LookColors {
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

/// What bricks, the paddle, the ball and buttons are made of.
enum class Material : std::uint8_t { Plain, Dithered, Glowing };

/// The board behind the bricks: a gradient under a pool of light. Places and sizes are shares of the board.
struct Backdrop {
    Color foot; ///< The board's colour runs to this.
    Color light;
    double lightStrength = 0;
    Vec2 lightAt;
    Vec2 lightSize = {1, 1};
    bool horizon = false; ///< A grid, with a floor that runs to the light.
};

/// All that decides how a game is drawn. A theme is the name of one.
struct Look {
    LookColors colors;
    Material material = Material::Plain;
    int shards = 0; ///< That fly from a broken brick.
    Backdrop backdrop;
};

const Look& lookOf(Theme theme);
const Look& lookFor(const Pack& pack, const Level& level);

/// The brick's own colour, or else its kind's, its channel's, or the look's for its row.
inline Color brickColor(const Brick& brick, int row, const Look& look) {
    if (brick.color)
        return *brick.color;
    if (const std::optional<Color>& ofKind = infoOf(brick.kind).color)
        return *ofKind;
    if (hasChannel(brick.kind))
        return channelInfo(brick.channel).color;
    if (!isSolid(brick.kind))
        return look.colors.frame;
    const auto& bricks = look.colors.bricks;
    return bricks[row % bricks.size()];
}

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
