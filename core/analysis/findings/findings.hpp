#pragma once

#include "core/analysis/bots/bot.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace brickyard {

/// How many bricks count as a level's last ones.
inline constexpr int lastBrickCount = 3;

/// What one bot game came to.
struct GameSummary {
    std::uint64_t seed = 0;             ///< With it, playBotGame plays this very game again.
    Outcome outcome = Outcome::Playing; ///< Playing: it timed out.
    double seconds = 0;
    int livesLost = 0;
    int returns = 0;               ///< Serves and bounces off the paddle.
    double progress = 0;           ///< The share of the level's hit points that are gone.
    double lastBricksSeconds = -1; ///< Spent with only the last bricks left; negative if it never got that far.
    double stalledSeconds = 0;     ///< At its end, since a brick was last damaged.
    std::int64_t events = 0;       ///< A measure of the work that it took to play.

    bool operator==(const GameSummary&) const = default;
};

struct Percentiles {
    double p10 = 0;
    double p50 = 0;
    double p90 = 0;

    bool operator==(const Percentiles&) const = default;
};

/// 19 in 20 values of a bell curve lie within this many standard deviations of its middle.
inline constexpr double zScore95 = 1.96;

/// A figure, and the range that holds its true value 19 times in 20.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;

    double margin() const { return std::max(value - low, high - value); }
    bool operator==(const Estimate&) const = default;
};

/// What a number of games by one bot say about a level.
struct Findings {
    int games = 0;
    int cleared = 0;
    int lost = 0;
    int timedOut = 0;
    Estimate clearedShare;
    std::optional<Percentiles> clearSeconds; ///< Of the cleared games.
    /// Of the cleared games too, since one that timed out does not say how long its hunt would have taken.
    std::optional<Percentiles> lastBricksSeconds;
    double meanLivesLost = 0;
    double simulatedSeconds = 0;
    Estimate difficulty; ///< From 0 to 100.

    bool operator==(const Findings&) const = default;
};

Findings summarize(const Stage& stage, std::span<const GameSummary> games);

/// Clear times in bins of equal, round width.
struct ClearHistogram {
    struct Bin {
        int games = 0;
        GameSummary example; ///< The bin's middle game.
    };

    double startSeconds = 0;
    double binSeconds = 1;
    std::vector<Bin> bins; ///< Empty if no game was cleared. The last also holds the few that took longer still.
};

ClearHistogram histogramOf(std::span<const GameSummary> games, int maxBins);

/// "0:42", "12:05" or "1:20:00".
std::string clockTime(double seconds);
/// "37%". Only none is "0%", and only all is "100%".
std::string percentOf(int part, int whole);

} // namespace brickyard
