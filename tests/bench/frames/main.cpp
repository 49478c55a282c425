// Our own CPU work for a frame: the game's step, effects, and building what is sent to the graphics driver.

#include "core/analysis/bots/bot.hpp"
#include "core/base/text.hpp"
#include "runtime/draw/canvas.hpp"
#include "runtime/scene/effects.hpp"
#include "runtime/scene/hud.hpp"
#include "runtime/scene/scene.hpp"

#include <algorithm>
#include <ctime>

namespace brickyard {
namespace {

constexpr Box fullHd = {0, 0, 1920, 1080};
constexpr int measuredFrames = 1'200;

double cpuMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e3 + now.tv_nsec * 1e-6;
}

/// 80% full, with 30% of the bricks at two hits and 5% holding a drop.
BrickGrid crowdedGrid(int columns, int rows, BrickKind kind) {
    BrickGrid grid(columns, rows);
    Random random(1);
    for (int index = 0; index < columns * rows; ++index) {
        Brick brick = {.kind = kind, .hp = random.chance(0.3) ? 2 : 1};
        if (random.chance(0.05))
            brick.drop = BrickDrop::always(PowerUp::Wide);
        if (random.chance(0.8))
            grid.set({index % columns, index / columns}, brick);
    }
    return grid;
}

void measure(std::string_view scene, Theme theme, double target, const std::function<void(Canvas&)>& frame) {
    Canvas canvas;
    std::vector<double> times;
    std::size_t sprites = 0;
    std::size_t drawCalls = 0;
    for (int count = 0; count < measuredFrames; ++count) {
        const double start = cpuMilliseconds();
        canvas.reset(fullHd);
        frame(canvas);
        times.push_back(cpuMilliseconds() - start);
        sprites = std::max(sprites, canvas.sprites().size());
        drawCalls = std::max(drawCalls, canvas.batches().size());
    }
    std::sort(times.begin(), times.end());
    fmt::print("| {:38} | {:6} | {:6.3f} | {:6.3f} | {:6} | {:7} | {:10} |\n", scene, nameOf(theme, themeNames),
               times[times.size() / 2], times[times.size() * 99 / 100], target, sprites, drawCalls);
}

void measurePlay(std::string_view scene, Theme theme, double target, const BrickGrid& grid) {
    const StagePtr stage = makeStage(grid, presetRules(Preset::Arcade));
    const Camera camera = Camera::fit(playArea(stage->layout), fullHd);
    Game game(stage, 1);
    Bot bot(Skill::Expert, 1);
    Effects effects;
    measure(scene, theme, target, [&](Canvas& canvas) {
        if (game.over()) {
            game = Game(stage, 1);
            bot = Bot(Skill::Expert, 1);
        }
        if (game.state().balls.size() < 6 && !game.ballWaiting())
            game.grant(PowerUp::Multiball, &effects);
        bot.play(game, game.tick() + 2, &effects);
        effects.update(game, lookOf(theme), 1.0 / 60);
        drawGame(canvas, camera, game, effects, 0, {lookOf(theme)});
        drawHud(canvas, camera, game, {lookOf(theme)});
    });
}

void measurePainting(std::string_view scene, Theme theme, const BrickGrid& grid, double zoom) {
    const Rules& rules = presetRules(Preset::Arcade);
    const Camera camera = {{0, -rules.gridTop * zoom}, zoom};
    measure(scene, theme, 4, [&](Canvas& canvas) {
        drawLevel(canvas, camera, grid, rules, {lookOf(theme), DesignerMarks::all()});
    });
}

} // namespace
} // namespace brickyard

int main() {
    using namespace brickyard;
    fmt::print(
        "\nCPU milliseconds a frame at 1920x1080, without the graphics driver's\n\n"
        "| Scene                                  | Theme  | Median |    p99 | Target | Sprites | Draw calls |\n"
        "|----------------------------------------|--------|-------:|-------:|-------:|--------:|-----------:|\n");
    const BrickGrid largest = crowdedGrid(256, 256, BrickKind::Normal);
    for (const Theme theme : {Theme::Flat, Theme::Dither, Theme::Neon})
        measurePlay("Playing 32x24, six balls", theme, 1, crowdedGrid(32, 24, BrickKind::Normal));
    measurePlay("Playing 256x256, six balls", Theme::Neon, 4, largest);
    measurePlay("Playing 256x256 of explosives", Theme::Neon, 4, crowdedGrid(256, 256, BrickKind::Explosive));
    measurePainting("Painting 256x256, all in view", Theme::Flat, largest, 3);
    measurePainting("Painting 256x256, most shapes in view", Theme::Flat, largest, 10.5);
    measurePainting("Painting 256x256, close up", Theme::Flat, largest, 25);
}
