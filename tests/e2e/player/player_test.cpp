#include "core/pack/pack_file.hpp"
#include "core/pack/share_code.hpp"
#include "runtime/look/look.hpp"
#include "tests/e2e/support/screen.hpp"
#include "tests/support/command.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/messages.hpp"

#include <algorithm>
#include <csignal>

namespace brickyard::test {
namespace {

constexpr Color wallColor = Color::hex(0x20e060);
constexpr Point screenMiddle = {320, 240};

Pack greenWall() {
    Pack pack = packOf({"111", "111"});
    pack.title = "Green стена";
    pack.rules.set("drops.chance", 0);
    pack.rules.set("lives", 9);
    for (int cell = 0; cell < 6; ++cell)
        pack.levels[0].grid.set({cell % 3, cell / 3}, Brick{.color = wallColor});
    return pack;
}

struct WindowFixture {
    WindowFixture() { valueOf(savePack(file, greenWall())); }

    bool shows(Color color, int pixels = 1'000) const {
        return screen.waitForPixels([&](const Screenshot& shot) { return shot.count(color) > pixels; });
    }

    /// The title has the board at the right. In play it is in the middle.
    bool showsGame() const {
        return screen.waitForPixels([](const Screenshot& shot) {
            const std::optional<Area> wall = shot.find(wallColor);
            return wall && std::abs(wall->center().x - screenMiddle.x) < 5 &&
                   shot.count(lookOf(Theme::Flat).colors.ball) > 20;
        });
    }

    bool paddleIs(const std::function<bool(int)>& there) const {
        return screen.waitForPixels([&](const Screenshot& shot) {
            const std::optional<Area> paddle = shot.crop({0, 420, 640, 60}).find(lookOf(Theme::Flat).colors.paddle, 2);
            return paddle && there(paddle->center().x);
        });
    }

    void breakABrick() const {
        REQUIRE(showsGame());
        const int whole = screen.screenshot().count(wallColor);
        screen.click(screenMiddle);
        CHECK(screen.waitForPixels([&](const Screenshot& shot) {
            const int left = shot.count(wallColor);
            return left > 0 && left < whole * 9 / 10;
        }));
    }

    void quit(Process& player, int status = 0) const {
        screen.key("ctrl+q");
        CHECK_MESSAGE(player.wait() == status, player.output());
    }

    Screen screen{640, 480};
    std::string program = programPath("brickyard-player");
    std::string file = screen.home() / "моя стена.json";
};

} // namespace

TEST_CASE_FIXTURE(WindowFixture, "the player is played with the real mouse and keys, and keeps the score") {
    Process player = screen.start({program, file});
    const std::string window = screen.focusWindow(player);
    REQUIRE(shows(wallColor));
    CHECK(screen.titleOf(window) == "Green стена – Brickyard");
    screen.key("Return");
    REQUIRE(showsGame());

    screen.moveTo({380, 300});
    CHECK(paddleIs([](int x) { return std::abs(x - 380) < 4; }));
    screen.xdotool({"keydown", "a"});
    CHECK(paddleIs([](int x) { return x < 220; }));
    screen.xdotool({"keyup", "a"});
    breakABrick();

    // Another window takes the focus: here, the root.
    screen.xdotool({"search", "--maxdepth", "0", "--name", "", "windowfocus"});
    CHECK(shows(lookOf(Theme::Flat).colors.accent));
    CHECK(screen.screenshot().count(wallColor) == 0);
    screen.focusWindow(player);
    quit(player);
    const std::string progress = contentOf(screen.home() / ".local/share/brickyard/progress.json");
    checkMentions(progress, "\"best\": ");
    CHECK(progress.find("\"best\": 0") == std::string::npos);
}

TEST_CASE_FIXTURE(WindowFixture, "told to end in the middle of a level, the player keeps the score") {
    Process player = screen.start({program, file, "--level", "1"});
    screen.focusWindow(player);
    breakABrick();
    player.signal(SIGTERM);
    CHECK(player.wait() == 0);
    checkMentions(contentOf(screen.home() / ".local/share/brickyard/progress.json"), "\"best\": ");
}

TEST_CASE_FIXTURE(WindowFixture, "after a real pause the paddle is placed while the ball stands still") {
    Process player = screen.start({program, file, "--level", "1"});
    screen.focusWindow(player);
    breakABrick();
    screen.key("Escape");
    REQUIRE(shows(lookOf(Theme::Flat).colors.accent));
    screen.moveTo({5, 5});
    screen.key("Escape");
    REQUIRE(paddleIs([](int x) { return x < 220; }));
    const Screenshot before = screen.screenshot(400);
    screen.moveTo({380, 300});
    REQUIRE(paddleIs([](int x) { return std::abs(x - 380) < 4; }));
    CHECK(screen.screenshot(400).differences(before) == 0);
    screen.key("space");
    CHECK(screen.waitForPixels([&](const Screenshot& shot) {
        return shot.crop({0, 0, 640, 400}).differences(before) > 0;
    }));
}

TEST_CASE_FIXTURE(WindowFixture, "the list of levels follows the real page keys and a drag of its scroll bar") {
    Pack pack = greenWall();
    pack.levels.insert(pack.levels.begin(), 60, {.grid = gridOf({"1"})});
    valueOf(savePack(file, pack));
    Process player = screen.start({program, file});
    screen.focusWindow(player);
    const auto lastLevelInView = [&](bool wanted) {
        return screen.waitForPixels([&](const Screenshot& shot) { return (shot.count(wallColor) > 100) == wanted; });
    };
    screen.xdotool({"key", "Down", "Down", "Return", "End"});
    CHECK(lastLevelInView(true));
    screen.xdotool({"key", "Page_Up", "Page_Up"});
    CHECK(lastLevelInView(false));
    screen.drag({{634, 200}, {600, 300}, {500, 478}});
    CHECK(lastLevelInView(true));
}

TEST_CASE_FIXTURE(WindowFixture, "a game makes sound") {
    const std::filesystem::path recording = screen.home() / "sound.wav";
    writeContent(screen.home() / ".alsoftrc",
                 fmt::format("sample-type = int16\ndither = false\n[wave]\nfile = {}\n", recording.string()));
    Process player = screen.start({program, file, "--level", "1"}, {"ALSOFT_DRIVERS=wave"});
    screen.focusWindow(player);
    REQUIRE(waitUntil([&] { return exists(recording) && file_size(recording) > 10'000; }));
    const auto sounded = [&] { return contentOf(recording).find_first_not_of('\0', 200) != std::string::npos; };
    CHECK_FALSE(sounded());
    breakABrick();
    CHECK(waitUntil(sounded));
}

TEST_CASE_FIXTURE(WindowFixture, "without a sound device or a home folder the game plays on") {
    Process player = screen.start({program, file, "--level", "1"},
                                  {"ALSOFT_DRIVERS=none", "HOME=/nonexistent", "MESA_SHADER_CACHE_DISABLE=true"});
    screen.focusWindow(player);
    breakABrick();
    quit(player);
}

TEST_CASE_FIXTURE(WindowFixture, "a bad file gets its message in the window too, and a pasted code then opens") {
    writeContent(file, R"({"format": "brickyard-pack", "version": 1, "levles": []})");
    Process player = screen.start({program, file});
    const std::string window = screen.focusWindow(player);
    checkMentions(player.output(), "Did you mean \"levels\"?");
    CHECK(screen.waitForPixels([](const Screenshot& shot) {
        return shot.crop({100, 180, 440, 90}).count(lookOf(Theme::Flat).colors.text, 60) > 200;
    }));

    writeContent(file, toShareCode(greenWall()));
    const Process clipboard = screen.start({"xclip", "-quiet", "-selection", "clipboard", file});
    REQUIRE(waitUntil([&] { return screen.start({"xclip", "-o", "-selection", "clipboard"}).wait() == 0; }));
    screen.key("ctrl+v");
    CHECK(shows(wallColor));
    quit(player, 2);
}

TEST_CASE_FIXTURE(WindowFixture, "without a display or OpenGL 3.3 the player says which is missing") {
    for (const auto& fault : {std::pair{"DISPLAY", "no display"}, {"MESA_GL_VERSION_OVERRIDE=2.1", "OpenGL 3.3"}}) {
        Process player = screen.start({program, file}, {fault.first});
        CHECK(player.wait() == 2);
        checkMentions(player.output(), fault.second);
    }
}

} // namespace brickyard::test
