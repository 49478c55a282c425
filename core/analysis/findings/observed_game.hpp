#pragma once

#include "core/analysis/findings/findings.hpp"
#include "core/analysis/findings/play_maps.hpp"
#include "core/base/stop_signal.hpp"

namespace brickyard {

/// What to note of a game besides its summary.
struct GameNotes {
    PlayMaps* maps = nullptr;
    bool mapFlights = false; ///< The dearest part of the maps.
    Replay* replay = nullptr;
};

/// The game of playBotGame, summed up. Nothing if it was stopped.
std::optional<GameSummary> observeBotGame(const StagePtr& stage, Skill skill, std::uint64_t seed, Tick limit,
                                          const StopSignal& stop, const GameNotes& notes = {});

} // namespace brickyard
