#include "editor/document/generator/gallery.hpp"

#include "core/analysis/findings/analyze.hpp"
#include "core/analysis/parallel/parallel_for.hpp"

#include <algorithm>

namespace brickyard {
namespace {

/// A batch takes about the same time whatever its levels. Long games say more, so fewer of them will do.
int gamesFor(const Stage& stage, int batchSize) {
    constexpr int hitsInABatch = 800'000;
    return std::clamp(hitsInABatch / batchSize / std::max(1, stage.grid.totalHp()), 3, AnalysisOptions().games);
}

} // namespace

Gallery::Gallery(int count, std::function<Level(int)> make, Placement placement, std::function<void()> wake)
    : m_make(std::move(make)), m_placement(std::move(placement)), m_wake(std::move(wake)), m_entries(count) {
    constexpr std::size_t cellsInOneFrame = 40'000;
    for (std::size_t cells = 0; m_nextToMake < count && cells < cellsInOneFrame; ++m_nextToMake) {
        m_entries[m_nextToMake].level = std::make_shared<Level>(m_make(m_nextToMake));
        cells += m_entries[m_nextToMake].level->grid.cells().size();
    }
    for (int worker = 0; worker < std::min(count, threadsFor(0)); ++worker)
        m_workers.emplace_back([this] { work(); });
}

Gallery::~Gallery() {
    m_stop.request();
}

Gallery::Entry Gallery::at(int index) const {
    const std::lock_guard lock(m_mutex);
    return m_entries[index];
}

void Gallery::work() {
    for (int index = m_nextToMake++; index < size() && !m_stop.requested(); index = m_nextToMake++) {
        auto level = std::make_shared<Level>(m_make(index));
        {
            const std::lock_guard lock(m_mutex);
            m_entries[index].level = std::move(level);
        }
        m_wake();
    }
    for (int index = m_nextToRate++; index < size() && !m_stop.requested(); index = m_nextToRate++) {
        const std::shared_ptr<const Level> level = at(index).level; // Another worker may still be making it.
        const StagePtr stage = m_placement.stage(level ? level->grid : m_make(index).grid);
        const std::optional<Findings> findings =
            analyze(stage, {.games = gamesFor(*stage, size()), .threads = 1, .stop = m_stop});
        if (!findings)
            return;
        {
            const std::lock_guard lock(m_mutex);
            m_entries[index].findings = findings;
        }
        ++m_rated;
        m_wake();
    }
}

} // namespace brickyard
