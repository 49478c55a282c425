#include "core/jobs/scheduler.hpp"

#include <algorithm>

namespace brickyard {
namespace {

constexpr std::array nicenessOfLane = {0, 4, 12};

/// Whether this thread runs slices beside others, so that more threads would only crowd them.
thread_local bool sharesCores = false;

struct EachIndex {
    const std::function<void(int)>& body;
    int count = 0;
    int started = 0;
    int merged = 0;

    auto nextSlice() {
        const auto sliceAt = [this](int index) {
            return [this, index](const StopSignal&) {
                body(index);
                return index;
            };
        };
        return started < count ? std::optional(sliceAt(started++)) : std::nullopt;
    }
    bool merge(const auto&, int) { return ++merged == count; }
    bool done() const { return merged == count; }
};

} // namespace

Scheduler::Scheduler(Wake wake, int threads) : m_wake(std::move(wake)), m_threads(threads) {}

Scheduler::~Scheduler() {
    Lock lock(m_mutex);
    m_closing = true;
    lock.unlock();
    for (Lane& lane : m_lanes) {
        lane.changed.notify_all();
        for (std::thread& thread : lane.threads)
            thread.join();
    }
}

int Scheduler::threadsFor(int requested) {
    const int cores = sharesCores ? 1 : std::max(1, coresForThreads());
    return requested <= 0 ? cores : std::min(requested, cores);
}

bool Scheduler::Task::isDone() const {
    const bool finished = done;
    if (finished && thrown)
        std::rethrow_exception(thrown);
    return finished;
}

void Scheduler::post(std::shared_ptr<Task> task, Priority priority) {
    const int index = static_cast<int>(std::min(priority, Priority::Review));
    Lane& lane = m_lanes[index];
    const Lock posting(m_mutex);
    while (std::ssize(lane.threads) < m_threads) {
        lane.threads.emplace_back([this, &lane, index] {
            sharesCores = true;
            giveWay(nicenessOfLane[index]);
            for (Lock lock(m_mutex); !m_closing;)
                step(lane, lock);
        });
    }
    const bool inTurn = priority == Priority::Live || priority == Priority::Last;
    lane.queue.insert(inTurn ? lane.queue.end() : lane.queue.begin(), std::move(task));
    lane.changed.notify_all();
}

void Scheduler::helpWith(const Task& task) {
    const bool before = std::exchange(sharesCores, sharesCores || m_threads > 0);
    for (Lock lock(m_mutex); !task.isOver();)
        step(m_lanes.front(), lock);
    sharesCores = before;
}

/// Sleeps if there is no job. One that has no slice to give leaves the queue, until a merge may have made one.
void Scheduler::step(Lane& lane, Lock& lock) {
    if (lane.queue.empty()) {
        lane.changed.wait(lock);
        return;
    }
    const std::shared_ptr<Task> task = lane.queue.front();
    std::optional<bool> urgent;
    ++lane.busy;
    try {
        urgent = task->isOver() ? std::nullopt : task->runSlice(lock);
    } catch (...) {
        if (!lock)
            lock.lock();
        if (!task->done)
            task->thrown = std::current_exception();
        urgent = task->done = true;
    }
    if (!urgent)
        lane.queue.pop_front();
    else if (!task->queued)
        lane.queue.push_front(task);
    task->queued = urgent.has_value();
    const bool ranOut = --lane.busy == 0 && lane.queue.empty();
    if (urgent)
        lane.changed.notify_all();
    if (m_wake && (urgent || ranOut)) {
        lock.unlock();
        m_wake(ranOut || *urgent);
        lock.lock();
    }
}

void parallelFor(int count, int threads, const std::function<void(int)>& body) {
    EachIndex job{body, count};
    Scheduler::run(job, std::clamp(count, 1, Scheduler::threadsFor(threads)));
}

} // namespace brickyard
