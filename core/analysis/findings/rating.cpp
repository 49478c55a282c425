#include "core/analysis/findings/rating.hpp"

#include <algorithm>
#include <cmath>

// The share of games cleared is stuck at 0 or 1 for most levels, and lives lost stop at the number of lives. So the
// rating rests on what a whole clear would cost: all that the games spent, divided by how far they got.

namespace brickyard {
namespace {

constexpr double ordinaryLives = 3;
constexpr double ordinaryPace = 220.0 / 56; // Paddle widths that the ball flies in a second.
constexpr double returnsPerLife = 60;
constexpr double middleBurden = 4;
// The last hit points come slowest, so a game that was not cleared got less far than its share says.
constexpr double unfinishedCredit = 0.8;
// And one that has damaged nothing for this long was not on its way to a clear at all.
constexpr double patienceSeconds = 120;
constexpr double leastProgress = 1e-4;

double costOf(const Rules& rules, const GameSummary& game) {
    const int lives = game.outcome == Outcome::Playing ? std::max(rules.lives, game.livesLost) : game.livesLost;
    const double pace = rules.ballSpeed / rules.paddleWidth / ordinaryPace;
    return lives * ordinaryLives / rules.lives + game.returns * pace / returnsPerLife;
}

double creditOf(const GameSummary& game) {
    if (game.outcome == Outcome::Cleared)
        return 1;
    const double hope = patienceSeconds / std::max(patienceSeconds, game.stalledSeconds);
    return std::max(leastProgress, unfinishedCredit * game.progress * hope * hope);
}

double ratingOfBurden(double burden) {
    return burden <= 0 ? 0 : 100 * burden / (burden + middleBurden);
}

} // namespace

Estimate rateDifficulty(const Stage& stage, std::span<const GameSummary> games) {
    if (games.empty())
        return {0, 0, 100};
    double cost = 0;
    double credit = 0;
    for (const GameSummary& game : games) {
        cost += costOf(stage.rules, game);
        credit += creditOf(game);
    }
    const double burden = cost / credit;
    if (games.size() == 1)
        return {ratingOfBurden(burden), 0, 100};

    // The standard error of a ratio of sums.
    double squares = 0;
    for (const GameSummary& game : games) {
        const double residual = costOf(stage.rules, game) - burden * creditOf(game);
        squares += residual * residual;
    }
    const auto count = static_cast<double>(games.size());
    const double margin = zScore95 * std::sqrt(squares * count / (count - 1)) / credit;
    return {ratingOfBurden(burden), ratingOfBurden(burden - margin), ratingOfBurden(burden + margin)};
}

} // namespace brickyard
