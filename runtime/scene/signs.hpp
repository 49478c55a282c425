#pragma once

#include "core/pack/brick_kinds.hpp"
#include "runtime/draw/canvas.hpp"

// Small upright pictures, each about `size` pixels across.

namespace brickyard {

/// The dark ground on which a channel's colour always reads.
inline constexpr Color chipColor = Color::hex(0x0b1020);

/// A burst, a plus, diamonds or an eye.
void drawKindSign(Canvas& canvas, BrickMark mark, Vec2 center, double size, Color ink);
void drawChannelMark(Canvas& canvas, int channel, Vec2 center, double size, Paint paint);
/// The mark in the channel's colour on a dark disc, or, if it is `lit`, the reverse.
void drawChannelChip(Canvas& canvas, int channel, Vec2 center, double size, bool lit = false);
void drawGoalSign(Canvas& canvas, Vec2 center, double size);
/// For a brick that drops something of that colour again and again.
void drawRepeatSign(Canvas& canvas, Vec2 center, double size, Color color);
/// It turns as `seconds` pass, and leaves its middle free.
void drawWhirl(Canvas& canvas, Vec2 center, double size, Color color, double seconds);

} // namespace brickyard
