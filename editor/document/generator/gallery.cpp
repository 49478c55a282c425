#include "editor/document/generator/gallery.hpp"

#include "core/analysis/findings/analyze.hpp"

#include <algorithm>

namespace brickyard {
namespace {

/// A batch takes about the same time whatever its levels. Long games say more, so fewer of them will do.
int gamesFor(const Level& level, int batchSize) {
    const int hitsInABatch = level.pieces.empty() ? 800'000 : 200'000;
    return std::clamp(hitsInABatch / batchSize / std::max(1, level.totalHp()), 3, AnalysisOptions().games);
}

} // namespace

Gallery::Gallery(int count, std::function<Level(int)> make, Placement placement, Scheduler& scheduler) : m_size(count) {
    Filling job{std::make_shared<Order>(Order{count, std::move(make), std::move(placement)}),
                std::vector<Entry>(count)};
    constexpr std::size_t cellsInOneFrame = 40'000;
    constexpr std::size_t cellsLikeMovingLevel = 4'000; // In the time that it takes to make.
    for (std::size_t cells = 0; job.nextToMake < count && cells < cellsInOneFrame;) {
        const Slice slice = *job.nextSlice();
        job.merge(slice, slice({}));
        const Level& level = *job.entries[slice.index].level;
        cells += level.grid.cells().size() + (level.pieces.empty() ? 0 : cellsLikeMovingLevel);
    }
    m_job = scheduler.start(std::move(job));
}

Gallery::Entry Gallery::at(int index) const {
    return m_job.read([&](const Filling& job) { return job.entries[index]; });
}

Gallery::Entry Gallery::Slice::operator()(const StopSignal& stop) const {
    if (!level)
        return {std::make_shared<Level>(order->make(index))};
    const StagePtr stage = order->placement.stage(*level);
    return {level, analyze(stage, {.games = gamesFor(*level, order->count), .stop = stop})};
}

std::optional<Gallery::Slice> Gallery::Filling::nextSlice() {
    if (nextToMake < order->count)
        return Slice{order, nextToMake++};
    if (nextToRate == order->count || !entries[nextToRate].level)
        return std::nullopt;
    const int index = nextToRate++;
    return Slice{order, index, entries[index].level};
}

bool Gallery::Filling::merge(const Slice& slice, Entry entry) {
    rated += entry.findings.has_value();
    entries[slice.index] = std::move(entry);
    return true;
}

} // namespace brickyard
