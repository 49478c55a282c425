#pragma once

#include "core/jobs/job.hpp"
#include "core/platform/threads.hpp"

#include <array>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace brickyard {

enum class Priority : std::uint8_t {
    Asked,  ///< Somebody has asked for it, and waits. The newest goes first.
    Live,   ///< Gives way to the window, so that painting never waits. The oldest goes first.
    Review, ///< Gives way to both of those. The newest goes first.
    Last,   ///< Starts when no review is waiting. The oldest goes first.
};

template <typename Kind>
class Running;

/// Runs the slices of jobs on threads, and is the only place where one starts. It must outlive its `Running` jobs.
///
/// Some slices take seconds. So the first three priorities each have their own threads, which start with their first
/// job and sleep when there is none, and the system shares the cores out between them.
class Scheduler {
public:
    /// Called from any thread after a slice. It is `urgent` if the job says so, and when the work has run out.
    using Wake = std::function<void(bool urgent)>;

    explicit Scheduler(Wake wake = {}, int threads = coresForThreads());
    ~Scheduler();

    template <Job Kind>
    [[nodiscard]] Running<Kind> start(Kind job, Priority priority = Priority::Asked) {
        auto task = std::make_shared<TaskOf<Kind>>(std::move(job));
        post(task, priority);
        return {*this, std::move(task)};
    }

    /// Works on the job with at most `threads` threads, the caller's among them, until it is done or stopped, and tells
    /// whether it is done. `onMerge` is called from any of them, one at a time.
    template <Job Kind>
    static bool run(Kind& job, int threads, const StopSignal& stop = {}, const std::function<void()>& onMerge = {}) {
        const auto task = std::make_shared<TaskOf<Kind&>>(job);
        task->stop = stop;
        task->onMerge = onMerge;
        Scheduler scheduler({}, threadsFor(threads) - 1);
        scheduler.post(task, Priority::Asked);
        scheduler.helpWith(*task);
        return task->isDone();
    }

    /// How many threads a request comes to. 0 asks for one on each core. Within a slice that shares the cores, it is 1.
    static int threadsFor(int requested);

private:
    template <typename Kind>
    friend class Running;
    using Lock = std::unique_lock<std::mutex>;

    struct Task {
        virtual ~Task() = default;
        /// Lets go of the lock while the slice runs. Nothing if there was none, and otherwise whether it is urgent.
        virtual std::optional<bool> runSlice(Lock& lock) = 0;
        bool isOver() const { return done || stop.requested(); }
        /// Passes on what a slice has thrown.
        bool isDone() const;

        StopSignal stop;
        std::function<void()> onMerge;
        std::exception_ptr thrown;
        std::atomic<bool> done = false; ///< From then on, no thread touches the job.
        bool queued = true;
    };

    template <typename Kind>
    struct TaskOf : Task {
        explicit TaskOf(Kind given) : job(std::forward<Kind>(given)) { done = job.done(); }

        std::optional<bool> runSlice(Lock& lock) override {
            auto slice = job.nextSlice();
            if (!slice)
                return std::nullopt;
            lock.unlock();
            auto output = (*slice)(stop);
            lock.lock();
            if (isOver())
                return false;
            const bool urgent = job.merge(*slice, std::move(output));
            if (onMerge)
                onMerge();
            done = job.done();
            return urgent;
        }

        Kind job;
    };

    struct Lane {
        std::deque<std::shared_ptr<Task>> queue;
        std::vector<std::thread> threads;
        std::condition_variable changed;
        int busy = 0;
    };

    void post(std::shared_ptr<Task> task, Priority priority);
    void helpWith(const Task& task);
    void step(Lane& lane, Lock& lock);

    const Wake m_wake;
    const int m_threads;
    std::mutex m_mutex;
    std::array<Lane, 3> m_lanes;
    bool m_closing = false;
};

/// A job that has been started, or none. Dropping it cancels the job, and does not wait.
template <typename Kind>
class Running {
public:
    Running() = default;
    Running(Scheduler& scheduler, std::shared_ptr<Scheduler::TaskOf<Kind>> task)
        : m_scheduler(&scheduler), m_task(std::move(task)) {}
    Running(Running&&) noexcept = default;
    Running& operator=(Running other) noexcept {
        std::swap(m_scheduler, other.m_scheduler);
        std::swap(m_task, other.m_task);
        return *this;
    }
    ~Running() {
        if (m_task)
            m_task->stop.request();
    }

    explicit operator bool() const { return m_task != nullptr; }
    /// Null until it is done.
    Kind* finished() const { return m_task && m_task->isDone() ? &m_task->job : nullptr; }

    /// A copy of what `reader` makes of the job as it stands.
    auto read(const auto& reader) const {
        const Scheduler::Lock lock = m_task->isDone() ? Scheduler::Lock() : Scheduler::Lock(m_scheduler->m_mutex);
        return std::invoke(reader, std::as_const(m_task->job));
    }

    /// Joins in the work that was `Asked` for, until this job of that priority is done.
    void help() { m_scheduler->helpWith(*m_task); }

private:
    Scheduler* m_scheduler = nullptr;
    std::shared_ptr<Scheduler::TaskOf<Kind>> m_task;
};

/// Calls `body` with 0 to `count` - 1, in any order, on threads as for `Scheduler::run`.
void parallelFor(int count, int threads, const std::function<void(int)>& body);

} // namespace brickyard
