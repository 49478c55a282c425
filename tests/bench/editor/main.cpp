// What a designer waits for in the editor's real window. Frames are our own work, on the thread that draws; the
// rasteriser's is left out, since under Xvfb it is software.

#include "core/analysis/checks/find_proof.hpp"
#include "core/base/text.hpp"
#include "core/generate/generator.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_file.hpp"
#include "core/pack/pack_json.hpp"
#include "tests/editor/ui/puppet.hpp"
#include "tests/support/random_pack.hpp"
#include "tests/support/random_pieces.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <thread>

namespace brickyard::test {
namespace {

constexpr double oneFrame = 1000.0 / 60;

double millisecondsOf(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return now.tv_sec * 1e3 + now.tv_nsec * 1e-6;
}

double medianOf(std::vector<double> times) {
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

void measure(
    std::string_view task, double target, int repeats, const std::function<void(int)>& work,
    const std::function<void()>& between = [] {}) {
    std::vector<double> times;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const double start = millisecondsOf(CLOCK_THREAD_CPUTIME_ID);
        work(repeat);
        times.push_back(millisecondsOf(CLOCK_THREAD_CPUTIME_ID) - start);
        between();
    }
    fmt::print("{:<44}{:>9.2f}{:>9.2f}{:>9.1f}\n", task, medianOf(times), *std::max_element(times.begin(), times.end()),
               target);
}

void write(const std::filesystem::path& file, const Pack& pack) {
    if (const Result<> saved = savePack(file, pack); !saved)
        throw std::runtime_error(saved.error().message);
}

void measureLargeLevel(const Screen& screen) {
    Random random(1);
    const std::filesystem::path file = screen.home() / "large.json";
    write(file, {.levels = {{.grid = randomGrid(random, 256, 256, 8)}, {.grid = BrickGrid(256, 256)}}});
    Puppet puppet(screen, file);
    const auto undo = [&] { puppet.key(GLFW_KEY_Z, {.ctrl = true}); };
    const auto wander = [&](int step) { puppet.moveTo(puppet.pixelOf({step * 3 % 256, step * 7 % 256})); };

    measure("256x256: frame, hovering", 4, 300, wander);
    puppet.button(true);
    measure("256x256: frame, painting", 4, 300, wander);
    puppet.button(false);
    puppet.key(GLFW_KEY_F5);
    puppet.key(GLFW_KEY_SPACE);
    measure("256x256: frame, playing", 4, 120, wander,
            [] { std::this_thread::sleep_for(std::chrono::milliseconds(15)); });
    puppet.key(GLFW_KEY_ESCAPE);

    puppet.key(GLFW_KEY_A, {.ctrl = true});
    puppet.key(GLFW_KEY_C, {.ctrl = true});
    puppet.key(GLFW_KEY_PAGE_DOWN);
    puppet.key(GLFW_KEY_G);
    measure("256x256: frame, previewing a fill", 4, 100, wander);
    const auto fill = [&](int) {
        puppet.window().input().push({.kind = InputEvent::Kind::Button, .down = true});
        puppet.button(false);
    };
    measure("256x256: fill, to its frame", oneFrame, 20, fill, undo);
    measure(
        "256x256: paste, to its frame", oneFrame, 20, [&](int) { puppet.key(GLFW_KEY_V, {.ctrl = true}); }, undo);
    const auto redo = [&] { puppet.key(GLFW_KEY_Y, {.ctrl = true}); };
    redo();
    measure(
        "256x256: undo, to its frame", oneFrame, 20, [&](int) { undo(); }, redo);
}

void measureManyPieces(const Screen& screen) {
    Random random(3);
    Level level = {.grid = BrickGrid(9, 10)};
    while (std::ssize(level.pieces) < limits::pieces) {
        level.pieces.push_back({.at = {random.between(20, 300), random.between(20, 300)},
                                .cell = Vec2{10, 6},
                                .motion = {randomMotion(random)},
                                .grid = randomGrid(random, 4, 1, 4)});
    }
    const std::filesystem::path file = screen.home() / "pieces.json";
    write(file, {.levels = {level}});
    Puppet puppet(screen, file);
    puppet.key(GLFW_KEY_V);
    puppet.key(GLFW_KEY_Q);
    puppet.key(GLFW_KEY_K);
    measure("512 moving pieces: frame, playing motion", 4, 300, [&](int step) {
        puppet.moveTo(puppet.pixelOf({step % 9, step % 10}));
    });
}

void measureLongPack(const Screen& screen) {
    Random random(2);
    Pack pack;
    for (int index = 0; index < limits::levels; ++index)
        pack.levels.push_back({.name = fmt::format("Level {}", index), .grid = randomGrid(random, 14, 8, 4)});
    const std::filesystem::path file = screen.home() / "long.json";
    write(file, pack);
    Puppet puppet(screen);

    measure("5,000 levels: open, to its frame", 500, 5,
            [&](int) { puppet.send({.kind = InputEvent::Kind::Drop, .paths = {file}}); });
    puppet.moveTo({100, 400});
    measure("5,000 levels: frame, scrolling the list", oneFrame, 300, [&](int) {
        puppet.send({.kind = InputEvent::Kind::Wheel, .position = {0, -12}});
    });
    measure("5,000 levels: a stroke, to its frame", oneFrame, 40, [&](int step) {
        puppet.window().input().push({.position = puppet.pixelOf({step % 14, step / 14})});
        puppet.window().input().push({.kind = InputEvent::Kind::Button, .down = true});
        puppet.button(false);
    });
    measure("5,000 levels: save, to its frame", 500, 5, [&](int) { puppet.key(GLFW_KEY_S, {.ctrl = true}); });
}

void measureProvedPack(const Screen& screen) {
    Pack pack;
    pack.rules.set("ball.speedPerLevel", 0);
    Level level = {.grid = generateGrid({.seed = 1, .columns = 20, .rows = 12, .maxHp = 4})};
    level.proof = findProof(makeStage(level.grid, rulesFor(pack, level, 0)));
    pack.levels.assign(std::min<std::size_t>(limits::levels, 15'000'000 / formatLevel(level).size()), level);
    const std::filesystem::path file = screen.home() / "proved.json";
    write(file, pack);
    Puppet puppet(screen, file);

    const std::string size = fmt::format("{:.0f} MB with proofs", static_cast<double>(file_size(file)) / 1e6);
    measure(size + ": a stroke, to its frame", oneFrame, 40, [&](int step) {
        puppet.window().input().push({.position = puppet.pixelOf({step % 20, step / 20})});
        puppet.window().input().push({.kind = InputEvent::Kind::Button, .down = true});
        puppet.button(false);
    });
    measure(size + ": the edit alone", 1, 40, [&](int) {
        puppet.editor().report(
            puppet.editor().document().editLevel(0, "Type", [](Level& first) { first.name += 'a'; }));
    });
}

/// Counts the processor time of all its threads.
clockid_t clockOf(const Process& process) {
    clockid_t clock = 0;
    if (clock_getcpuclockid(process.id(), &clock) != 0)
        throw std::runtime_error("A program's processor time cannot be read.");
    return clock;
}

struct StartTimes {
    std::vector<double> wall;
    std::vector<double> processor;
};

/// Until the program has drawn on the black screen.
void timeStart(const Screen& screen, const std::string& program, StartTimes& times) {
    const auto blank = [&] { return screen.screenshot(4).at({300, 3}) == Color(); };
    waitUntil(blank);
    const double start = millisecondsOf(CLOCK_MONOTONIC);
    Process process = screen.start({program});
    while (blank() && process.running())
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    if (!process.running())
        throw std::runtime_error(fmt::format("{} did not start. {}", program, process.output()));
    times.wall.push_back(millisecondsOf(CLOCK_MONOTONIC) - start);
    times.processor.push_back(millisecondsOf(clockOf(process)));
}

void measureStart(const Screen& screen) {
    StartTimes ours;
    StartTimes tiled;
    for (int run = 0; run < 9; ++run) {
        timeStart(screen, programPath("brickyard-editor"), ours);
        timeStart(screen, "tiled", tiled);
    }
    fmt::print(
        "\nStart to first picture, median of 9: Brickyard {:.0f} ms ({:.0f} by processor), Tiled {:.0f} ms ({:.0f})\n",
        medianOf(ours.wall), medianOf(ours.processor), medianOf(tiled.wall), medianOf(tiled.processor));
}

void measureIdle(const Screen& screen) {
    const Process editor = screen.start({programPath("brickyard-editor")});
    const clockid_t clock = clockOf(editor);
    std::this_thread::sleep_for(std::chrono::seconds(5));
    const double before = millisecondsOf(clock);
    std::this_thread::sleep_for(std::chrono::seconds(5));
    fmt::print(
        "Idle for 5 s: {:.2f} ms of processor time in all threads, after {:.0f} ms to start and play the first level\n",
        millisecondsOf(clock) - before, before);
}

} // namespace
} // namespace brickyard::test

int main() {
    using namespace brickyard::test;
    const Screen screen(1440, 900);
    fmt::print("{:<44}{:>9}{:>9}{:>9}\n", "The editor at 1440x900, in ms", "median", "worst", "target");
    measureLargeLevel(screen);
    measureManyPieces(screen);
    measureLongPack(screen);
    measureProvedPack(screen);
    measureStart(screen);
    measureIdle(screen);
}
