#include "editor/ui/playtest/play_mode.hpp"
#include "tests/editor/ui/puppet.hpp"

#include <doctest/doctest.h>

namespace brickyard::test {
namespace {

/// A play-test with its ball in flight, and the paddle under the pointer at the left.
struct Rally {
    const Screen screen{1280, 720};
    Puppet puppet{screen};
    PlayMode& mode = dynamic_cast<PlayMode&>(*puppet.shell().viewOf(Mode::Playing).owner);

    Rally() {
        mode.start();
        mode.setSpeed(0);
        puppet.window().build();
        pointAt(60);
        REQUIRE_FALSE(standsStill());
        REQUIRE(paddle() == doctest::Approx(60).epsilon(0.02));
        mode.serveOrPause();
        REQUIRE_FALSE(standsStill());
        REQUIRE_FALSE(game().ballWaiting());
    }

    const Game& game() const { return mode.playtest().game(); }
    double paddle() const { return game().state().paddle.at(game().time()); }
    void pointAt(double x) { puppet.moveTo(puppet.shell().canvasView().camera.toPixels(Vec2{x, 300})); }

    bool standsStill() {
        const Tick before = game().tick();
        for (int frame = 0; frame < 20; ++frame)
            mode.update(0.05);
        return game().tick() == before;
    }
};

} // namespace

TEST_CASE_FIXTURE(Rally, "after a pause the game waits for the pointer to come back, and the paddle does not jump") {
    mode.togglePause();
    pointAt(400);
    mode.togglePause();
    pointAt(390);
    CHECK(standsStill());
    CHECK(paddle() < 62);

    SUBCASE("the pointer goes on") {
        pointAt(70);
    }
    SUBCASE("and so does Space") {
        mode.serveOrPause();
    }
    CHECK_FALSE(standsStill());
    CHECK(paddle() < 72);
}

TEST_CASE_FIXTURE(Rally, "with the pointer still at the paddle, a pause just ends") {
    mode.togglePause();
    puppet.window().build();
    mode.togglePause();
    CHECK_FALSE(standsStill());
}

TEST_CASE_FIXTURE(Rally, "the game does not go on behind a dialog, nor with the pointer left elsewhere") {
    puppet.key(GLFW_KEY_F2);
    CHECK(standsStill());
    pointAt(70);
    pointAt(300);
    puppet.key(GLFW_KEY_ESCAPE);
    CHECK(standsStill());
    pointAt(70);
    CHECK_FALSE(standsStill());
}

TEST_CASE_FIXTURE(Rally, "a flick off the canvas takes the paddle to the wall") {
    puppet.moveTo({1270, 400});
    CHECK_FALSE(standsStill());
    CHECK(paddle() + game().state().paddle.width > game().layout().width);
}

} // namespace brickyard::test
