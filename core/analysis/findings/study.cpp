#include "core/analysis/findings/study.hpp"

#include "core/analysis/findings/observed_game.hpp"

#include <algorithm>
#include <utility>

namespace brickyard {
namespace {

// Flights cover the board evenly long before the other figures are firm.
constexpr int gamesWithFlights = 200;
// Setting a game up and summing it up also take time, which on a huge level is most of it.
constexpr int cellsPerEvent = 2;

/// About a millisecond of work.
int batchSizeFor(const Stage& stage) {
    return std::clamp(1500 / (stage.totalHp * (stage.plain ? 1 : 2) + 1), 1, 10);
}

} // namespace

Study::Results Study::Batch::operator()(const StopSignal& stop) const {
    Results played;
    if (plan.maps)
        played.maps = PlayMaps(*stage);
    for (int game = firstGame; game < firstGame + games; ++game) {
        const GameNotes notes = plan.maps ? GameNotes{&played.maps, game < gamesWithFlights} : GameNotes{};
        const auto summary =
            observeBotGame(stage, plan.skill, Random::derive(plan.seed, game), plan.timeLimit, stop, notes);
        if (!summary)
            break;
        played.games.push_back(*summary);
    }
    return played;
}

Study::Study(StagePtr stage, const StudyPlan& plan)
    : m_stage(std::move(stage)), m_plan(plan), m_batchSize(batchSizeFor(*m_stage)) {
    if (plan.timeLimit <= 0)
        m_plan.timeLimit = botTimeLimit(*m_stage);
    if (plan.maps)
        m_results.maps = PlayMaps(*m_stage);
    m_results.complete = plan.games <= 0;
}

std::optional<Study::Batch> Study::nextSlice() {
    const int games = std::min(m_batchSize, m_plan.games - m_nextGame);
    if (games <= 0)
        return std::nullopt;
    return Batch{m_stage, m_plan, std::exchange(m_nextGame, m_nextGame + games), games};
}

bool Study::merge(const Batch& batch, Results played) {
    m_earlyBatches.emplace(batch.firstGame, std::move(played));
    while (!m_results.complete) {
        const auto next = m_earlyBatches.extract(gamesCounted());
        if (!next)
            break;
        for (const GameSummary& game : next.mapped().games) {
            m_results.games.push_back(game);
            m_events += game.events + m_stage->slotCount() / cellsPerEvent;
        }
        m_results.maps.add(next.mapped().maps);
        m_results.complete = gamesCounted() == m_plan.games || m_events >= m_plan.eventBudget;
    }
    return batch.firstGame == 0 || m_results.complete;
}

} // namespace brickyard
