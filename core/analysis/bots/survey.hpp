#pragma once

#include "core/analysis/bots/bot.hpp"

#include <algorithm>
#include <cmath>

// What bots read off the board, and what they answer with. Private to the bots.

namespace brickyard {

/// One decision.
struct Move {
    double x = 0;
    double speed = 0; ///< At 0 the paddle carries on as it was told before.
    double lookAgain = never;
};

Move humanMove(Skill skill, const Game& game, BotMind& mind);
Move perfectMove(const Game& game, BotMind& mind);

/// From seeing something to acting on it.
Tick reactionTicks(Skill skill);

inline bool isFalling(const Layout& layout, const Ball& ball) {
    return std::min(ball.velocity.y, layout.paddleLine() - ball.origin.y) > 0;
}

/// Whether the bot has yet to aim for this landing, which it then remembers. Rounding does not make a landing new.
inline bool takeIfNew(BotMind& mind, const Landing& landing) {
    if (std::abs(landing.time - mind.aimedAt.time) + std::abs(landing.x - mind.aimedAt.x) < 1e-6)
        return false;
    mind.aimedAt = landing;
    return true;
}

/// When a drop's bottom comes level with the paddle's top.
inline double arrivalOf(const Game& game, const FallingDrop& drop) {
    return drop.start + (game.layout().paddleTop - game.rules().dropHeight / 2 - drop.origin.y) / drop.velocity.y;
}

/// The x nearest to `x` at which the paddle misses the bad drops that pass its height from now to `until`.
double clearOfBadDrops(const Game& game, double x, double until);

} // namespace brickyard
