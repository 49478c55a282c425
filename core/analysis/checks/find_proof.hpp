#pragma once

#include "core/base/stop_signal.hpp"
#include "core/sim/stage.hpp"

#include <optional>

namespace brickyard {

/// Lets bots try until one clears the stage. The same stage always gives the same proof. Nothing if none managed it,
/// or if the search was stopped.
std::optional<Proof> findProof(const StagePtr& stage, const StopSignal& stop = {});

} // namespace brickyard
