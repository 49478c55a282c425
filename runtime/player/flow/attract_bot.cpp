#include "runtime/player/flow/attract_bot.hpp"

#include "core/sim/forecast.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {
namespace {

// Each follows the one before at this rate a second.
constexpr double goalRate = 3;
constexpr double handRate = 5;
constexpr double paddleRate = 12;
constexpr double errorRate = 0.8;
constexpr double easySeconds = 1.5;
constexpr double mostHaste = 2;

constexpr double largestError = 0.35;
constexpr double leanChance = 0.6;
constexpr double largestLean = 0.5;
constexpr double firstServeSeconds = 2;
constexpr double laterServeSeconds = 0.7;
constexpr double tickSeconds = secondsAt(1);

void follow(double& value, double target, double rate) {
    value += (target - value) * rate * tickSeconds;
}

/// Of all the bricks left to break, the middle that is nearest to `x`.
double nearestBricks(const Game& game, double x) {
    double nearest = never;
    game.forEachBrickLeft([&](BrickId brick) {
        const double middle = game.centerOf(brick, game.time()).x;
        nearest = std::abs(middle - x) < std::abs(nearest - x) ? middle : nearest;
    });
    return nearest == never ? x : nearest;
}

} // namespace

void AttractBot::play(Game& game, Tick ticks, Listener* listener) {
    for (; ticks > 0 && !game.over(); --ticks) {
        game.setInput(decide(game), listener);
        game.advanceTo(game.tick() + 1, listener);
    }
}

double AttractBot::wantedX(const Game& game) {
    const Layout& layout = game.layout();
    Landing first;
    for (const Ball& ball : game.balls())
        if (!ball.held && ball.velocity.y != 0) {
            const Landing landing = landingOf(layout, ball);
            if (landing.time > game.time() && landing.time < first.time)
                first = landing;
        }
    if (first.time == never)
        return layout.width * (0.5 + 0.2 * m_nextError);

    if (std::abs(first.time - m_watchedLanding) > tickSeconds) {
        m_watchedLanding = first.time;
        // A ball that lands left of the paddle's centre goes left.
        const double away = (nearestBricks(game, first.x) - first.x) / (layout.width * 0.4);
        m_lean = m_random.chance(leanChance) ? std::clamp(away, -1.0, 1.0) * largestLean : 0;
    }
    return first.x + (m_error - m_lean) * game.paddle().width / 2;
}

Input AttractBot::decide(const Game& game) {
    const double paddle = game.paddle().at(game.time());
    if (game.tick() == 0)
        m_goal = m_hand = paddle;
    if (game.time() >= m_errorDue) {
        m_errorDue = game.time() + m_random.between(4, 8);
        m_nextError = m_random.between(-largestError, largestError);
    }
    follow(m_error, m_nextError, errorRate);
    const double wanted = wantedX(game);
    // A low piece can send the ball back with little warning.
    const double haste =
        std::clamp(easySeconds / std::max(m_watchedLanding - game.time(), tickSeconds), 1.0, mostHaste);
    follow(m_goal, wanted, goalRate * haste);
    follow(m_hand, m_goal, handRate * haste);

    m_waited = game.ballWaiting() ? m_waited + tickSeconds : 0;
    const bool serves = m_waited > laterServeSeconds && game.time() > firstServeSeconds;
    if (serves)
        m_waited = 0;
    return Input::toward(std::clamp(m_hand, 0.0, game.layout().width), std::abs(m_hand - paddle) * paddleRate, serves);
}

} // namespace brickyard
