#include "core/pack/pack_json.hpp"
#include "core/pack/share_code.hpp"
#include "runtime/scene/scene.hpp"
#include "tests/runtime/support/player_rig.hpp"
#include "tests/support/command.hpp"
#include "tests/support/lbreakout_sets.hpp"

namespace brickyard::test {

TEST_CASE_FIXTURE(FlowFixture, "after a pause the ball waits in view until the paddle is placed") {
    start(packOfLevels({{"99"}}));
    player.pointAt(rig.camera().toPixels(Vec2{160, 400}));
    rig.playUntil(PlayerView::Playing);
    rig.tap({PlayerKey::Escape});
    const Tick paused = rig.game().tick();
    player.pointAt({0, 0});
    rig.tap({PlayerKey::Escape});
    rig.wait(5);
    CHECK(rig.shows("to go on"));

    double wanted = 250;
    SUBCASE("with the mouse") {
        player.pointAt(rig.camera().toPixels(Vec2{wanted, 400}));
    }
    SUBCASE("with a key") {
        player.press(PlayerKey::Right);
        rig.wait(3);
        player.release(PlayerKey::Right);
        wanted = 320 - 28;
    }
    SUBCASE("with a finger beside the board") {
        player.useDevice(PlayerDevice::Touch);
        player.steerBy((wanted - 28) * rig.camera().scale);
    }
    rig.wait(1);
    CHECK(rig.game().tick() == paused);
    CHECK(std::abs(rig.game().state().paddle.at(rig.game().time() + secondsAt(1)) - wanted) < 0.1);
    rig.tap({PlayerKey::Space});
    rig.wait(1.0 / 60);
    CHECK(player.view() == PlayerView::Playing);
    CHECK(std::abs(rig.game().state().paddle.at(rig.game().time()) - wanted) < 0.1);
}

TEST_CASE_FIXTURE(FlowFixture, "the title after a game over shows the score, and offers that level first") {
    player.open(packOfLevels({{"1"}, {"999999999", "111111111"}}));
    player.play(1);
    rig.playUntil(PlayerView::GameOver, false);
    const std::int64_t score = rig.game().state().score;
    rig.wait(3);
    REQUIRE(player.view() == PlayerView::Title);
    CHECK(rig.shows(fmt::format("New best: {}", score)));
    rig.tap({PlayerKey::Enter});
    CHECK(player.view() == PlayerView::Ready);
    CHECK(player.run()->place() == 1);
}

TEST_CASE_FIXTURE(FlowFixture, "the second click of a double click does nothing on the next screen") {
    const Pack pack = packOfLevels(std::vector<std::vector<std::string>>(30, {"1"}));
    for (const auto& [label, view] : {std::pair{"Play", PlayerView::Ready},
                                      {"Packs", PlayerView::Packs},
                                      {"Levels", PlayerView::Levels},
                                      {"Settings", PlayerView::Settings}}) {
        player.open(pack);
        const Vec2 pixel = rig.placeOf(label).center();
        for (const double slip : {0, 2}) {
            if (!player.pressPointer(pixel + Vec2{slip, 0}))
                player.click(pixel + Vec2{slip, 0});
            player.releasePointer();
            rig.wait(0.3);
        }
        CHECK(player.view() == view);
        if (view == PlayerView::Ready) {
            player.click(pixel);
            rig.wait(0.1);
            CHECK(player.view() == PlayerView::Playing);
        }
    }
    CHECK_FALSE(exists(home / "config/player.json"));
}

TEST_CASE_FIXTURE(FlowFixture, "the volume is dragged along its slider, and its name is no button") {
    player.open(packOfLevels({{"1"}}));
    rig.clickOn("Settings");
    const auto volume = [&] { return player.profile().settings().volume; };
    rig.clickOn("Volume");
    rig.clickOn("70%");
    CHECK(volume() == 7);

    const Vec2 middle = (rig.placeOf("Volume").center() + rig.placeOf("70%").center()) * 0.5;
    REQUIRE(player.pressPointer(middle));
    CHECK(volume() == 5);
    player.pointAt({0, 0});
    CHECK(volume() == 0);
    player.pointAt({5'000, 0});
    player.releasePointer();
    player.pointAt(middle);
    CHECK(volume() == 10);
}

TEST_CASE_FIXTURE(FlowFixture, "long pages scroll by their bar and by the page keys") {
    player.open(packOfLevels(std::vector<std::vector<std::string>>(99, {"1"})));
    for (const auto& [label, last] : {std::pair{"Levels", "Level 99"}, {"Power-ups", "Dropping brick"}}) {
        rig.clickOn(label);
        const WrittenLine first = rig.lines().front();
        const auto unmoved = [&] {
            const WrittenLine now = rig.lines().front();
            return now.text == first.text && now.box.top == first.box.top;
        };
        CHECK_FALSE(rig.shows(last));
        rig.tap({PlayerKey::PageDown});
        CHECK_FALSE(unmoved());
        rig.tap({PlayerKey::PageUp});
        CHECK(unmoved());
        rig.tap({PlayerKey::End});
        CHECK(rig.shows(last));
        rig.tap({PlayerKey::Home});

        REQUIRE(player.pressPointer({893, 90}));
        CHECK(unmoved());
        player.pointAt({700, 640});
        player.releasePointer();
        player.pointAt({893, 90});
        CHECK(rig.shows(last));
        rig.tap({PlayerKey::Escape});
    }
}

TEST_CASE_FIXTURE(FlowFixture, "the packs folder offers whatever holds a pack, under any name") {
    const std::size_t shipped = rig.shelf.list(player.profile()).size();
    const std::filesystem::path folder = home / "data/packs";
    const Pack pack = packOfLevels({{"123"}});
    const std::string message = "Try `" + toShareCode(pack) + "`, it is good.";
    create_directories(folder);
    writeContent(folder / "UP.JSON", formatPack(pack));
    writeContent(folder / "code.txt", message);
    writeContent(folder / "set.v2", contentOf(lbreakoutFolder / "LBreakout2"));
    writeContent(folder / "README", "These are my packs.");
    writeContent(folder / "UP.JSON~", formatPack(pack));

    const std::vector<PackSource> sources = rig.shelf.list(player.profile());
    CHECK(sources.size() == shipped + 3);
    for (const PackSource& source : sources)
        CHECK_MESSAGE(source.open().has_value(), source.name);
    rig.shelf.openPasted(player, message);
    CHECK(player.pack()->levels == pack.levels);
}

TEST_CASE("shots leave the guns that are drawn") {
    for (const int guns : {1, 2})
        for (const int columns : {9, 200}) {
            Pack pack = packOf({std::string(columns, '9')});
            pack.rules.set("powerUps.laser.guns", guns);
            Game game(makeStage(pack, 0), 1);
            game.setInput({.fire = true});
            game.grant(PowerUp::Laser);
            game.advanceTo(2);
            REQUIRE(std::ssize(game.state().shots) == guns);

            Canvas canvas;
            canvas.reset({0, 0, 1'000, 1'500});
            drawGame(canvas, {{}, 3}, game, {}, 0, {});
            const Paint laser = infoOf(PowerUp::Laser).color;
            for (const Shot& shot : game.state().shots)
                CHECK(std::any_of(canvas.sprites().begin(), canvas.sprites().end(), [&](const Canvas::Sprite& sprite) {
                    return sprite.first.red == laser.red && sprite.first.blue == laser.blue &&
                           std::hypot(sprite.x - shot.origin.x * 3, sprite.y - shot.origin.y * 3) < 0.01;
                }));
        }
}

} // namespace brickyard::test
