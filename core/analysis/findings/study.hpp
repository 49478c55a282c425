#pragma once

#include "core/analysis/findings/findings.hpp"
#include "core/analysis/findings/play_maps.hpp"
#include "core/base/stop_signal.hpp"

#include <limits>
#include <map>
#include <mutex>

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

/// Many games of one stage, which any number of threads play together, and which can be read while they do.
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

    Study(StagePtr stage, const StudyPlan& plan);

    /// Plays the next few games and gives their number: 0 if none is left to start, or if it was stopped, after which
    /// the study never completes.
    int playBatch(const StopSignal& stop);
    bool hasBatchesLeft() const;

    Results results() const;
    int gamesCounted() const;

    const StagePtr& stage() const { return m_stage; }

private:
    void count(int firstGame, Results batch);

    const StagePtr m_stage;
    const StudyPlan m_plan;
    const Tick m_timeLimit;
    const int m_batchSize;

    mutable std::mutex m_mutex;
    int m_nextGame = 0;
    std::int64_t m_events = 0;
    std::map<int, Results> m_earlyBatches; ///< By their first game.
    Results m_results;
};

} // namespace brickyard
