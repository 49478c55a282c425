#include "runtime/platform/desktop/end_signals.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace brickyard {
namespace {

std::atomic<bool> endSignalCame = false;

void noteEndSignal(int number) {
    endSignalCame = true;
    std::signal(number, SIG_DFL);
}

} // namespace

void catchEndSignals() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // As under nohup.
        if (std::signal(number, noteEndSignal) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
}

bool askedToEnd() {
    return endSignalCame;
}

} // namespace brickyard
