#include "runtime/look/look.hpp"

namespace brickyard {
namespace {

constexpr auto hex = Color::hex;

/// In the order of the themes.
constexpr std::array<Look, themeNames.size()> looks = {{
    {.colors = {.surround = hex(0x0a0d16),
                .board = hex(0x131a2b),
                .frame = hex(0x28334d),
                .paddle = hex(0xe8eef9),
                .ball = hex(0xfcd68a),
                .accent = hex(0xfbaf3c),
                .text = hex(0xf1f5fb),
                .faintText = hex(0x8d9bb8),
                .bricks = {hex(0xf4566c), hex(0xfb8c3c), hex(0xfac83c), hex(0x3dd68c), hex(0x38b2f8), hex(0x9d7bfa)}},
     .material = Material::Plain,
     .shards = 7,
     .backdrop = {.foot = hex(0x0f1523),
                  .light = hex(0x4060b0),
                  .lightStrength = 0.13,
                  .lightAt = {0.5, 0},
                  .lightSize = {2, 1.5}}},
    {.colors = {.surround = hex(0x050514),
                .board = hex(0x0a0a23),
                .frame = hex(0x34346e),
                .paddle = hex(0x7fd8ff),
                .ball = hex(0xffc857),
                .accent = hex(0xffc857),
                .text = hex(0xf5f3ff),
                .faintText = hex(0x9090c8),
                .bricks = {hex(0xff5d8f), hex(0xff9f45), hex(0x5ce1a0), hex(0x55b0ff), hex(0xb98aff), hex(0xffdf5e)}},
     .material = Material::Dithered,
     .shards = 5,
     .backdrop = {.foot = hex(0x0a0a23),
                  .light = hex(0x4040b0),
                  .lightStrength = 0.2,
                  .lightAt = {0, 0},
                  .lightSize = {2.3, 2}}},
    {.colors = {.surround = hex(0x04020b),
                .board = hex(0x090418),
                .frame = hex(0x7a3cf0),
                .paddle = hex(0x22e6ff),
                .ball = hex(0x9ff3ff),
                .accent = hex(0xff4fc8),
                .text = hex(0xf6f0ff),
                .faintText = hex(0xa08fd0),
                .bricks = {hex(0xff3da6), hex(0xb44dff), hex(0x4d7dff), hex(0x22e6ff), hex(0x3dffa0), hex(0xffe14d)}},
     .material = Material::Glowing,
     .shards = 12,
     .backdrop = {.foot = hex(0x0f0724),
                  .light = hex(0xe0309a),
                  .lightStrength = 0.24,
                  .lightAt = {0.5, 0.7},
                  .lightSize = {1.7, 0.42},
                  .horizon = true}},
}};

} // namespace

const Look& lookOf(Theme theme) {
    return looks[static_cast<int>(theme)];
}

const Look& lookFor(const Pack& pack, const Level& level) {
    return lookOf(themeFor(pack, level));
}

} // namespace brickyard
