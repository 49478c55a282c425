#pragma once

#include "core/pack/color.hpp"
#include "core/pack/limits.hpp"

#include <array>
#include <string_view>

namespace brickyard {

/// What tells a channel from the others without its colour.
enum class ChannelMark : std::uint8_t { Disc, Triangle, Square, Diamond, Ring, Cross, Star, Bars };

struct ChannelInfo {
    std::string_view label;
    Color color;
    ChannelMark mark;
};

inline constexpr std::array<ChannelInfo, limits::channels> channelTable = {{
    {"Gold disc", Color::hex(0xffc82e), ChannelMark::Disc},
    {"Sky triangle", Color::hex(0x38bdf8), ChannelMark::Triangle},
    {"Pink square", Color::hex(0xff6fb5), ChannelMark::Square},
    {"Green diamond", Color::hex(0x4ade80), ChannelMark::Diamond},
    {"Violet ring", Color::hex(0xa78bfa), ChannelMark::Ring},
    {"Orange cross", Color::hex(0xff8a3d), ChannelMark::Cross},
    {"White star", Color::hex(0xf1f5f9), ChannelMark::Star},
    {"Teal bars", Color::hex(0x14b8a6), ChannelMark::Bars},
}};

/// Channels count from 1.
constexpr const ChannelInfo& channelInfo(int channel) {
    return channelTable[channel - 1];
}

} // namespace brickyard
