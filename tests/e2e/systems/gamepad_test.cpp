#include "tests/e2e/systems/wall_game.hpp"
#include "tests/support/command.hpp"

#include <linux/input.h>
#include <sys/stat.h>

#include <fstream>

namespace brickyard::test {
namespace {

/// A pad that GLFW has no mapping for, with three axes, a hat and four buttons.
struct PadFixture {
    PadFixture() {
        create_directories(root / "dev/input");
        create_directories(kernelName.parent_path());
        writeContent(kernelName, "Test pad\n");
        REQUIRE(mkfifo((root / "dev/input/event0").c_str(), 0600) == 0);
        events.open(root / "dev/input/event0");
    }

    Process start(const std::vector<std::string>& command, const std::string& mappings = "") const {
        return screen.start(command, {"LD_PRELOAD=" BRICKYARD_FAKE_GAMEPAD, "FAKE_GAMEPAD_ROOT=" + root.path().string(),
                                      "SDL_GAMECONTROLLERCONFIG=" + mappings});
    }

    void send(std::uint16_t type, std::uint16_t code, int value) {
        const input_event event = {.type = type, .code = code, .value = value};
        events.write(reinterpret_cast<const char*>(&event), sizeof event).flush();
    }

    void steerAndServe() {
        REQUIRE(game.paddleGoes(0));
        send(EV_ABS, ABS_X, -100);
        CHECK(game.paddleGoes(-1));
        send(EV_ABS, ABS_X, 0);
        send(EV_ABS, ABS_HAT0X, 1);
        CHECK(game.paddleGoes(1));
        send(EV_ABS, ABS_HAT0X, 0);
        CHECK(game.breaksAfter([this] { send(EV_KEY, BTN_TRIGGER, 1); }));
    }

    TempDir root;
    std::filesystem::path kernelName = root / "sys/class/input/js0/device/name";
    std::fstream events;
    Screen screen{1280, 540};
    WallGame game{screen};
};

} // namespace

TEST_CASE_FIXTURE(PadFixture, "a gamepad without a mapping steers and serves in the player") {
    Process player = start(game.player());
    screen.focusWindow(player);
    steerAndServe();
}

TEST_CASE_FIXTURE(PadFixture, "a gamepad without a mapping steers and serves in a play-test") {
    Process editor = start(game.editor());
    screen.focusWindow(editor);
    REQUIRE(game.shows());
    screen.key("F5");
    steerAndServe();
}

TEST_CASE_FIXTURE(PadFixture, "SDL_GAMECONTROLLERCONFIG says which axis and button are which") {
    Process player = start(game.player(), "03000000fefe00000100000001000000,Test pad,leftx:a2,a:b3,platform:Linux,");
    screen.focusWindow(player);
    REQUIRE(game.paddleGoes(0));
    send(EV_ABS, ABS_X, -100);
    send(EV_ABS, ABS_Z, 100);
    CHECK(game.paddleGoes(1));
    CHECK(game.breaksAfter([this] { send(EV_KEY, BTN_TOP, 1); }));
}

TEST_CASE_FIXTURE(PadFixture, "a touchpad, which GLFW lists and the kernel does not call a joystick, does not steer") {
    writeContent(kernelName, "Another device\n");
    send(EV_ABS, ABS_X, -100);
    Process player = start(game.player());
    screen.focusWindow(player);
    REQUIRE(game.shows());
    REQUIRE(game.breaksAfter([this] { screen.key("space"); }));
    CHECK(game.paddleGoes(0));
}

} // namespace brickyard::test
