#pragma once

#include "core/sim/game.hpp"

#include <vector>

namespace brickyard {

struct InputChange {
    Tick tick = 0;
    Input input;

    bool operator==(const InputChange&) const = default;
};

/// With its stage, all that decides a fresh game. Ticks never fall, and several changes may share one.
struct Replay {
    std::uint64_t seed = 0;
    std::vector<InputChange> inputs;

    bool operator==(const Replay&) const = default;
};

/// Gives the game an input and, if it is a change and there is a `record`, notes it there.
void applyInput(Game& game, const Input& input, Listener* listener, Replay* record);

/// Runs a game of that replay on to `tick`, through the changes from its current tick up to, but not at, that one.
void playReplay(Game& game, const Replay& replay, Tick tick, Listener* listener = nullptr);

} // namespace brickyard
