#include "core/analysis/findings/findings.hpp"

#include "core/analysis/findings/rating.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace brickyard {
namespace {

std::optional<Percentiles> percentilesOf(std::vector<double> values) {
    if (values.empty())
        return std::nullopt;
    std::sort(values.begin(), values.end());
    const auto at = [&](double share) {
        const double place = share * static_cast<double>(values.size() - 1);
        const auto below = static_cast<std::size_t>(place);
        return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)], place - below);
    };
    return Percentiles{at(0.1), at(0.5), at(0.9)};
}

/// Wilson's score interval, which stays honest near none and near all.
Estimate shareOf(int part, int whole) {
    if (whole == 0)
        return {0, 0, 1};
    const double share = static_cast<double>(part) / whole;
    const double spread = zScore95 * zScore95 / whole;
    const double middle = (share + spread / 2) / (1 + spread);
    const double margin = std::sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread);
    return {share, std::clamp(middle - margin, 0.0, share), std::clamp(middle + margin, share, 1.0)};
}

} // namespace

Findings summarize(const Stage& stage, std::span<const GameSummary> games) {
    Findings findings;
    std::vector<double> clearSeconds;
    std::vector<double> lastBricksSeconds;
    double livesLost = 0;
    for (const GameSummary& game : games) {
        findings.lost += game.outcome == Outcome::Lost;
        findings.timedOut += game.outcome == Outcome::Playing;
        findings.simulatedSeconds += game.seconds;
        livesLost += game.livesLost;
        if (game.outcome == Outcome::Cleared)
            clearSeconds.push_back(game.seconds);
        if (game.outcome == Outcome::Cleared && game.lastBricksSeconds >= 0)
            lastBricksSeconds.push_back(game.lastBricksSeconds);
    }
    findings.games = static_cast<int>(games.size());
    findings.cleared = static_cast<int>(clearSeconds.size());
    findings.clearedShare = shareOf(findings.cleared, findings.games);
    findings.clearSeconds = percentilesOf(std::move(clearSeconds));
    findings.lastBricksSeconds = percentilesOf(std::move(lastBricksSeconds));
    findings.meanLivesLost = livesLost / std::max(1, findings.games);
    findings.difficulty = rateDifficulty(stage, games);
    return findings;
}

ClearHistogram histogramOf(std::span<const GameSummary> games, int maxBins) {
    std::vector<GameSummary> cleared;
    std::copy_if(games.begin(), games.end(), std::back_inserter(cleared),
                 [](const GameSummary& game) { return game.outcome == Outcome::Cleared; });
    ClearHistogram histogram;
    if (cleared.empty())
        return histogram;
    std::stable_sort(cleared.begin(), cleared.end(),
                     [](const GameSummary& a, const GameSummary& b) { return a.seconds < b.seconds; });

    // The slowest game in a hundred would squeeze all the others into a few bins.
    const double longest = cleared[cleared.size() - 1 - cleared.size() / 100].seconds;
    const auto binOf = [&](double seconds) {
        return static_cast<int>((seconds - histogram.startSeconds) / histogram.binSeconds);
    };
    for (const double width : {1, 2, 3, 5, 10, 15, 20, 30, 60, 120, 300, 600, 1800, 3600}) {
        histogram.binSeconds = width;
        histogram.startSeconds = std::floor(cleared.front().seconds / width) * width;
        if (binOf(longest) < maxBins)
            break;
    }
    const int lastBin = std::min(binOf(longest), maxBins - 1);
    histogram.bins.resize(lastBin + 1);
    for (const GameSummary& game : cleared)
        ++histogram.bins[std::min(binOf(game.seconds), lastBin)].games;
    int before = 0;
    for (ClearHistogram::Bin& bin : histogram.bins) {
        if (bin.games > 0)
            bin.example = cleared[before + (bin.games - 1) / 2];
        before += bin.games;
    }
    return histogram;
}

std::string clockTime(double seconds) {
    const long whole = std::lround(seconds);
    if (whole >= 3600)
        return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string percentOf(int part, int whole) {
    if (part == 0 || part == whole)
        return part == 0 ? "0%" : "100%";
    return fmt::format("{}%", std::clamp(std::lround(100.0 * part / whole), 1L, 99L));
}

} // namespace brickyard
