#pragma once

#include "core/analysis/findings/findings.hpp"
#include "core/base/stop_signal.hpp"
#include "core/generate/search/placement.hpp"

#include <atomic>
#include <functional>
#include <mutex>
#include <thread>

namespace brickyard {

/// A batch of levels that bots rate in the background. Destroying it stops them at once.
class Gallery {
public:
    struct Entry {
        std::shared_ptr<const Level> level; ///< Null until it is made.
        std::optional<Findings> findings;
    };

    /// Small levels are all made before this returns, and large ones in the background. `make` and `wake` are called
    /// from any thread, `wake` after each change.
    Gallery(int count, std::function<Level(int)> make, Placement placement, std::function<void()> wake);
    ~Gallery();

    int size() const { return static_cast<int>(m_entries.size()); }
    Entry at(int index) const;
    int ratedCount() const { return m_rated; }

private:
    void work();

    std::function<Level(int)> m_make;
    Placement m_placement;
    std::function<void()> m_wake;
    mutable std::mutex m_mutex;
    std::vector<Entry> m_entries;
    std::atomic<int> m_nextToMake = 0;
    std::atomic<int> m_nextToRate = 0;
    std::atomic<int> m_rated = 0;
    StopSignal m_stop;
    std::vector<std::jthread> m_workers;
};

} // namespace brickyard
