#include "tests/bench/commands/timed_run.hpp"

#include <fmt/core.h>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>

namespace brickyard::bench {
namespace {

/// Spawned and not forked, since copying this program's memory map would be timed too.
TimedRun runOnce(std::vector<std::string> command, const std::string& output) {
    std::vector<char*> arguments(command.size() + 1);
    std::transform(command.begin(), command.end(), arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "errors.txt", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    // The program inherits this pipe, which so closes when it ends.
    int lifeline[2];
    if (pipe(lifeline) != 0)
        return {.status = 127};

    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    const bool started = posix_spawnp(&child, arguments[0], &streams, nullptr, arguments.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&streams);
    close(lifeline[1]);
    pollfd end = {.fd = lifeline[0]};
    const bool timedOut = poll(&end, 1, 60'000) == 0;
    close(lifeline[0]);
    if (!started)
        return {.status = 127};
    if (timedOut)
        kill(child, SIGKILL);

    int status = 0;
    rusage usage = {};
    wait4(child, &status, 0, &usage);
    const auto secondsOf = [](timeval time) { return time.tv_sec + time.tv_usec * 1e-6; };
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), timedOut,
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
            secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime)};
}

} // namespace

TimedRun medianRun(const std::vector<std::string>& command, const std::string& output) {
    std::vector<TimedRun> runs;
    for (double spent = 0; runs.size() < 9 && spent < 1; spent += runs.back().seconds)
        runs.push_back(runOnce(command, output));
    std::sort(runs.begin(), runs.end(), [](const TimedRun& a, const TimedRun& b) { return a.seconds < b.seconds; });
    return runs[(runs.size() - 1) / 2];
}

std::string describe(const TimedRun& run) {
    const int digits = run.seconds < 0.1 ? 1 : 0;
    return fmt::format("{:.{}f} ({:.{}f})", run.seconds * 1000, digits, run.cpuSeconds * 1000, digits);
}

} // namespace brickyard::bench
