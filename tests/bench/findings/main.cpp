// Times what a designer waits for: findings after a stroke, an analysis on one and two threads, and the checks.

#include "core/analysis/checks/checks.hpp"
#include "core/analysis/findings/analyze.hpp"
#include "core/pack/pack_file.hpp"
#include "editor/document/editor.hpp"
#include "editor/document/findings/live_findings.hpp"
#include "tests/support/paths.hpp"

#include <algorithm>
#include <chrono>
#include <semaphore>

namespace brickyard {
namespace {

class Stopwatch {
public:
    double milliseconds() const { return std::chrono::duration<double, std::milli>(Clock::now() - m_start).count(); }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point m_start = Clock::now();
};

double medianOf(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

/// 80% full, with 30% of the bricks at two hits.
Pack benchPack(int columns, int rows, double steel = 0, int levels = 1) {
    Random random(1);
    Pack pack;
    for (int level = 0; level < levels; ++level) {
        BrickGrid& grid = pack.levels.emplace_back(Level{.grid = BrickGrid(columns, rows)}).grid;
        for (SortId& cell : grid.cells()) {
            const BrickKind kind = random.chance(steel) ? BrickKind::Steel : BrickKind::Normal;
            const int hp = random.chance(0.3) ? 2 : 1;
            cell = random.chance(0.8) ? grid.sortOf({kind, hp}) : noBrick;
        }
    }
    return pack;
}

void timeStrokes(std::string_view name, const Pack& pack, int strokes) {
    const int columns = pack.levels[0].grid.columns();
    std::counting_semaphore<> wakes(0);
    Editor editor(pack);
    editor.settings().brush.brick.hp = 3;
    Scheduler scheduler([&](bool urgent) {
        if (urgent)
            wakes.release();
    });
    LiveFindings live(scheduler);
    std::vector<double> first;
    std::vector<double> rated;
    std::vector<double> all;
    double longestUpdate = 0;
    for (int stroke = 0; stroke < strokes; ++stroke) {
        editor.press({{stroke % columns, stroke / columns}});
        const Stopwatch sinceStroke;
        editor.finishGesture();
        for (;; wakes.acquire()) {
            const Stopwatch updating;
            live.update(editor.document());
            longestUpdate = std::max(longestUpdate, updating.milliseconds());
            const auto note = [&](std::vector<double>& times, bool reached) {
                if (reached && std::ssize(times) == stroke)
                    times.push_back(sinceStroke.milliseconds());
            };
            note(first, live.of(ratingSkill).current);
            note(rated, live.of(ratingSkill).complete);
            note(all, live.progress() == 1);
            if (live.progress() == 1)
                break;
        }
    }
    fmt::print("{:<9} {:14.1f} {:13.1f} {:6} {:14.1f} {:20.2f}\n", name, medianOf(first), medianOf(rated),
               live.of(ratingSkill).findings.games, medianOf(all), longestUpdate);
}

void timeThreads() {
    const StagePtr stage = makeStage(benchPack(14, 8), 0);
    std::array<std::vector<double>, 2> times;
    std::array<std::optional<Findings>, 2> findings;
    for (int round = 0; round < 5; ++round) {
        for (const int threads : {1, 2}) {
            const Stopwatch watch;
            findings[threads - 1] = analyze(stage, {.games = 10'000, .threads = threads});
            times[threads - 1].push_back(watch.milliseconds());
        }
    }
    fmt::print("\nanalyze, 10,000 games of 14x8: {:.0f} ms on one thread, {:.0f} ms on two: {:.2f}x, {} figures\n",
               medianOf(times[0]), medianOf(times[1]), medianOf(times[0]) / medianOf(times[1]),
               findings[0] == findings[1] ? "the same" : "DIFFERENT");
}

void timeChecks(std::string_view label, const Pack& pack) {
    const Stopwatch watch;
    const std::size_t problems = checkPack(pack).size();
    fmt::print("check, {}: {:.1f} ms, {} problems\n", label, watch.milliseconds(), problems);
}

} // namespace
} // namespace brickyard

int main() {
    using namespace brickyard;
    fmt::print("Stroke to findings, in ms (medians; the target is 100 for the casual bot on 14x8)\n");
    fmt::print("Grid       First figures    Casual bot  Games  All four bots  Longest frame's part\n");
    timeStrokes("9x6", benchPack(9, 6), 11);
    timeStrokes("14x8", benchPack(14, 8), 11);
    timeStrokes("32x24", benchPack(32, 24), 5);
    timeStrokes("256x256", benchPack(256, 256), 3);
    timeStrokes("mill", loadPack(test::sourcePath("tests/data/mill.json")).value(), 3);
    timeThreads();
    timeChecks("256x256 with 40% steel", benchPack(256, 256, 0.4));
    timeChecks("5,000 levels of 14x8 with 5% steel", benchPack(14, 8, 0.05, 5000));
}
