#pragma once

#include <unistd.h>

#include <csignal>

namespace brickyard {

/// A write past a limit on file size then fails with a message, and does not end the program.
inline void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

inline bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) == 1;
}

} // namespace brickyard
