#pragma once

#include "core/analysis/findings/findings.hpp"
#include "core/base/stop_signal.hpp"

#include <functional>
#include <limits>

namespace brickyard {

struct AnalysisOptions {
    Skill skill = Skill::Casual;
    int games = 1000;
    std::uint64_t seed = 1;
    /// 0 is one for each core. With 1, all is done on the calling thread. The figures are the same for any number.
    int threads = 0;
    Tick timeLimit = 0; ///< Of each game; 0 is botTimeLimit.
    /// Fewer games are played once they have had this many events together.
    std::int64_t eventBudget = std::numeric_limits<std::int64_t>::max();
    /// Heeded within a fraction of a millisecond, in the middle of a game too.
    StopSignal stop;
    /// Called with the number of games that have just finished, from any of the threads.
    std::function<void(int)> onGames;
};

/// Lets a bot play the stage many times. Nothing if it was stopped.
std::optional<Findings> analyze(const StagePtr& stage, const AnalysisOptions& options = {});

} // namespace brickyard
