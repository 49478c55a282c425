#pragma once

#include "core/sim/stage.hpp"

#include <optional>
#include <stop_token>

namespace brickyard {

/// Lets bots try until one clears the stage. The same stage always gives the same proof. Nothing if none managed it,
/// or if the search was stopped.
std::optional<Proof> findProof(const StagePtr& stage, const std::stop_token& stop = {});

} // namespace brickyard
