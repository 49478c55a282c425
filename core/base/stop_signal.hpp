#pragma once

#include <atomic>
#include <memory>

namespace brickyard {

/// Cancels long work, from any thread. Copies share one flag: keep one, and give the work another.
class StopSignal {
public:
    StopSignal() = default;
    /// It has no move, which would leave one without a flag.
    StopSignal(const StopSignal&) = default;
    StopSignal& operator=(const StopSignal&) = default;

    void request() { *m_requested = true; }
    bool requested() const { return *m_requested; }

private:
    std::shared_ptr<std::atomic<bool>> m_requested = std::make_shared<std::atomic<bool>>(false);
};

} // namespace brickyard
