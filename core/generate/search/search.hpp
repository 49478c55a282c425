#pragma once

#include "core/analysis/findings/findings.hpp"
#include "core/base/stop_signal.hpp"
#include "core/generate/search/placement.hpp"

#include <functional>

namespace brickyard {

enum class Measure : std::uint8_t {
    Difficulty, ///< The rating, from 0 to 100.
    ClearTime,  ///< The median of the cleared games, in seconds.
};

/// The most that a clear time can be asked to be: a bot's longest game.
inline constexpr double maxClearSeconds = 7200;

struct SearchRequest {
    /// The search keeps its family, palette, symmetry, columns, steel and power-ups. It changes the seed, the density
    /// and the hit points first, then the rows, and the ball's speed last.
    GeneratorRecipe recipe;
    Placement placement;
    Measure measure = Measure::Difficulty;
    double goal = 50;
    Skill skill = Skill::Casual;
    int threads = 0; ///< As for `analyze`. The level found is the same for any number.
    StopSignal stop;
};

struct FoundLevel {
    Level level; ///< With the placement's level rules, and a `ball.speed` if the search had to change it.
    Findings findings;
    bool onTarget = false; ///< Within 5 points, or a tenth of the time. Otherwise it is the nearest that was found.
};

/// "difficulty 42, cleared in 95 s"
std::string describe(const Findings& findings);
/// The same, with a word of warning if it is off target.
std::string describe(const FoundLevel& found);

/// Nothing if it was stopped.
std::optional<FoundLevel> searchLevel(const SearchRequest& request);

/// `count` levels whose goals run evenly from the request's to `lastGoal`. Each has its own `ball.speed`, so that its
/// rating holds at any place. Nothing if it was stopped.
std::optional<std::vector<FoundLevel>> searchLevels(const SearchRequest& request, double lastGoal, int count,
                                                    const std::function<void(const FoundLevel&)>& onLevel = {});

} // namespace brickyard
