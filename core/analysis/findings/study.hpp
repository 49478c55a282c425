#pragma once

#include "core/analysis/findings/findings.hpp"
#include "core/analysis/findings/play_maps.hpp"
#include "core/base/stop_signal.hpp"

#include <limits>
#include <map>

namespace brickyard {

struct StudyPlan {
    Skill skill = Skill::Casual;
    int games = 1000;
    std::uint64_t seed = 1;
    Tick timeLimit = 0; ///< Of each game; 0 is botTimeLimit.
    bool maps = false;
    /// The study ends early once its games have had this many events, which bounds the work on a huge level.
    std::int64_t eventBudget = std::numeric_limits<std::int64_t>::max();
};

/// The job of playing many games of one stage.
///
/// Batches count in their order, not as they finish. So what has been counted depends on the plan and never on the
/// threads, and quick games do not bias the first figures.
class Study {
public:
    struct Results {
        std::vector<GameSummary> games;
        PlayMaps maps;
        bool complete = false;
    };

    /// A few games.
    struct Batch {
        StagePtr stage;
        StudyPlan plan;
        int firstGame = 0;
        int games = 0;

        Results operator()(const StopSignal& stop) const;
    };

    Study(StagePtr stage, const StudyPlan& plan);

    std::optional<Batch> nextSlice();
    /// The first figures and the final ones are news.
    bool merge(const Batch& batch, Results played);
    bool done() const { return m_results.complete; }

    int batchCount() const { return (m_plan.games - 1) / m_batchSize + 1; }
    const Results& results() const { return m_results; }
    int gamesCounted() const { return static_cast<int>(m_results.games.size()); }

private:
    StagePtr m_stage;
    StudyPlan m_plan;
    int m_batchSize;
    int m_nextGame = 0;
    std::int64_t m_events = 0;
    std::map<int, Results> m_earlyBatches; ///< By their first game.
    Results m_results;
};

} // namespace brickyard
