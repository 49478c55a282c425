#pragma once

#include "core/jobs/scheduler.hpp"

#include <doctest/doctest.h>

namespace brickyard::test {

/// Stands in for a window that sleeps until it is urgently woken, so a missing wake fails the test.
class SleepingWindow {
public:
    explicit SleepingWindow(int threads = coresForThreads())
        : m_scheduler(
              [this](bool urgent) {
                  const std::lock_guard lock(m_mutex);
                  m_woken = m_woken || urgent;
                  m_wake.notify_one();
              },
              threads) {}

    Scheduler& scheduler() { return m_scheduler; }

    /// Draws a frame, and another after each wake, until one returns true.
    void drawUntil(const std::function<bool()>& frame) {
        while (!frame()) {
            std::unique_lock lock(m_mutex);
            REQUIRE(m_wake.wait_for(lock, std::chrono::minutes(2), [&] { return std::exchange(m_woken, false); }));
        }
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_wake;
    bool m_woken = false;
    Scheduler m_scheduler;
};

} // namespace brickyard::test
