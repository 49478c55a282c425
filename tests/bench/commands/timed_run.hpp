#pragma once

#include <string>
#include <vector>

namespace brickyard::bench {

struct TimedRun {
    int status = 0;
    bool timedOut = false;
    double seconds = 0;
    double cpuSeconds = 0;
};

/// Runs a program up to nine times, fewer if it is slow, and stops it after a minute. Standard output goes to `output`,
/// and standard error to errors.txt.
TimedRun medianRun(const std::vector<std::string>& command, const std::string& output = "output.txt");

/// "12.5 (11.0)": milliseconds on the clock, and of processor time.
std::string describe(const TimedRun& run);

} // namespace brickyard::bench
