#pragma once

#include "core/analysis/findings/findings.hpp"

namespace brickyard {

/// How hard these games make the level look, from 0 to 100. docs/play-testing.md explains the formula.
Estimate rateDifficulty(const Stage& stage, std::span<const GameSummary> games);

} // namespace brickyard
