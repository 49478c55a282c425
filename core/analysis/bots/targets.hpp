#pragma once

#include "core/sim/game.hpp"

// What a bot would like to hit. Private to the bots.

namespace brickyard {

/// Any brick worth a shot, as far as the screen shows: most often a key, a switch or a goal where there are such.
std::optional<BrickId> pickTarget(const Game& game, Random& random);

/// How many seconds of flight a bot would give to hit something better than this brick. `never` if it only bounces.
double reluctanceToHit(const Game& game, BrickId brick);

/// That of a switch which is already as it seems best. It is hit only when nothing else can be.
inline constexpr double lastResort = 1000;

} // namespace brickyard
