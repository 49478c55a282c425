#pragma once

#include "core/analysis/findings/findings.hpp"
#include "core/base/stop_signal.hpp"
#include "core/generate/search/placement.hpp"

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
std::optional<std::vector<FoundLevel>> searchLevels(const SearchRequest& request, double lastGoal, int count);

/// Either search as a job. It looks for one level at a time, which leaves the editor its other cores.
class SearchJob {
public:
    struct Slice {
        SearchRequest request;

        std::optional<FoundLevel> operator()(const StopSignal& stop);
    };

    explicit SearchJob(SearchRequest request, std::optional<double> lastGoal = {}, int count = 1)
        : m_request(std::move(request)), m_lastGoal(lastGoal), m_count(count) {}

    std::optional<Slice> nextSlice();
    bool merge(const Slice& slice, std::optional<FoundLevel> found);
    bool done() const { return foundCount() >= m_count; }

    int foundCount() const { return static_cast<int>(m_found.size()); }
    /// In the order of their goals.
    std::vector<FoundLevel> takeLevels();

private:
    SearchRequest m_request;
    std::optional<double> m_lastGoal;
    int m_count;
    int m_started = 0;
    std::vector<FoundLevel> m_found;
};

} // namespace brickyard
