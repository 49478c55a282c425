#include "tests/e2e/systems/wall_game.hpp"

namespace brickyard::test {
namespace {

struct NoSoundFixture {
    /// Leaves every sound system without a server or a device, whatever this machine has.
    Process start(const std::vector<std::string>& command, const char* logLevel = "ALSOFT_LOGLEVEL") const {
        const std::string empty = screen.home();
        return screen.start(command, {"ALSOFT_DRIVERS=pipewire,pulse,alsa", "ALSA_CONFIG_PATH=/dev/null",
                                      "PULSE_SERVER=unix:" + empty + "/none", "PIPEWIRE_RUNTIME_DIR=" + empty,
                                      "XDG_RUNTIME_DIR=" + empty, "PIPEWIRE_DEBUG", logLevel});
    }

    std::string outputOf(Process program, std::initializer_list<const char*> keys = {}) const {
        screen.focusWindow(program);
        REQUIRE(game.shows());
        for (const char* key : keys)
            screen.key(key);
        screen.key("ctrl+q");
        REQUIRE(program.wait() == 0);
        return program.output();
    }

    Screen screen{1280, 540};
    WallGame game{screen};
};

} // namespace

TEST_CASE_FIXTURE(NoSoundFixture, "without a sound device neither program prints anything") {
    CHECK(outputOf(start(game.player())) == "");
    CHECK(outputOf(start(game.editor()), {"F5", "F5", "F5"}) == "");
}

TEST_CASE_FIXTURE(NoSoundFixture, "ALSOFT_LOGLEVEL shows why there is no sound") {
    checkMentions(outputOf(start(game.player(), "ALSOFT_LOGLEVEL=1")), "ALSA lib");
}

} // namespace brickyard::test
