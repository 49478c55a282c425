#include "core/analysis/findings/analyze.hpp"

#include "core/analysis/findings/study.hpp"
#include "core/analysis/parallel/parallel_for.hpp"

namespace brickyard {

std::optional<Findings> analyze(const StagePtr& stage, const AnalysisOptions& options) {
    Study study(stage, {options.skill, options.games, options.seed, options.timeLimit, false, options.eventBudget});
    parallelFor(threadsFor(options.threads), options.threads, [&](int) {
        while (const int games = study.playBatch(options.stop))
            if (options.onGames)
                options.onGames(games);
    });
    const Study::Results results = study.results();
    if (!results.complete)
        return std::nullopt;
    return summarize(*stage, results.games);
}

} // namespace brickyard
