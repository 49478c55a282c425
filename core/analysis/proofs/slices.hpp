#pragma once

#include "core/sim/game.hpp"

#include <algorithm>

namespace brickyard {

/// Calls `advance(tick)` until the game is over or at `limit`, in steps so short that `stopped()` is asked often
/// however fast the balls are. False if it was stopped.
template <typename Advance, typename Stopped>
bool playInSlices(const Game& game, Tick limit, Advance advance, Stopped stopped) {
    const double unitsPerSlice = 8000.0 / ((game.stage().gridCount() + 7) >> 3);
    while (!game.over() && game.tick() < limit) {
        if (stopped())
            return false;
        const double unitsPerSecond = std::max(100.0, game.ballSpeed() * game.balls().size());
        const auto ticks = static_cast<Tick>(unitsPerSlice * ticksPerSecond / unitsPerSecond) + 1;
        advance(game.tick() + std::min(ticks, limit - game.tick()));
    }
    return true;
}

} // namespace brickyard
