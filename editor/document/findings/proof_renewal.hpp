#pragma once

#include "core/analysis/checks/checks.hpp"

namespace brickyard {

/// The same replay as a proof of this stage, if it clears it.
std::optional<Proof> refittedProof(const Proof& proof, const StagePtr& stage, const StopSignal& stop = {});

/// A level's problems, and the proof that it should have now. A replay that still clears it is kept. Otherwise a bot's
/// proof gives way to a new one, or to none, without a word; a designer's stays, with a warning. A level without a
/// proof gets none. Once stopped, the answer is void.
LevelCheck checkAndRenew(const StagePtr& stage, std::optional<Proof> proof, const StopSignal& stop);

} // namespace brickyard
