// Has the perfect bot play every LBreakout level, and sorts those that it does not clear by cause.
// With --list it also names them.

#include "core/analysis/checks/checks.hpp"
#include "core/analysis/checks/find_proof.hpp"
#include "core/analysis/findings/findings.hpp"
#include "core/import/open.hpp"
#include "core/jobs/scheduler.hpp"
#include "tests/support/lbreakout_sets.hpp"

#include <chrono>
#include <set>

namespace brickyard {
namespace {

enum class Verdict : std::uint8_t { Cleared, Proved, NothingToBreak, Unreachable, NeedsDrop, TimedOut, Lost };
constexpr std::array<std::string_view, 7> verdictLabels = {
    "Cleared in one game",       "Cleared in export's further tries", "Error: nothing to break",
    "Error: unreachable bricks", "Not cleared: hangs on a drop",      "Not cleared: timed out",
    "Not cleared: lost"};

struct CorpusLevel {
    std::string place;
    StagePtr stage;
    std::optional<Game> game;
    std::vector<Problem> problems;
    Verdict verdict = Verdict::Cleared;
};

Result<std::vector<CorpusLevel>> loadCorpus() {
    std::vector<CorpusLevel> levels;
    for (const auto& file :
         std::set<std::filesystem::path>(std::filesystem::directory_iterator(test::lbreakoutFolder), {})) {
        const Result<OpenedPack> opened = openPack(file);
        if (!opened)
            return tl::unexpected(opened.error());
        for (int index = 0; index < std::ssize(opened->pack.levels); ++index)
            levels.push_back(
                {fmt::format("{} {}", file.filename().string(), index + 1), makeStage(opened->pack, index)});
    }
    return levels;
}

Verdict verdictOn(const CorpusLevel& level) {
    const auto has = [&](ProblemCode code) { return !level.problems.empty() && level.problems.front().code == code; };
    if (hasErrors(level.problems))
        return has(ProblemCode::Unreachable) ? Verdict::Unreachable : Verdict::NothingToBreak;
    if (level.game->outcome() == Outcome::Cleared)
        return Verdict::Cleared;
    if (findProof(level.stage))
        return Verdict::Proved;
    if (has(ProblemCode::NeedsDrop))
        return Verdict::NeedsDrop;
    return level.game->over() ? Verdict::Lost : Verdict::TimedOut;
}

template <typename Step>
void timeOverLevels(std::string_view label, std::vector<CorpusLevel>& levels, Step step) {
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t cpuStart = std::clock();
    parallelFor(static_cast<int>(levels.size()), 0, [&](int index) { step(levels[index]); });
    fmt::print("{:<36} {:8.2f} s, {:.2f} s of CPU\n", label,
               std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
               static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC);
}

int benchmarkCorpus(bool list) {
    auto levels = loadCorpus();
    if (!levels) {
        fmt::print(stderr, "{}\n", levels.error().message);
        return 1;
    }
    fmt::print("The LBreakout corpus: {} levels, on {} threads\n", levels->size(), Scheduler::threadsFor(0));
    timeOverLevels("One game each by the perfect bot", *levels, [](CorpusLevel& level) {
        level.game = playBotGame(level.stage, Skill::Perfect, 0, botTimeLimit(*level.stage));
    });
    timeOverLevels("Every check", *levels, [](CorpusLevel& level) { level.problems = checkLevel(level.stage, {}); });
    timeOverLevels("Further tries", *levels, [](CorpusLevel& level) { level.verdict = verdictOn(level); });

    std::array<int, verdictLabels.size()> counts{};
    int wronglyRefused = 0;
    for (const CorpusLevel& level : *levels) {
        ++counts[static_cast<int>(level.verdict)];
        wronglyRefused += level.verdict == Verdict::Unreachable && level.game->outcome() == Outcome::Cleared;
        if (list && level.verdict > Verdict::Proved)
            fmt::print("{:<24} {}; {} bricks left after {}, {} lives lost\n", level.place,
                       verdictLabels[static_cast<int>(level.verdict)], level.game->state().field.breakableCount(),
                       clockTime(level.game->time()), level.game->state().livesLost);
    }
    for (std::size_t verdict = 0; verdict < counts.size(); ++verdict)
        fmt::print("{:<36} {:8}\n", verdictLabels[verdict], counts[verdict]);
    fmt::print("{:<36} {:8}\n", "Called unreachable, and yet cleared", wronglyRefused);
    return wronglyRefused == 0 ? 0 : 1;
}

} // namespace
} // namespace brickyard

int main(int argc, char** argv) {
    return brickyard::benchmarkCorpus(argc > 1 && std::string_view(argv[1]) == "--list");
}
