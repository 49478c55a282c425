#include "core/generate/generator.hpp"
#include "core/pack/pack_file.hpp"
#include "editor/ui/widgets/style.hpp"
#include "tests/e2e/support/screen.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/messages.hpp"

using namespace brickyard;

namespace {

/// The editor at 1280×720, on a wall in a colour that nothing else has.
struct TabsRig {
    static constexpr Color wallColor = Color::hex(0x00ff00);
    static constexpr test::Area canvas = {260, 110, 660, 330};
    static constexpr test::Area ruleList = {965, 215, 310, 470};

    test::Screen screen{1280, 720};
    const std::filesystem::path file = screen.home() / "pack.json";
    const Pack original = writePack();
    test::Process editor = screen.start({test::programPath("brickyard-editor"), file});

    TabsRig() {
        screen.focusWindow(editor);
        REQUIRE(waitForWall(true));
    }

    Pack writePack() const {
        Pack pack = test::packOf({"111111111", "111111111", "111111111", "111111111"});
        for (int index = 0; index < 36; ++index)
            pack.levels[0].grid.set({index % 9, index / 9}, Brick{.color = wallColor});
        pack.rules.set("paddle.width", 90);
        test::valueOf(savePack(file, pack));
        return pack;
    }

    bool waitForWall(bool shown) const {
        return screen.waitForPixels(
            [&](const test::Screenshot& shot) { return (shot.crop(canvas).count(wallColor, 40) > 5000) == shown; });
    }

    Pack saved() const { return test::valueOf(loadPack(file)); }

    /// Saves until the file holds what is expected.
    bool waitForPack(const std::function<bool(const Pack&)>& expected) const {
        return test::waitUntil([&] {
            screen.key("ctrl+s");
            return expected(saved());
        });
    }
};

} // namespace

TEST_CASE_FIXTURE(TabsRig, "a rolled level shows on the canvas, and is discarded or adopted as one step") {
    screen.key("ctrl+r");
    REQUIRE(waitForWall(false));
    screen.key("Escape");
    REQUIRE(waitForWall(true));

    screen.key("ctrl+r");
    screen.key("Return");
    REQUIRE(waitForPack([](const Pack& pack) { return pack.levels[0].generator.has_value(); }));
    CHECK(saved().levels[0].grid == generateGrid(*saved().levels[0].generator));
    screen.key("ctrl+z");
    CHECK(waitForPack([&](const Pack& pack) { return pack == original; }));
}

TEST_CASE_FIXTURE(TabsRig, "the Findings tab rates the preview while there is one") {
    constexpr test::Area bars = {680, 545, 275, 95};
    screen.key("ctrl+l"); // An empty level has no findings.
    const auto waitForBars = [&](bool shown) {
        return screen.waitForPixels(
            [&](const test::Screenshot& shot) { return (shot.crop(bars).count(ui::colors::accent) > 200) == shown; });
    };
    REQUIRE(waitForWall(false));
    REQUIRE(waitForBars(false));
    screen.key("ctrl+r");
    CHECK(waitForBars(true));
    screen.key("Escape");
    CHECK(waitForBars(false));
}

TEST_CASE_FIXTURE(TabsRig, "a level from the gallery is added to the pack") {
    screen.key("ctrl+g");
    REQUIRE(waitForWall(false));
    constexpr test::Area lastCard = {1100, 595, 135, 88};
    const auto rated = [&](const test::Screenshot& shot) {
        return shot.crop(lastCard).count(ui::colors::good, 30) > 5;
    };
    REQUIRE(screen.waitForPixels(rated));
    screen.click(lastCard.center());
    REQUIRE(screen.waitForPixels([&](const test::Screenshot& shot) {
        return shot.crop({965, 110, 310, 40}).count(ui::colors::accent, 40) > 3000;
    }));
    screen.key("shift+Return");
    REQUIRE(waitForPack([](const Pack& pack) { return pack.levels.size() == 2; }));
    CHECK(saved().levels[1].grid == generateGrid({.seed = 48}));
}

TEST_CASE_FIXTURE(TabsRig, "a rule is found, marked as changed, dragged as one step, and reset") {
    screen.key("ctrl+f");
    // No rule and no shortcut has a Z, so this is harmless until the filter has the keyboard.
    constexpr test::Area lowerList = {ruleList.x, 300, ruleList.width, 380};
    const auto fieldPixels = [&] { return screen.screenshot().crop(lowerList).count(ui::colors::field, 1); };
    REQUIRE(test::waitUntil([&] {
        screen.type("zz");
        return fieldPixels() < 500;
    }));
    screen.key("ctrl+a");
    screen.type("paddle.width");

    std::optional<test::Area> field;
    REQUIRE(screen.waitForPixels([&](const test::Screenshot& shot) {
        field = shot.crop(ruleList).find(ui::colors::accentSoft, 0);
        return field && field->width > 50 && shot.crop(lowerList).count(ui::colors::field, 1) < 500;
    }));
    const test::Point at = {ruleList.x + field->center().x, ruleList.y + field->center().y};
    screen.moveTo(at);
    screen.xdotool({"mousedown", "1"});
    for (int step = 1; step <= 3; ++step) {
        const test::Screenshot before = screen.screenshot().crop(ruleList);
        screen.moveTo({at.x + 10 * step, at.y});
        REQUIRE(screen.waitForPixels(
            [&](const test::Screenshot& shot) { return shot.crop(ruleList).differences(before) > 0; }));
    }
    screen.xdotool({"mouseup", "1"});
    REQUIRE(waitForPack([](const Pack& pack) { return pack.rules.get("paddle.width") > 92; }));
    screen.key("ctrl+z");
    REQUIRE(waitForPack([&](const Pack& pack) { return pack == original; }));

    screen.click({at.x + field->width / 2 + 20, at.y});
    CHECK(waitForPack([](const Pack& pack) { return pack.rules.values.empty(); }));
}
