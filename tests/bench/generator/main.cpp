// What a designer waits for in the Generator tab, through the calls that the tab makes.

#include "core/analysis/findings/analyze.hpp"
#include "core/generate/generator.hpp"
#include "editor/document/generator/gallery.hpp"
#include "editor/document/generator/generator_desk.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>

using namespace brickyard;

namespace {

class Stopwatch {
public:
    double milliseconds() const { return std::chrono::duration<double, std::milli>(Clock::now() - m_start).count(); }
    double cpuMilliseconds() const { return 1000.0 * static_cast<double>(std::clock() - m_cpuStart) / CLOCKS_PER_SEC; }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point m_start = Clock::now();
    std::clock_t m_cpuStart = std::clock();
};

struct Workshop {
    Editor editor{{.levels = {generateLevel({})}}};
    Scheduler scheduler;
    GeneratorDesk desk{editor, 1, scheduler};

    void runUntil(const std::function<bool()>& condition) {
        for (desk.update(); !condition(); desk.update())
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
};

void timeGalleries() {
    fmt::print("Gallery of 48, in ms (targets: pictures in a frame, ratings in 1,000)\n");
    fmt::print("{:>9} {:>10} {:>12} {:>13} {:>12} {:>12}\n", "Size", "One level", "Window held", "All pictures",
               "All ratings", "CPU in all");
    for (const Cell size : {Cell{9, 6}, Cell{14, 8}, Cell{32, 24}, Cell{256, 256}}) {
        Workshop shop;
        shop.desk.setRecipe({.seed = 1, .columns = size.column, .rows = size.row});
        const Stopwatch single;
        shop.desk.candidate();
        const double one = single.milliseconds();

        const Stopwatch watch;
        shop.desk.openGallery();
        const double held = watch.milliseconds();
        const Gallery& gallery = *shop.desk.gallery();
        shop.runUntil([&] { return gallery.at(gallery.size() - 1).level != nullptr; });
        const double pictures = watch.milliseconds();
        constexpr double patience = 10'000;
        shop.runUntil([&] { return gallery.ratedCount() == gallery.size() || watch.milliseconds() > patience; });
        const std::string ratings = gallery.ratedCount() == gallery.size()
                                        ? fmt::format("{:.0f}", watch.milliseconds())
                                        : fmt::format("{} by 10 s", gallery.ratedCount());
        fmt::print("{:>9} {:>10.2f} {:>12.1f} {:>13.1f} {:>12} {:>12.0f}\n",
                   fmt::format("{}x{}", size.column, size.row), one, held, pictures, ratings, watch.cpuMilliseconds());
    }
}

void timeSearches() {
    constexpr int searches = 60;
    std::vector<double> times;
    std::vector<double> errors;
    for (int number = 0; number < searches; ++number) {
        Workshop shop;
        shop.editor.document().reset(
            {.rules = {.preset = static_cast<Preset>(number % presetNames.size())}, .levels = {{}}});
        const double goal = shop.desk.goals().single[0] = 5 + 90.0 * number / (searches - 1);
        for (int roll = 0; roll <= number; ++roll)
            shop.desk.roll();
        const Stopwatch watch;
        shop.desk.findLevel();
        shop.runUntil([&] { return shop.desk.search() == nullptr; });
        times.push_back(watch.cpuMilliseconds());
        shop.desk.replaceLevel();
        errors.push_back(
            std::abs(analyze(makeStage(shop.editor.pack(), 0), {.seed = 0xfeedfacecafe})->difficulty.value - goal));
    }
    std::sort(times.begin(), times.end());
    std::sort(errors.begin(), errors.end());
    fmt::print("\n{} searches for ratings from 5 to 95, over all presets, judged by 1,000 fresh games\n", searches);
    fmt::print("{} within 5 points; error: median {:.1f}, worst {:.1f}; CPU ms: median {:.0f}, worst {:.0f}\n",
               std::upper_bound(errors.begin(), errors.end(), 5.0) - errors.begin(), errors[searches / 2],
               errors.back(), times[searches / 2], times.back());
}

} // namespace

int main() {
    timeGalleries();
    timeSearches();
}
