#include "core/base/random.hpp"
#include "core/jobs/errand.hpp"
#include "tests/support/sleeping_window.hpp"

#include <algorithm>
#include <latch>
#include <set>

namespace brickyard::test {
namespace {

using Call = OneSlice<std::function<int(const StopSignal&)>>;

/// Holds a thread until it is cancelled.
Running<Call> occupy(Scheduler& scheduler, Priority priority) {
    const auto started = std::make_shared<std::latch>(1);
    const auto spin = [started](const StopSignal& stop) {
        started->count_down();
        while (!stop.requested())
            std::this_thread::yield();
        return 0;
    };
    Running<Call> job = scheduler.start(Call{spin}, priority);
    started->wait();
    return job;
}

/// Adds up 1 to `last`, with no more than `width` slices out at once.
struct Sum {
    struct Term {
        int value = 0;
        int operator()(const StopSignal&) const { return value; }
    };

    int last = 0;
    int width = 1;
    int started = 0;
    int merged = 0;
    int total = 0;

    std::optional<Term> nextSlice() {
        return started < std::min(last, merged + width) ? std::optional(Term{++started}) : std::nullopt;
    }
    bool merge(const Term&, int value) {
        total += value;
        ++merged;
        return false;
    }
    bool done() const { return merged == last; }
};

} // namespace

TEST_CASE("random jobs all end and wake the window, while others are cancelled among them") {
    Random random(1);
    for (int round = 0; round < 20; ++round) {
        SleepingWindow window(random.inRange(1, 4));
        std::vector<Running<Sum>> jobs;
        for (int count = 0; count < 30; ++count) {
            const Sum sum = {.last = random.inRange(0, 40), .width = random.inRange(1, 5)};
            jobs.push_back(window.scheduler().start(sum, static_cast<Priority>(random.inRange(0, 3))));
            if (random.chance(0.3))
                jobs.erase(jobs.begin() + random.inRange(0, static_cast<int>(jobs.size()) - 1));
        }
        for (const Running<Sum>& job : jobs) {
            window.drawUntil([&] { return job.read(&Sum::done); });
            const Sum& sum = *job.finished();
            CHECK(sum.total == sum.last * (sum.last + 1) / 2);
        }
    }
}

TEST_CASE("a slice that never ends holds up no other priority, no errand and no quitting") {
    SleepingWindow window(1);
    const Running<Call> review = occupy(window.scheduler(), Priority::Review);
    const Running<Call> search = occupy(window.scheduler(), Priority::Asked);
    const Running<Sum> live = window.scheduler().start(Sum{.last = 4}, Priority::Live);
    window.drawUntil([&] { return live.finished() != nullptr; });
    CHECK(live.finished()->total == 10);
    CHECK(Errand<int>([] { return 7; }).wait() == 7);
}

TEST_CASE("the newest review goes first, the last in their turn, and a cancelled job never") {
    SleepingWindow window(1);
    std::string order;
    const auto start = [&](char name, Priority priority) {
        return window.scheduler().start(Call{[&order, name](const StopSignal&) { return (order += name).back(); }},
                                        priority);
    };
    Running<Call> blocker = occupy(window.scheduler(), Priority::Review);
    std::array jobs = {start('c', Priority::Last), start('b', Priority::Review), start('x', Priority::Review),
                       start('d', Priority::Last), start('a', Priority::Review)};
    jobs[2] = {};
    blocker = {};
    window.drawUntil([&] { return jobs[3].finished() != nullptr; });
    CHECK(order == "abcd");
}

TEST_CASE("nested loops do each step once, on no more threads than were asked for") {
    for (const int threads : {1, 2, 0}) {
        std::mutex mutex;
        std::multiset<int> steps;
        std::set<std::thread::id> used = {std::this_thread::get_id()};
        parallelFor(20, threads, [&](int outer) {
            parallelFor(20, threads, [&](int inner) {
                const std::lock_guard lock(mutex);
                steps.insert(20 * outer + inner);
                used.insert(std::this_thread::get_id());
                CHECK(Scheduler::threadsFor(threads) == 1);
            });
        });
        CHECK(steps.size() == 400);
        CHECK(std::adjacent_find(steps.begin(), steps.end()) == steps.end());
        CHECK(std::ssize(used) <= Scheduler::threadsFor(threads));
    }
    CHECK(Scheduler::threadsFor(0) == coresForThreads());
}

TEST_CASE("what a slice throws reaches the caller") {
    const auto body = [](int index) {
        if (index == 5)
            throw std::bad_alloc();
    };
    CHECK_THROWS_AS(parallelFor(9, 0, body), std::bad_alloc);
}

TEST_CASE("an errand is done even if nobody waits for it") {
    int calls = 0;
    for (int round = 0; round < 50; ++round)
        const Errand<int> errand([&] { return ++calls; });
    CHECK(calls == 50);
}

} // namespace brickyard::test
