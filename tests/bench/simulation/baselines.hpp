#pragma once

#include "core/sim/stage.hpp"

// The two usual ways to simulate a brick-breaker. Each plays one whole game with one ball, no drops and a paddle that
// never misses, which is less work than Brickyard's games do, and returns the game seconds that it took.

namespace brickyard::bench {

double playWithSubSteps(const Stage& stage, std::uint64_t seed);
double playWithBox2d(const Stage& stage, std::uint64_t seed);

} // namespace brickyard::bench
