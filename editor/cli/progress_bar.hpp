#pragma once

#include <chrono>
#include <mutex>
#include <string>

namespace brickyard::cli {

/// A line on standard error that shows how far a long task has come, and goes when the task ends. It shows only on a
/// terminal.
class ProgressBar {
public:
    ProgressBar(std::string task, double total);
    ~ProgressBar();

    // Any thread may call these.
    void advance(double amount);
    void advanceTo(double done);

private:
    using Clock = std::chrono::steady_clock;

    void draw();

    const std::string m_task;
    const double m_total;
    const bool m_onTerminal;
    const Clock::time_point m_start = Clock::now();

    std::mutex m_mutex;
    Clock::time_point m_drawnAt;
    double m_done = 0;
    bool m_showing = false;
};

} // namespace brickyard::cli
