#pragma once

#include "core/base/result.hpp"
#include "core/sim/replay.hpp"

#include <string>
#include <string_view>

namespace brickyard {

/// No replay runs longer than a bot's longest game, or holds more changes than two for each of its ticks.
inline constexpr Tick maxReplayTicks = 2 * 60 * 60 * ticksPerSecond;
inline constexpr std::size_t maxReplayInputs = 2 * std::size_t{maxReplayTicks};

/// One word of URL-safe letters.
std::string encodeReplay(const Replay& replay);

/// Takes any text: time and memory are in proportion to its length, and every value that comes out is in range.
Result<Replay> decodeReplay(std::string_view text);

} // namespace brickyard
