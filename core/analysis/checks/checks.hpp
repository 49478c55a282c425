#pragma once

#include "core/analysis/checks/problem.hpp"
#include "core/base/stop_signal.hpp"
#include "core/sim/stage.hpp"

#include <functional>

namespace brickyard {

/// The checks that follow from the layout and the rules alone, which find every error. No game is played. The time
/// is in proportion to the number of cells, and that for pieces has a bound.
std::vector<Problem> checkLayout(const Stage& stage);

struct LevelCheck {
    std::vector<Problem> problems;
    /// The proof that was given if it holds, or else a bot's. None for a level with errors, or that no bot cleared.
    std::optional<Proof> proof;
};

/// Every check, errors first: those of the layout, the replay of the proof or the search for one, and a few bot games.
/// Once `stop` is requested the answer may lack warnings and the proof.
LevelCheck checkAndProve(const StagePtr& stage, const std::optional<Proof>& proof, const StopSignal& stop = {});

/// Its problems alone.
std::vector<Problem> checkLevel(const StagePtr& stage, const std::optional<Proof>& proof, const StopSignal& stop = {});

struct CheckOptions {
    int threads = 0; ///< 0 is one for each core.
    StopSignal stop;
    std::function<void()> onLevel; ///< Called after each level, from any of the threads.
};

/// checkLevel for every level, in the pack's order.
std::vector<Problem> checkPack(const Pack& pack, const CheckOptions& options = {});

} // namespace brickyard
