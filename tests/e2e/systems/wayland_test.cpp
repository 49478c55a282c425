#include "editor/document/files/preferences.hpp"
#include "editor/ui/widgets/style.hpp"
#include "tests/e2e/systems/recovered.hpp"
#include "tests/e2e/systems/wall_game.hpp"
#include "tests/support/command.hpp"

#include <GLFW/glfw3.h>

#include <csignal>

namespace brickyard::test {
namespace {

bool glfwLacksWayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return !glfwPlatformSupported(GLFW_PLATFORM_WAYLAND);
#else
    return true;
#endif
}

/// A compositor that fills an X screen, which gives it real input and shows its pixels.
class Weston {
public:
    Weston(const Screen& screen, int scale, const std::string& shell)
        : m_screen(screen), m_folder("XDG_RUNTIME_DIR=" + screen.home().string()),
          m_weston(screen.start({"weston", "--backend=x11-backend.so", "--use-pixman", "--no-config",
                                 "--socket=wayland", "--shell=" + shell + "-shell.so", fmt::format("--scale={}", scale),
                                 fmt::format("--width={}", screen.screenshot(1).width / scale),
                                 fmt::format("--height={}", screen.screenshot().height / scale)},
                                {m_folder})) {
        REQUIRE_MESSAGE(waitUntil([&] { return exists(screen.home() / "wayland"); }), m_weston.output());
        screen.xdotool({"search", "--sync", "--onlyvisible", "--class", "weston", "windowfocus", "--sync"});
    }

    Process start(const std::vector<std::string>& command) const {
        return m_screen.start(command, {m_folder, "WAYLAND_DISPLAY=wayland", "DISPLAY", "XDG_SESSION_TYPE"});
    }

private:
    const Screen& m_screen;
    std::string m_folder;
    Process m_weston;
};

/// The kiosk shell shows only the newest window, and asks the others for no frame.
struct KioskFixture {
    void hideThenEnd(Process& program) const {
        const Process cover = weston.start({programPath("brickyard-player")});
        REQUIRE(screen.waitForPixels([](const Screenshot& shot) { return shot.count(WallGame::wallColor) == 0; }));
        // Once this is stored, the other player has drawn many frames and has the keyboard.
        REQUIRE(waitUntil([this] {
            screen.key("m");
            return exists(screen.home() / ".config/brickyard/player.json");
        }));
        program.signal(SIGTERM);
        CHECK(program.wait() == 0);
    }

    Screen screen{1280, 540};
    WallGame game{screen};
    Weston weston{screen, 1, "kiosk"};
};

} // namespace

TEST_SUITE("Wayland" * doctest::skip(glfwLacksWayland())) {

    TEST_CASE("at 200% the whole editor is on the screen") {
        const Screen screen(1920, 1080);
        const WallGame game(screen);
        const Weston weston(screen, 2, "desktop");
        SUBCASE("at the first start") {}
        SUBCASE("after a larger screen") {
            create_directories(screen.home() / ".config/brickyard");
            const Preferences larger = {.windowWidth = 1600, .windowHeight = 1000};
            valueOf(savePreferences(screen.home() / ".config/brickyard/editor.json", larger));
        }
        const Process editor = weston.start(game.editor());
        // The level's thumbnail is at the top left, the Play button at the top right, and the status line at the
        // bottom.
        CHECK(screen.waitForPixels([](const Screenshot& shot) {
            const auto has = [&](Area area, Color color) { return shot.crop(area).count(color, 40) > 500; };
            return has({0, 200, 400, 300}, WallGame::wallColor) && has({1800, 120, 120, 80}, ui::colors::accent) &&
                   has({1300, 1035, 620, 45}, ui::colors::faint);
        }));
    }

    TEST_CASE_FIXTURE(KioskFixture, "a hidden player that is told to end does, and keeps the score") {
        Process player = weston.start(game.player());
        REQUIRE(game.paddleGoes(0));
        REQUIRE(game.breaksAfter([this] { screen.key("space"); }));
        hideThenEnd(player);
        checkMentions(contentOf(screen.home() / ".local/share/brickyard/progress.json"), "\"best\": ");
    }

    TEST_CASE_FIXTURE(KioskFixture, "a hidden editor that is told to end does, and keeps the work") {
        Process editor = weston.start(game.editor());
        REQUIRE(game.shows());
        // A bot's game keeps the window drawing.
        for (const char* key : {"ctrl+l", "Prior", "F6"})
            screen.key(key);
        REQUIRE(waitUntil([this] { return recoveredLevels(screen) == 2; }));
        hideThenEnd(editor);
        CHECK(recoveredLevels(screen) == 2);
    }
}

} // namespace brickyard::test
