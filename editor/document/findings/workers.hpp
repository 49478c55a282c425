#pragma once

#include <functional>
#include <memory>

namespace brickyard {

/// A thread for each core, which works through a queue of tasks and sleeps while it is empty. They give way to the
/// window's thread, so that painting never waits for them.
class Workers {
public:
    /// The greater `niceness`, the more they give way. `wake` asks the window for a frame, and may be called from any
    /// of the threads.
    Workers(int niceness, std::function<void()> wake);
    /// Waits for the tasks that are running, so tell those to stop first.
    ~Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    int count() const;
    void postFirst(std::function<void()> task);
    void postLast(std::function<void()> task);

    /// For a task that has something new to show. The window is woken a few dozen times a second at most, and always
    /// when the last task ends.
    void tellProgress();
    void wakeNow();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace brickyard
