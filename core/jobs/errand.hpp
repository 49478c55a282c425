#pragma once

#include "core/jobs/scheduler.hpp"

#include <algorithm>

namespace brickyard {

/// One call that may wait for a disk or a device. It has a thread to itself, so no other work holds it up, and it is
/// never cancelled: destroying it waits.
template <typename Output>
class Errand {
public:
    explicit Errand(std::function<Output()> call)
        : m_job(m_scheduler.start(Call{[call = std::move(call)](const StopSignal&) { return call(); }})) {}
    ~Errand() { m_job.help(); }

    /// Where there are no threads, the call is made now.
    bool ready() {
        if (coresForThreads() == 0)
            m_job.help();
        return m_job.finished() != nullptr;
    }
    Output& wait() {
        m_job.help();
        return *m_job.finished()->output;
    }

private:
    using Call = OneSlice<std::function<Output(const StopSignal&)>>;

    Scheduler m_scheduler{{}, std::min(1, coresForThreads())};
    Running<Call> m_job;
};

} // namespace brickyard
