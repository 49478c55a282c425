#pragma once

#include "core/generate/search/search.hpp"

#include <atomic>
#include <thread>

namespace brickyard {

/// A search that runs in the background. Destroying it stops it at once.
class SearchJob {
public:
    /// For one level. `wake` is called from another thread whenever there is news.
    SearchJob(SearchRequest request, std::function<void()> wake);
    /// For `count` levels that rise to `lastGoal`.
    SearchJob(SearchRequest request, double lastGoal, int count, std::function<void()> wake);
    ~SearchJob() { m_stop.request(); }

    bool buildsPack() const { return m_buildsPack; }
    int count() const { return m_count; }
    int foundCount() const { return m_found; }
    bool done() const { return m_done; }
    /// Only once it is done.
    std::vector<FoundLevel>& results() { return m_results; }

private:
    using Search = std::function<std::optional<std::vector<FoundLevel>>(const SearchRequest&)>;
    void start(SearchRequest request, Search search);

    std::function<void()> m_wake;
    bool m_buildsPack = false;
    int m_count = 1;
    std::atomic<int> m_found = 0;
    std::atomic<bool> m_done = false;
    std::vector<FoundLevel> m_results;
    StopSignal m_stop;
    std::jthread m_thread;
};

} // namespace brickyard
