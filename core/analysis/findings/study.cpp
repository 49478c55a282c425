#include "core/analysis/findings/study.hpp"

#include "core/analysis/findings/observed_game.hpp"

#include <algorithm>

namespace brickyard {
namespace {

// Flights cover the board evenly long before the other figures are firm.
constexpr int gamesWithFlights = 200;
// Setting a game up and summing it up also take time, which on a huge level is most of it.
constexpr int cellsPerEvent = 2;

/// About a millisecond of work.
int batchSizeFor(const Stage& stage) {
    return std::clamp(1500 / (stage.grid.totalHp() + 1), 1, 10);
}

} // namespace

Study::Study(StagePtr stage, const StudyPlan& plan)
    : m_stage(std::move(stage)), m_plan(plan),
      m_timeLimit(plan.timeLimit > 0 ? plan.timeLimit : botTimeLimit(*m_stage)), m_batchSize(batchSizeFor(*m_stage)) {
    if (plan.maps)
        m_results.maps = PlayMaps(*m_stage);
    m_results.complete = plan.games <= 0;
}

int Study::playBatch(const StopSignal& stop) {
    std::unique_lock lock(m_mutex);
    if (m_results.complete || m_nextGame >= m_plan.games)
        return 0;
    const int firstGame = m_nextGame;
    const int games = std::min(m_batchSize, m_plan.games - firstGame);
    m_nextGame += games;
    lock.unlock();

    Results batch;
    if (m_plan.maps)
        batch.maps = PlayMaps(*m_stage);
    for (int game = firstGame; game < firstGame + games; ++game) {
        const GameNotes notes = m_plan.maps ? GameNotes{&batch.maps, game < gamesWithFlights} : GameNotes{};
        const auto summary =
            observeBotGame(m_stage, m_plan.skill, Random::derive(m_plan.seed, game), m_timeLimit, stop, notes);
        if (!summary)
            return 0;
        batch.games.push_back(*summary);
    }
    count(firstGame, std::move(batch));
    return games;
}

void Study::count(int firstGame, Results batch) {
    const std::lock_guard lock(m_mutex);
    m_earlyBatches.emplace(firstGame, std::move(batch));
    while (!m_results.complete) {
        const auto next = m_earlyBatches.extract(static_cast<int>(m_results.games.size()));
        if (!next)
            break;
        for (const GameSummary& game : next.mapped().games) {
            m_results.games.push_back(game);
            m_events += game.events + std::ssize(m_stage->grid.cells()) / cellsPerEvent;
        }
        m_results.maps.add(next.mapped().maps);
        m_results.complete = std::ssize(m_results.games) == m_plan.games || m_events >= m_plan.eventBudget;
    }
}

bool Study::hasBatchesLeft() const {
    const std::lock_guard lock(m_mutex);
    return !m_results.complete && m_nextGame < m_plan.games;
}

Study::Results Study::results() const {
    const std::lock_guard lock(m_mutex);
    return m_results;
}

int Study::gamesCounted() const {
    const std::lock_guard lock(m_mutex);
    return static_cast<int>(m_results.games.size());
}

} // namespace brickyard
