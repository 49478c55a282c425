#include "editor/cli/progress_bar.hpp"

#include "core/platform/desktop/process.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

namespace brickyard::cli {

ProgressBar::ProgressBar(std::string task, double total)
    : m_task(std::move(task)), m_total(total), m_onTerminal(errorsGoToTerminal()) {}

void ProgressBar::advance(double amount) {
    const std::lock_guard lock(m_mutex);
    m_done += amount;
    draw();
}

void ProgressBar::advanceTo(double done) {
    const std::lock_guard lock(m_mutex);
    m_done = std::max(m_done, done);
    draw();
}

ProgressBar::~ProgressBar() {
    if (m_showing)
        std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::draw() {
    using namespace std::chrono_literals;
    constexpr int width = 30;
    const Clock::time_point now = Clock::now();
    if (!m_onTerminal || (m_showing && now - m_drawnAt < 100ms))
        return;
    const double share = std::clamp(m_done / m_total, 1e-9, 1.0);
    const double seconds = std::chrono::duration<double>(now - m_start).count();
    const std::string line = fmt::format(
        "\r{} [{:<{}}] {:3}%{}\x1b[K", m_task, std::string(static_cast<int>(share * width), '#'), width,
        static_cast<int>(share * 100), seconds < 2 ? "" : fmt::format(", {:.0f} s left", seconds / share - seconds));
    std::fputs(line.c_str(), stderr);
    m_drawnAt = now;
    m_showing = true;
}

} // namespace brickyard::cli
