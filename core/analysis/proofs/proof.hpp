#pragma once

#include "core/base/result.hpp"
#include "core/sim/replay.hpp"

#include <functional>
#include <string_view>

// The player links this and replay_text, so neither uses threads.

namespace brickyard {

inline constexpr int proofVersion = 1;
inline constexpr std::string_view provedByDesigner = "designer";

/// `replay` clears the stage from a fresh game. `by` is a skill's name or provedByDesigner.
Proof makeProof(const Stage& stage, const Replay& replay, std::string_view by);

/// Whether the proof was made for this level and these rules. It plays nothing.
bool proofFits(const Proof& proof, const Stage& stage);

/// Plays the proof through. If it clears the stage, gives its replay, to run on Game(stage, replay.seed) with
/// playReplay; otherwise says why it is stale. It gives up, with an error, once `stopped` returns true.
Result<Replay> verifyProof(const Proof& proof, const StagePtr& stage, const std::function<bool()>& stopped = {});

} // namespace brickyard
