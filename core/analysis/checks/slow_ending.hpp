#pragma once

#include "core/analysis/checks/problem.hpp"
#include "core/base/stop_signal.hpp"
#include "core/sim/stage.hpp"

namespace brickyard {

/// Lets a bot play a few games, and warns if it often runs out of time, or if its last bricks take far too long.
std::optional<Problem> findSlowEnding(const StagePtr& stage, const StopSignal& stop);

} // namespace brickyard
