#include "core/analysis/findings/analyze.hpp"

#include "core/analysis/findings/study.hpp"
#include "core/jobs/scheduler.hpp"

#include <algorithm>

namespace brickyard {

std::optional<Findings> analyze(const StagePtr& stage, const AnalysisOptions& options) {
    Study study(stage, {options.skill, options.games, options.seed, options.timeLimit, false, options.eventBudget});
    int told = 0;
    const auto tellGames = [&] {
        if (options.onGames)
            options.onGames(study.gamesCounted() - told);
        told = study.gamesCounted();
    };
    const int threads = std::clamp(study.batchCount(), 1, Scheduler::threadsFor(options.threads));
    if (!Scheduler::run(study, threads, options.stop, tellGames))
        return std::nullopt;
    return summarize(*stage, study.results().games);
}

} // namespace brickyard
