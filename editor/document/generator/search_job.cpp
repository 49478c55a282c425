#include "editor/document/generator/search_job.hpp"

namespace brickyard {

SearchJob::SearchJob(SearchRequest request, std::function<void()> wake) : m_wake(std::move(wake)) {
    start(std::move(request), [](const SearchRequest& running) {
        const std::optional<FoundLevel> found = searchLevel(running);
        return found ? std::optional(std::vector{*found}) : std::nullopt;
    });
}

SearchJob::SearchJob(SearchRequest request, double lastGoal, int count, std::function<void()> wake)
    : m_wake(std::move(wake)), m_buildsPack(true), m_count(count) {
    start(std::move(request), [this, lastGoal](const SearchRequest& running) {
        return searchLevels(running, lastGoal, m_count, [this](const FoundLevel&) {
            ++m_found;
            m_wake();
        });
    });
}

void SearchJob::start(SearchRequest request, Search search) {
    m_thread = std::jthread([this, request = std::move(request), search = std::move(search)]() mutable {
        request.stop = m_stop;
        request.threads = 1; // The other cores are for the window and the live findings.
        if (std::optional<std::vector<FoundLevel>> results = search(request)) {
            m_results = std::move(*results);
            m_done = true;
            m_wake();
        }
    });
}

} // namespace brickyard
