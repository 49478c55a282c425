#pragma once

#include "core/analysis/checks/problem.hpp"
#include "core/analysis/checks/reach.hpp"

namespace brickyard {

/// Turns a few unbreakable bricks into normal ones, so that a plain ball reaches all of `sealed`. Nothing if no way
/// was found.
std::optional<QuickFix> openAWay(const Stage& stage, const BallSpace& space, std::span<const BrickId> sealed);

/// Nothing if that would leave no brick to break.
std::optional<QuickFix> removeBricks(const Stage& stage, std::span<const BrickId> cells);

QuickFix makeBreakable(const Stage& stage, std::span<const BrickId> cells, std::string label);

QuickFix removeDrops(const Stage& stage, std::span<const BrickId> cells);

} // namespace brickyard
