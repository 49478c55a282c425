#include "core/sim/replay.hpp"

#include <algorithm>

namespace brickyard {

[[gnu::flatten]] void applyInput(Game& game, const Input& input, Listener* listener, Replay* record) {
    if (game.over() || input == game.input())
        return;
    if (record != nullptr)
        record->inputs.push_back({game.tick(), input});
    game.setInput(input, listener);
}

void playReplay(Game& game, const Replay& replay, Tick tick, Listener* listener) {
    auto change = std::partition_point(replay.inputs.begin(), replay.inputs.end(),
                                       [&](const InputChange& each) { return each.tick < game.tick(); });
    for (; change != replay.inputs.end() && change->tick < tick && !game.over(); ++change) {
        game.advanceTo(change->tick, listener);
        game.setInput(change->input, listener);
    }
    game.advanceTo(tick, listener);
}

} // namespace brickyard
