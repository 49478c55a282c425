#include "core/analysis/bots/bot.hpp"
#include "core/base/text.hpp"
#include "runtime/look/look.hpp"
#include "runtime/scene/bricks.hpp"
#include "runtime/scene/effects.hpp"
#include "runtime/scene/hud.hpp"
#include "runtime/scene/painter.hpp"
#include "runtime/scene/scene.hpp"
#include "tests/runtime/pixels/looks.hpp"
#include "tests/support/grids.hpp"

#include <doctest/doctest.h>

namespace brickyard::test {
namespace {

constexpr Box gameFrame = {0, 0, 480, 720};

std::string named(std::string_view what, Theme theme) {
    return fmt::format("{}-{}", what, nameOf(theme, themeNames));
}

Camera cameraFor(const Game& game) {
    return Camera::fit(playArea(game.layout()), gameFrame);
}

Screenshot renderGame(std::string_view name, const Game& game, Theme theme, const Effects& effects = {}) {
    return render(name, 480, 720, [&](Canvas& canvas) {
        drawGame(canvas, cameraFor(game), game, effects, 0, {lookOf(theme)});
        drawHud(canvas, cameraFor(game), game, {lookOf(theme), 3, "Orchard", 1200});
    });
}

Game sampleGame() {
    return Game(makeStage(packOf({"111111111", "122232221", "11*1g1r11", "#1191h11#", "1s11111c1", "111.1.111"}), 0),
                1);
}

} // namespace

TEST_CASE("each theme draws a game in play in a handful of draw calls") {
    Game game = sampleGame();
    Effects effects;
    Bot bot(Skill::Expert, 2);
    bot.play(game, 240);
    game.grant(PowerUp::Multiball);
    game.grant(PowerUp::Laser);
    game.grant(PowerUp::Wide);
    std::vector<Screenshot> shots;
    for (const Theme theme : allThemes) {
        Game played = game;
        Bot player = bot;
        effects.reset();
        for (int frame = 0; frame < 130; ++frame) {
            player.play(played, played.tick() + 2, &effects);
            effects.update(played, lookOf(theme), 1.0 / 60);
        }
        shots.push_back(renderGame(named("game", theme), played, theme, effects));

        Canvas canvas;
        canvas.reset(gameFrame);
        drawGame(canvas, cameraFor(played), played, effects, 0, {lookOf(theme)});
        drawHud(canvas, cameraFor(played), played, {lookOf(theme)});
        CHECK(canvas.batches().size() <= 3);
    }
    checkAllDiffer(shots);
    CHECK(shots[1].count(Color::hex(0x0a0a23), 0) > 480 * 720 / 4);
}

TEST_CASE("a brick shows its own colour in its own cell, at any zoom") {
    constexpr Color own = Color::hex(0x20e060);
    for (const int side : {9, 60, 256})
        for (const Theme theme : allThemes) {
            CAPTURE(side);
            BrickGrid grid(side, side);
            const Cell cell = {side / 3, side - 2};
            grid.set(cell, Brick{.color = own});
            const Rules& rules = presetRules(Preset::Classic);
            const Camera camera = {{10, 10}, 1.5};
            const Screenshot shot =
                render("", 500, 700, [&](Canvas& canvas) { drawLevel(canvas, camera, grid, rules, {lookOf(theme)}); });
            const Box expected = camera.toPixels(layOut(rules, side, side).cellBox(cell));
            const std::optional<Area> found = shot.find(own, 45);
            REQUIRE(found);
            CHECK(grown(expected, 1).squaredDistanceTo({1.0 * found->x, 1.0 * found->y}) == 0);
            CHECK(
                grown(expected, 1).squaredDistanceTo({1.0 * found->x + found->width, 1.0 * found->y + found->height}) ==
                0);
        }
}

TEST_CASE("kinds, hit points and fixed drops can be told apart without colour vision") {
    constexpr Color same = Color::hex(0x3090e0);
    for (const Theme theme : allThemes) {
        std::vector<Screenshot> shots;
        shots.reserve(brickKinds.size());
        for (const BrickKindInfo& kind : brickKinds)
            shots.push_back(inGrey(renderSample({.kind = kind.id, .color = same}, theme, DesignerMarks::all())));
        for (const int hp : {2, 3, 4, 5, 6, 99})
            shots.push_back(inGrey(renderSample({.hp = hp, .color = same}, theme)));
        for (const BrickDrop drop :
             {BrickDrop::never(), BrickDrop::always(PowerUp::Wide), BrickDrop::always(PowerUp::Slow)})
            shots.push_back(inGrey(renderSample({.color = same, .drop = drop}, theme, DesignerMarks::all())));
        checkAllDiffer(shots);
    }
}

TEST_CASE("only the designer sees hidden bricks and fixed drops") {
    BrickGrid grid = gridOf({"123456789", "#sc*rgh.1", "111111111", "111111111", "111111111", "111222333"});
    grid.set({7, 1}, Brick{.kind = BrickKind::Empty, .drop = BrickDrop::always(PowerUp::Floor)});
    grid.set({8, 1}, Brick{.hp = 42, .drop = BrickDrop::never()});
    for (const PowerUpInfo& info : powerUps) {
        const int index = static_cast<int>(info.id);
        grid.set({index % 9, 2 + index / 9}, Brick{.hp = 1 + index % 2, .drop = BrickDrop::always(info.id)});
    }
    const Rules& rules = presetRules(Preset::Classic);
    const Layout layout = layOut(rules, 9, 6);
    const Camera camera = {{10, -80}, 2};
    for (const Theme theme : allThemes) {
        const auto picture = [&](std::string_view name, DesignerMarks marks) {
            return render(named(name, theme), 660, 280, [&](Canvas& canvas) {
                drawLevel(canvas, camera, grid, rules, {lookOf(theme), marks});
            });
        };
        const Screenshot players = picture("level", {});
        const Screenshot designers = picture("designer", DesignerMarks::all());
        for (const Cell cell : {Cell{6, 1}, Cell{7, 1}}) {
            const Area area = areaOf(grown(camera.toPixels(layout.cellBox(cell)), -10));
            CHECK(meanBrightness(players.crop(area)) < 0.17);
            CHECK(designers.crop(area).differences(players.crop(area)) > 200);
        }
        const Area wide = areaOf(camera.toPixels(layout.cellBox({0, 2})));
        CHECK(designers.crop(wide).count(infoOf(PowerUp::Wide).color, 30) > 60);
        CHECK(players.crop(wide).count(infoOf(PowerUp::Wide).color, 30) == 0);
    }
}

TEST_CASE("a brick grows darker with each hit") {
    for (const Theme theme : allThemes) {
        Game game(makeStage(packOf({"4"}), 0), 1);
        Bot bot(Skill::Perfect, 1);
        const Area brick = areaOf(cameraFor(game).toPixels(game.layout().cellBox({0, 0})));
        double before = 1;
        for (int hp = 4; hp > 0; --hp) {
            while (game.brickAt({0, 0}).hp > hp)
                bot.play(game, game.tick() + 30);
            const double now = meanBrightness(renderGame("", game, theme).crop(brick));
            CHECK(now < before);
            before = now;
        }
    }
}

TEST_CASE("every power-up has a look of its own, and its favour shows in its outline") {
    for (const Theme theme : allThemes) {
        std::vector<Screenshot> drops;
        for (const PowerUpInfo& info : powerUps) {
            drops.push_back(render("", 80, 40, [&](Canvas& canvas) {
                drawPowerUp(Painter(canvas, {}, lookOf(theme), 480), {0, 0, 80, 40}, info.id);
            }));
            const auto covered = [&](Point point) { return brightnessOf(drops.back().at(point)) > 0.2; };
            CAPTURE(info.name);
            if (theme != Theme::Neon) {
                CHECK(covered({2, 2}) == (info.favor == Favor::Neutral));
                CHECK(covered({8, 8}) == (info.favor != Favor::Bad));
            }
        }
        checkAllDiffer(drops);
    }
}

TEST_CASE("every timed power-up shows on the board, and the HUD counts it down") {
    for (const Theme theme : allThemes)
        for (const PowerUpInfo& info : powerUps) {
            if (info.seconds == 0)
                continue;
            CAPTURE(info.name);
            const auto pictureWith = [&](bool granted, Tick ticks) {
                Game game = sampleGame();
                Effects effects;
                game.launchFrom({100, 350}, {0.6, -0.8}, &effects);
                if (granted)
                    game.grant(info.id);
                game.advanceTo(ticks, &effects);
                effects.update(game, lookOf(theme), 0);
                return renderGame(granted && ticks == 40 ? named(fmt::format("effect-{}", info.name), theme) : "", game,
                                  theme, effects);
            };
            const Area board = {0, 60, 480, 610};
            const Area timers = {30, 680, 100, 30};
            const Screenshot running = pictureWith(true, 40);
            CHECK(running.crop(board).differences(pictureWith(false, 40).crop(board)) > 10);
            if (theme == Theme::Flat)
                CHECK(running.crop(timers).differences(pictureWith(true, 110).crop(timers)) > 0);
        }
}

TEST_CASE("darkness hides the bricks") {
    Game game = sampleGame();
    game.grant(PowerUp::Darkness);
    for (const Theme theme : allThemes)
        CHECK(meanBrightness(renderGame("", game, theme).crop({60, 130, 360, 160})) < 0.01);
}

TEST_CASE("a banner covers the middle of the board and leaves the HUD alone") {
    const Game game = sampleGame();
    for (const Theme theme : allThemes) {
        const Screenshot plain = renderGame("", game, theme);
        const Screenshot covered = render(named("banner", theme), 480, 720, [&](Canvas& canvas) {
            drawGame(canvas, cameraFor(game), game, {}, 0, {lookOf(theme)});
            drawHud(canvas, cameraFor(game), game, {lookOf(theme), 3, "Orchard", 1200});
            drawBanner(canvas, cameraFor(game), game.layout(), lookOf(theme),
                       {"Game over", "Score 1,200", "Click to retry"});
        });
        const Area middle = {40, 300, 400, 160};
        CHECK(plain.crop(middle).count(lookOf(theme).colors.text) == 0);
        CHECK(covered.crop(middle).count(lookOf(theme).colors.text) > 500);
        CHECK(covered.crop({0, 0, 480, 55}).differences(plain.crop({0, 0, 480, 55})) == 0);
    }
}

TEST_CASE("names in any script are drawn, and a long one is cut to its room") {
    std::vector<Screenshot> shots;
    for (const char* name : {"Brickyard", "Кирпичи", "Τούβλα", "砖块", "墙壁", "벽돌", "טירה", "قلعة"}) {
        shots.push_back(render(fmt::format("script-{}", shots.size()), 160, 40, [&](Canvas& canvas) {
            canvas.text(name, {4, 20}, {24, white});
        }));
        CHECK(shots.back().count(white, 60) > 30);
    }
    checkAllDiffer(shots);

    for (const char* piece : {"wide ", "砖", "\xff\n"}) {
        std::string endless;
        while (endless.size() < 100'000)
            endless += piece;
        const Screenshot shot = render("", 160, 40, [&](Canvas& canvas) {
            canvas.text(endless, {4, 20}, {24, white, Align::Left, 100});
        });
        const std::optional<Area> ink = shot.find(white, 120);
        REQUIRE(ink);
        CHECK(ink->x + ink->width <= 106);
    }
}

TEST_CASE("text is the same after the glyph atlas has filled up many times") {
    const auto write = [](double size) {
        return render("", 300, 60, [&](Canvas& canvas) {
            canvas.text("Quick brown JUMPS 0123", {4, 30}, {size, white});
        });
    };
    const Screenshot before = write(20);
    for (int size = 100; size <= 400; size += 10)
        write(size);
    CHECK(write(20).differences(before, 0) == 0);
}

TEST_CASE("a canvas that is squeezed to less than nothing stays empty") {
    const Screenshot shot = render("", 64, 32, [](Canvas& canvas) {
        canvas.reset({10, 30, 5, 20});
        CHECK(canvas.bounds().width() == 0);
        CHECK(canvas.bounds().height() == 0);
        const Game game = sampleGame();
        drawGame(canvas, cameraFor(game), game, {}, 0, {lookOf(Theme::Flat)});
    });
    CHECK(shot.count(shot.at({0, 0}), 0) == 64 * 32);
}

TEST_CASE("a small picture of a large grid costs no more than its pixels, and shows each part in its place") {
    constexpr Color corner = Color::hex(0xff2000);
    BrickGrid grid(256, 256);
    for (int index = 0; index < 128 * 128; ++index)
        grid.set({128 + index % 128, 128 + index / 128}, Brick{.color = corner});
    const Screenshot shot = render("", 64, 64, [&](Canvas& canvas) {
        drawBricksWithin(canvas, {0, 0, 64, 64}, grid, presetRules(Preset::Classic), {});
        CHECK(canvas.mosaicCells().size() <= 65 * 65 + Canvas::mosaicWidth);
    });
    const Area found = shot.find(corner).value();
    CHECK(found.x >= 31);
    CHECK(found.y >= 31);
    CHECK(found.width * found.height > 400);
}

} // namespace brickyard::test
