#include "core/base/text.hpp"
#include "runtime/look/look.hpp"
#include "tests/runtime/pixels/offscreen.hpp"
#include "tests/runtime/support/screen_tour.hpp"
#include "tests/support/grids.hpp"

namespace brickyard::test {
namespace {

constexpr Color markerBrick = Color::hex(0x20e060);

Pack screenPack(Theme theme, Preset preset = Preset::Classic) {
    Pack pack = packOf({"1.1"}, preset);
    pack.title = "Orchard 果园";
    pack.author = "Анна";
    pack.theme = theme;
    pack.rules.set("drops.chance", 0);
    pack.levels[0].grid.set({1, 0}, Brick{.color = markerBrick});
    pack.levels.push_back({.name = "Second", .grid = gridOf({"11"})});
    return pack;
}

struct ScreenFixture {
    ScreenFixture(Theme look, int width, int height) : theme(look), rig(home.path(), width, height) {}

    Screenshot shoot(std::string_view name) {
        const Box& window = rig.player.window();
        return render(fmt::format("screen-{}-{}-{}", name, nameOf(theme, themeNames), window.width()),
                      static_cast<int>(window.width()), static_cast<int>(window.height()),
                      [&](Canvas& canvas) { rig.player.draw(canvas); });
    }

    int ink(const Screenshot& shot) const { return shot.count(lookOf(theme).colors.text, 20); }
    /// In the band across the board's middle, where banners and the pause menu stand.
    int inkInTheMiddle(const Screenshot& shot) const {
        return ink(shot.crop({0, shot.height / 2 - 70, shot.width, 140}));
    }

    Theme theme;
    TempDir home;
    PlayerRig rig;
};

void forEachThemeAndWindow(const std::function<void(ScreenFixture&)>& check) {
    for (const Theme theme : {Theme::Flat, Theme::Dither, Theme::Neon})
        for (const Point size : {Point{860, 600}, Point{390, 760}}) {
            INFO(nameOf(theme, themeNames), " ", size.x);
            ScreenFixture fixture(theme, size.x, size.y);
            check(fixture);
        }
}

} // namespace

TEST_CASE("each screen of a game shows when it should, and only then") {
    forEachThemeAndWindow([](ScreenFixture& f) {
        using Key = PlayerKey;
        f.rig.player.open(screenPack(f.theme));
        const Screenshot title = f.shoot("title");
        CHECK(title.count(markerBrick, 30) > 100);
        CHECK(title.count(lookOf(f.theme).colors.accent, 30) > 300);

        f.rig.tap({Key::Enter});
        const Screenshot ready = f.shoot("ready");
        f.rig.tap({Key::Space});
        f.rig.wait(0.05);
        const Screenshot playing = f.shoot("playing");
        CHECK(ready.differences(playing) > 500);
        CHECK(playing.count(markerBrick, 30) > 100);
        CHECK(f.inkInTheMiddle(playing) == 0);

        f.rig.tap({Key::Space});
        const Screenshot paused = f.shoot("paused");
        CHECK(paused.count(markerBrick, 30) == 0);
        CHECK(f.inkInTheMiddle(paused) > 100);
        f.rig.tap({Key::Space});
        CHECK(f.shoot("resuming").count(markerBrick, 30) > 100);
        f.rig.tap({Key::Space});
        CHECK(f.shoot("playing").differences(playing) == 0);

        std::vector<Screenshot> ends;
        for (const auto& end : {std::pair{PlayerView::Cleared, "cleared"}, {PlayerView::Won, "won"}}) {
            f.rig.playUntil(end.first);
            f.rig.wait(0.3);
            ends.push_back(f.shoot(end.second));
        }
        Pack hard = screenPack(f.theme);
        hard.levels[0].grid = gridOf({"99"});
        f.rig.player.open(hard);
        f.rig.player.play(0);
        f.rig.playUntil(PlayerView::GameOver, false);
        f.rig.wait(0.3);
        ends.push_back(f.shoot("over"));
        for (const Screenshot& end : ends)
            CHECK(f.inkInTheMiddle(end) > 500);
    });
}

TEST_CASE("every screen has writing that shows on a phone, upright and sideways") {
    for (const Point size : {Point{390, 844}, Point{844, 300}}) {
        ScreenFixture f(Theme::Flat, size.x, size.y);
        tourScreens(f.rig, PlayerDevice::Touch, Preset::Classic,
                    [&](std::string_view screen) { CHECK(f.ink(f.shoot(fmt::format("phone-{}", screen))) > 50); });
    }
}

TEST_CASE("the countdown shows each figure, with a flash") {
    forEachThemeAndWindow([](ScreenFixture& f) {
        f.rig.player.open(screenPack(f.theme, Preset::Streak));
        f.rig.player.play(0);
        f.rig.wait(0.7);
        const Screenshot three = f.shoot("countdown");
        f.rig.wait(0.35);
        const Screenshot flash = f.shoot("flash");
        f.rig.wait(0.65);
        const int changed = f.shoot("countdown").differences(three);
        CHECK(changed > 100);
        CHECK(flash.differences(three) > 20 * changed);
    });
}

TEST_CASE("each page of the menus is drawn, and then rests") {
    forEachThemeAndWindow([](ScreenFixture& f) {
        using Key = PlayerKey;
        Player& player = f.rig.player;
        player.open(screenPack(f.theme));
        for (const auto& page : {std::pair{PlayerView::Packs, "packs"},
                                 {PlayerView::Levels, "levels"},
                                 {PlayerView::Legend, "legend"},
                                 {PlayerView::Settings, "settings"}}) {
            f.rig.tap({Key::Down, Key::Enter});
            CHECK(player.view() == page.first);
            const Screenshot shot = f.shoot(page.second);
            CHECK(f.ink(shot) > 300);
            if (page.first == PlayerView::Levels)
                CHECK(shot.count(markerBrick, 40) > 20);
            if (page.first == PlayerView::Legend)
                CHECK(shot.count(infoOf(PowerUp::Points200).color, 30) > 100);
            f.rig.wait(1);
            CHECK_FALSE(player.needsDrawing());
            f.rig.clickOn("←");
        }
        player.showMessage("Cannot open this file", "/a/" + std::string(90, 'x') +
                                                        ".json: line 3, column 7: unknown key "
                                                        "\"levles\". Did you mean \"levels\"?");
        player.showNotice("Your saved scores were damaged, and are set aside as progress.json.damaged.");
        const Screenshot message = f.shoot("message");
        CHECK(f.inkInTheMiddle(message) > 100);
        CHECK(f.ink(message.crop({0, message.height - 70, message.width, 70})) > 50);
    });
}

} // namespace brickyard::test
