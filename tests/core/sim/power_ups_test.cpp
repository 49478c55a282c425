#include "core/base/trig.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <set>

namespace brickyard::test {

using doctest::Approx;

namespace {

/// The ball breaks a brick that holds the drop, and then shuttles between the paddle and steel, so no life is lost.
/// The scene ends in the tick of the catch.
Scene sceneAfterCatching(PowerUp powerUp, Preset preset = Preset::Classic) {
    BrickGrid grid = gridOf({"9...#...9", "....1...."});
    grid.set({4, 1}, Brick{.drop = BrickDrop::always(powerUp)});
    Rules rules = quietRules(preset);
    rules.ballMinLean = 0;
    Scene scene(makeStage(grid, rules));
    scene.launchAt({4, 1});
    const Event drop = scene.runUntil(EventType::Drop);
    REQUIRE(drop.position == scene.centerOf({4, 1}));
    REQUIRE(scene.runUntil(EventType::Catch).powerUp == powerUp);
    return scene;
}

double secondsUntilExpiry(Scene& scene) {
    return scene.runUntil(EventType::Expire).time - scene.log.of(EventType::Catch).at(0).time;
}

double ballSpeedIn(const Scene& scene) {
    return lengthOf(scene.state().balls.at(0).velocity);
}

} // namespace

TEST_CASE("every timed power-up falls from its brick, is caught, runs for its time and expires") {
    for (const PowerUpInfo& info : powerUps) {
        if (info.seconds == 0)
            continue;
        CAPTURE(std::string(info.name));
        Scene scene = sceneAfterCatching(info.id);
        CHECK(scene.state().running(info.id));
        // These two would lose the ball, which ends every effect.
        if (info.id == PowerUp::Ghost || info.id == PowerUp::Chaos)
            Bot(Skill::Perfect, 1).play(scene.game, scene.game.tick() + tickAtOrAfter(info.seconds - 0.1), &scene.log);
        CHECK_EQ(secondsUntilExpiry(scene), Approx(info.seconds));
        CHECK_FALSE(scene.state().running(info.id));
    }
}

TEST_CASE("a drop that the paddle misses does nothing") {
    BrickGrid grid = gridOf({"1.......9"});
    grid.set({0, 0}, Brick{.drop = BrickDrop::always(PowerUp::Wide)});
    Scene scene(makeStage(grid, quietRules()));
    scene.launchAt({0, 0});
    scene.runUntil(EventType::Drop);
    scene.launch({160, 300}, {0, 1});
    scene.run(5);
    CHECK_EQ(scene.log.count(EventType::Catch), 0);
    CHECK(scene.state().drops.empty());
}

TEST_CASE("a brick whose drop is none never gives one") {
    Rules rules = quietRules();
    rules.dropChance = 1;
    BrickGrid grid = gridOf({"111"});
    grid.set({1, 0}, Brick{.drop = BrickDrop::never()});
    EventLog log;
    playBotGame(makeStage(grid, rules), Skill::Perfect, 1, 100'000, &log);
    CHECK_EQ(log.count(EventType::Drop), 2);
}

TEST_CASE("classic wide makes the paddle 86 for 10 seconds, and another only extends it") {
    Scene scene = sceneAfterCatching(PowerUp::Wide);
    CHECK_EQ(scene.state().paddle.width, 86);
    scene.game.grant(PowerUp::Wide);
    CHECK_EQ(scene.state().paddle.width, 86);
    CHECK_EQ(secondsUntilExpiry(scene), Approx(20));
    CHECK_EQ(scene.state().paddle.width, 56);
}

TEST_CASE("arcade wide is half as wide again each time, at most 200, for 8 seconds") {
    Scene scene = sceneAfterCatching(PowerUp::Wide, Preset::Arcade);
    CHECK_EQ(scene.state().paddle.width, 144);
    scene.game.grant(PowerUp::Wide);
    CHECK_EQ(scene.state().paddle.width, 200);
    CHECK_EQ(secondsUntilExpiry(scene), Approx(16));
    CHECK_EQ(scene.state().paddle.width, 96);
}

TEST_CASE("lbreakout's paddle changes by 18 between 36 and 144, and stays so") {
    Scene scene = sceneAfterCatching(PowerUp::Wide, Preset::LBreakout);
    scene.run(30);
    CHECK_EQ(scene.state().paddle.width, 72);
    for (const auto& [powerUp, times, width] : {std::tuple{PowerUp::Wide, 9, 144},
                                                {PowerUp::Narrow, 1, 126},
                                                {PowerUp::Narrow, 9, 36},
                                                {PowerUp::Wide, 1, 54}}) {
        for (int time = 0; time < times; ++time)
            scene.game.grant(powerUp);
        CHECK_EQ(scene.state().paddle.width, width);
    }
}

TEST_CASE("slow is ×0.6 however often it is caught, and then the speed is what the rules say") {
    Scene scene = sceneAfterCatching(PowerUp::Slow);
    CHECK_EQ(ballSpeedIn(scene), Approx(132));
    scene.game.grant(PowerUp::Slow);
    CHECK_EQ(ballSpeedIn(scene), Approx(132));
    CHECK_EQ(secondsUntilExpiry(scene), Approx(16));
    CHECK_EQ(ballSpeedIn(scene), Approx(220));
}

TEST_CASE("of slow and fast only the newest runs") {
    Scene scene = sceneAfterCatching(PowerUp::Fast, Preset::LBreakout);
    CHECK_EQ(ballSpeedIn(scene), Approx(430));
    scene.game.grant(PowerUp::Slow);
    CHECK_EQ(ballSpeedIn(scene), Approx(270));
    CHECK_FALSE(scene.state().running(PowerUp::Fast));
}

TEST_CASE("multiball adds two at ±0.35 radians, up to six, and a life goes only with the last") {
    Scene scene = sceneAfterCatching(PowerUp::Multiball);
    const std::vector<Ball>& balls = scene.state().balls;
    REQUIRE_EQ(balls.size(), 3);
    CHECK_EQ(std::acos(dot(balls[0].direction, balls[1].direction)), Approx(0.35));
    CHECK_EQ(std::acos(dot(balls[1].direction, balls[2].direction)), Approx(0.7));
    scene.game.grant(PowerUp::Multiball);
    scene.game.grant(PowerUp::Multiball);
    CHECK_EQ(balls.size(), 6);
    scene.placePaddle(0);
    scene.runUntil(EventType::LifeLost);
    CHECK_EQ(scene.log.count(EventType::BallLost), 6);
}

TEST_CASE("the laser's shots damage bricks, stop at steel, and end with it") {
    Scene scene = sceneAfterCatching(PowerUp::Laser, Preset::LBreakout);
    CHECK(scene.runUntil(EventType::Strike).kind == BrickKind::Steel);
    scene.game.grant(PowerUp::Floor);
    scene.placePaddle(0);
    scene.run(2.5);
    CHECK_LT(scene.game.brickAt({0, 0}).hp, 9);
    CHECK_EQ(secondsUntilExpiry(scene), Approx(5));
    scene.run(1);
    CHECK_EQ(scene.log.count(EventType::Shoot), 34);
}

TEST_CASE("points, an extra ball and an extra life act at once") {
    for (const PowerUpInfo& info : powerUps) {
        if (info.points > 0)
            CHECK_EQ(sceneAfterCatching(info.id).state().score, 10 + std::stoi(std::string(info.name.substr(7))));
    }
    CHECK_EQ(sceneAfterCatching(PowerUp::ExtraBall).log.of(EventType::Launch).at(1).position.y, 435);
    Scene scene = sceneAfterCatching(PowerUp::ExtraLife, Preset::LBreakout);
    CHECK_EQ(scene.state().lives, 6);
    scene.game.grant(PowerUp::ExtraLife);
    scene.game.grant(PowerUp::ExtraLife);
    CHECK_EQ(scene.state().lives, 7);
}

TEST_CASE("the floor saves a missed ball until it expires") {
    Scene scene = sceneAfterCatching(PowerUp::Floor);
    scene.placePaddle(0);
    scene.runUntil(EventType::Expire);
    CHECK_EQ(scene.log.count(EventType::BallLost), 0);
    CHECK_EQ(scene.log.of(EventType::Wall).at(0).position.y, scene.game.layout().floorY - 5);
}

TEST_CASE("a sticky paddle holds the ball until fire or expiry") {
    Scene scene = sceneAfterCatching(PowerUp::Sticky);
    scene.runUntil(EventType::Paddle);
    scene.run(1);
    REQUIRE(scene.game.ballWaiting());
    scene.game.setInput({.fire = true});
    CHECK_FALSE(scene.game.ballWaiting());
    const Event launch = scene.runUntil(EventType::Launch);
    CHECK_EQ(launch.time, scene.log.of(EventType::Expire).at(0).time);
}

TEST_CASE("a frozen paddle stays put for a second, and then goes where it was told") {
    Scene scene = sceneAfterCatching(PowerUp::Freeze);
    scene.placePaddle(150);
    scene.run(0.9);
    CHECK_EQ(scene.state().paddle.at(scene.game.time()), 160);
    scene.run(0.2);
    CHECK_EQ(scene.state().paddle.at(scene.game.time()), 150);
}

TEST_CASE("a ghost paddle is solid only while it moves") {
    Scene still = sceneAfterCatching(PowerUp::Ghost);
    Scene moving = still;
    CHECK_FALSE(still.game.paddleSolid());
    still.runUntil(EventType::BallLost);
    moving.game.setInput(Input::toward(300, 1));
    CHECK(moving.game.paddleSolid());
    moving.runUntil(EventType::Paddle);
}

TEST_CASE("chaos changes a rebound's angle") {
    Scene scene = sceneAfterCatching(PowerUp::Chaos);
    CHECK_GT(std::abs(scene.runUntil(EventType::Brick).velocity.x), 220 * std::sin(radians(9.9)));
}

TEST_CASE("more time adds 7 seconds to what runs, and reset ends it") {
    Scene scene = sceneAfterCatching(PowerUp::Wide);
    scene.game.grant(PowerUp::MoreTime);
    Scene reset = scene;
    CHECK_EQ(secondsUntilExpiry(scene), Approx(17));
    reset.game.grant(PowerUp::Reset);
    CHECK_EQ(reset.state().paddle.width, 56);
}

TEST_CASE("random turns out as any other power-up but the joker") {
    std::set<PowerUp> caught;
    for (int seed = 0; seed < 400; ++seed) {
        Scene scene(makeStage(gridOf({"9"}), quietRules()), seed);
        scene.game.grant(PowerUp::Surprise, &scene.log);
        caught.insert(scene.log.of(EventType::Catch).back().powerUp);
    }
    CHECK_EQ(caught.size(), powerUpCount - 1);
    CHECK_FALSE(caught.contains(PowerUp::Joker));
}

TEST_CASE("drops in flight") {
    BrickGrid grid = gridOf({"1.1.#...9"});
    grid.set({0, 0}, Brick{.drop = BrickDrop::always(PowerUp::Points500)});
    grid.set({2, 0}, Brick{.drop = BrickDrop::always(PowerUp::Narrow)});
    Scene scene(makeStage(grid, quietRules()));
    scene.launchAt({0, 0});
    scene.launchAt({2, 0});
    scene.launchAt({4, 0});
    scene.run(0.1);
    REQUIRE_EQ(scene.state().drops.size(), 2);

    SUBCASE("the joker takes the good one twice and clears the bad one") {
        scene.game.grant(PowerUp::Joker);
        CHECK_EQ(scene.state().score, 1020);
        CHECK((scene.state().drops.empty() && scene.state().effects.empty()));
    }
    SUBCASE("each magnet brings in its own kind alone") {
        for (const auto& [magnet, drawn] :
             {std::pair{PowerUp::GoodMagnet, PowerUp::Points500}, {PowerUp::BadMagnet, PowerUp::Narrow}}) {
            Scene pulled = scene;
            pulled.game.grant(magnet);
            pulled.run(4);
            REQUIRE_EQ(pulled.log.count(EventType::Catch), 1);
            CHECK(pulled.log.of(EventType::Catch)[0].powerUp == drawn);
        }
    }
}

TEST_CASE("in a gold shower a brick without a drop gives 1,000 points") {
    Scene scene({"1.......9"}, quietRules());
    scene.game.grant(PowerUp::GoldShower);
    scene.launchAt({0, 0});
    CHECK(scene.runUntil(EventType::Drop).powerUp == PowerUp::Points1000);
}

} // namespace brickyard::test
