#pragma once

#include "core/sim/game.hpp"

namespace brickyard {

/// Plays behind the title screen, and should look like a person: its eye picks a goal, a hand follows the goal, and
/// the paddle follows the hand. A plain value for one game.
class AttractBot {
public:
    explicit AttractBot(std::uint64_t seed) : m_random(seed) {}

    /// Runs the game on by `ticks`. The game is the same however its ticks are grouped into calls.
    void play(Game& game, Tick ticks, Listener* listener = nullptr);

private:
    Input decide(const Game& game);
    double wantedX(const Game& game);

    Random m_random;
    double m_goal = 0;
    double m_hand = 0;
    double m_error = 0; ///< In half paddle widths. It drifts toward the next one.
    double m_nextError = 0;
    double m_errorDue = 0;
    double m_waited = 0;
    double m_watchedLanding = -1;
    double m_lean = 0; ///< In half paddle widths.
};

} // namespace brickyard
