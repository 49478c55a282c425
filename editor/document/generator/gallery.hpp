#pragma once

#include "core/analysis/findings/findings.hpp"
#include "core/generate/search/placement.hpp"
#include "core/jobs/scheduler.hpp"

namespace brickyard {

/// A batch of levels that bots rate in the background. Destroying it stops them at once.
class Gallery {
public:
    struct Entry {
        std::shared_ptr<const Level> level; ///< Null until it is made.
        std::optional<Findings> findings;
    };

    /// Small levels are all made before this returns, and large ones in the background. `make` is called from any
    /// thread, so it must hold its inputs by value.
    Gallery(int count, std::function<Level(int)> make, Placement placement, Scheduler& scheduler);

    int size() const { return m_size; }
    Entry at(int index) const;
    int ratedCount() const { return m_job.read(&Filling::rated); }

private:
    struct Order {
        int count = 0;
        std::function<Level(int)> make;
        Placement placement;
    };

    /// Makes a level, or rates one that is made.
    struct Slice {
        std::shared_ptr<const Order> order;
        int index = 0;
        std::shared_ptr<const Level> level;

        Entry operator()(const StopSignal& stop) const;
    };

    struct Filling {
        std::shared_ptr<const Order> order;
        std::vector<Entry> entries;
        int nextToMake = 0;
        int nextToRate = 0;
        int rated = 0;

        std::optional<Slice> nextSlice();
        bool merge(const Slice& slice, Entry entry);
        bool done() const { return rated == order->count; }
    };

    int m_size;
    Running<Filling> m_job;
};

} // namespace brickyard
