#include "editor/document/findings/workers.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

namespace brickyard {

// These are threads of our own because TBB's can neither be made to give way nor be followed by ThreadSanitizer.
struct Workers::State {
    using Clock = std::chrono::steady_clock;

    void work(const std::stop_token& stop) {
        std::unique_lock lock(mutex);
        while (posted.wait(lock, stop, [&] { return !tasks.empty(); }) && !stop.stop_requested()) {
            std::function<void()> task = std::move(tasks.front());
            tasks.pop_front();
            ++running;
            lock.unlock();
            task();
            task = nullptr;
            lock.lock();
            if (--running == 0 && tasks.empty())
                wake();
        }
    }

    std::function<void()> wake;
    std::atomic<Clock::time_point> wokenAt;
    std::mutex mutex;
    std::condition_variable_any posted;
    std::deque<std::function<void()>> tasks;
    int running = 0;
    std::vector<std::jthread> threads;
};

Workers::Workers(int niceness, std::function<void()> wake) : m_state(std::make_unique<State>()) {
    m_state->wake = std::move(wake);
    m_state->threads.resize(std::max(1U, std::thread::hardware_concurrency()));
    for (std::jthread& thread : m_state->threads) {
        thread = std::jthread([state = m_state.get(), niceness](const std::stop_token& stop) {
            // On Linux each thread has a priority of its own.
            setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, gettid()) + niceness);
            state->work(stop);
        });
    }
}

Workers::~Workers() {
    for (std::jthread& thread : m_state->threads)
        thread.request_stop();
    for (std::jthread& thread : m_state->threads)
        thread.join();
}

int Workers::count() const {
    return static_cast<int>(m_state->threads.size());
}

void Workers::postFirst(std::function<void()> task) {
    const std::lock_guard lock(m_state->mutex);
    m_state->tasks.push_front(std::move(task));
    m_state->posted.notify_one();
}

void Workers::postLast(std::function<void()> task) {
    const std::lock_guard lock(m_state->mutex);
    m_state->tasks.push_back(std::move(task));
    m_state->posted.notify_one();
}

void Workers::tellProgress() {
    if (State::Clock::now() - m_state->wokenAt.load() > std::chrono::milliseconds(50))
        wakeNow();
}

void Workers::wakeNow() {
    m_state->wokenAt = State::Clock::now();
    m_state->wake();
}

} // namespace brickyard
