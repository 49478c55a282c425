#include "tests/e2e/systems/recovered.hpp"
#include "tests/e2e/systems/wall_game.hpp"

#include <csignal>

namespace brickyard::test {

TEST_CASE("told to end just after an edit, the editor keeps that edit, also with its window unmapped") {
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        CAPTURE(number);
        const Screen screen(1280, 540);
        const WallGame game(screen);
        // A shell has its background jobs ignore SIGINT, and the editor would inherit that.
        std::signal(number, SIG_DFL);
        Process editor = screen.start(game.editor());
        const std::string window = screen.focusWindow(editor);
        REQUIRE(game.shows());
        screen.key("ctrl+l");
        REQUIRE(waitUntil([&] { return screen.titleOf(window).starts_with('*'); }));
        screen.xdotool({"windowunmap", "--sync", window});
        editor.signal(number);
        CHECK(editor.wait() == 0);
        CHECK(recoveredLevels(screen) == 2);
    }
}

} // namespace brickyard::test
