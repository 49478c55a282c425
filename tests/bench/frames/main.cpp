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

/// With 30% of the bricks at two hits and 5% holding a drop.
BrickGrid crowdedGrid(int columns, int rows, BrickKind kind, double fullness = 0.8) {
    BrickGrid grid(columns, rows);
    Random random(1);
    for (int index = 0; index < columns * rows; ++index) {
        Brick brick = {.kind = kind, .hp = random.chance(0.3) ? 2 : 1};
        if (random.chance(0.05))
            brick.drop = BrickDrop::always(PowerUp::Wide);
        if (random.chance(fullness))
            grid.set({index % columns, index / columns}, brick);
    }
    return grid;
}

/// As many pieces and cells as a level may have, of every shape, each turning on an orbit of its own.
Level swarm(Vec2 cell) {
    Level level;
    for (int index = 0; index < limits::pieces; ++index) {
        const std::div_t place = std::div(index, 32);
        level.pieces.push_back({.at = {10.0 + place.rem * 20, 20.0 + place.quot * 18},
                                .cell = cell,
                                .shape = static_cast<PieceShape>(index % 3),
                                .radius = 5 * cell.y,
                                .motion = {{.seconds = 5.0 + index % 7},
                                           {.kind = MotionKind::Orbit, .seconds = 9.0 + index % 5, .radius = {12, 8}}},
                                .grid = crowdedGrid(8, 4, BrickKind::Normal, 1)});
    }
    return level;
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

void measurePlay(std::string_view scene, Theme theme, double target, const Level& level) {
    const StagePtr stage = makeStage(level, presetRules(Preset::Arcade));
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

void measurePainting(std::string_view scene, Theme theme, const Level& level, double zoom) {
    const Rules& rules = presetRules(Preset::Arcade);
    const Camera camera = {{0, -rules.gridTop * zoom}, zoom};
    measure(scene, theme, 4, [&](Canvas& canvas) {
        drawLevel(canvas, camera, level, rules, {lookOf(theme), DesignerMarks::all()});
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
    const Level largest = {.grid = crowdedGrid(256, 256, BrickKind::Normal)};
    for (const Theme theme : {Theme::Flat, Theme::Dither, Theme::Neon})
        measurePlay("Playing 32x24, six balls", theme, 1, {.grid = crowdedGrid(32, 24, BrickKind::Normal)});
    measurePlay("Playing 256x256, six balls", Theme::Neon, 4, largest);
    measurePlay("Playing 256x256 of explosives", Theme::Neon, 4, {.grid = crowdedGrid(256, 256, BrickKind::Explosive)});
    measurePlay("Playing 512 pieces, 16,384 cells", Theme::Flat, 4, swarm({4, 3}));
    measurePlay("Playing the same, in heaps of bricks", Theme::Flat, 4, swarm({24, 12}));
    measurePainting("Painting 256x256, all in view", Theme::Flat, largest, 3);
    measurePainting("Painting 256x256, most shapes in view", Theme::Flat, largest, 10.5);
    measurePainting("Painting 256x256, close up", Theme::Flat, largest, 25);
    measurePainting("Painting 512 pieces, 16,384 cells", Theme::Flat, swarm({4, 3}), 2.2);
}
