#include "core/base/trig.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace brickyard::test {

using doctest::Approx;

TEST_CASE("a brick's side turns the ball's horizontal direction, not its vertical one") {
    Scene scene({"....9....", "....9....", "....9...."}, quietRules());
    const Box box = scene.game.layout().cellBox({4, 1});
    scene.launch({box.left - 15, box.bottom}, {1, -1});
    const Event hit = scene.runUntil(EventType::Brick);
    CHECK_LT(hit.velocity.x, 0);
    CHECK_LT(hit.velocity.y, 0);
    CHECK_EQ(hit.position.x, Approx(box.left - 5));
}

TEST_CASE("a row of bricks is one flat wall, at its seams too") {
    for (const double degrees : {-70, -45, -1, 0, 20, 45, 70}) {
        for (const double offSeam : {-3.0, -1e-9, 0.0, 1e-12, 1e-6, 4.9}) {
            Scene scene({"999999999"}, quietRules());
            const Box box = scene.game.layout().cellBox({4, 0});
            const Vec2 direction = upwardAt(radians(degrees));
            scene.launch(Vec2{box.left + offSeam, box.bottom + 5} - direction * 30, direction);
            scene.run(0.3);
            const std::vector<Event> hits = scene.log.of(EventType::Brick);
            REQUIRE_EQ(hits.size(), 1);
            CHECK_EQ(hits[0].velocity.x, Approx(direction.x * 220));
            CHECK_EQ(hits[0].velocity.y, Approx(-direction.y * 220));
        }
    }
}

TEST_CASE("a ball comes straight back out of an inside corner, and never slips between diagonal bricks") {
    for (const char* topRow : {"....99...", "....9...."}) {
        for (const double off : {0.0, 1e-10, -1e-10, 0.5, -2.0}) {
            Scene scene({topRow, ".....9..."}, quietRules());
            const Box above = scene.game.layout().cellBox({4, 0});
            scene.launch({above.right - 25 + off, above.bottom + 25}, {1, -1});
            scene.run(0.3);
            const std::vector<Event> hits = scene.log.of(EventType::Brick);
            REQUIRE_EQ(hits.size(), 2);
            CHECK(hits[0].cell != hits[1].cell);
            CHECK_EQ(degreesFromUp(hits[1].velocity), Approx(-135));
        }
    }
}

TEST_CASE("a corner turns the axis of least penetration, and both if the ball would still be closing") {
    CHECK(rebound({0.6, -0.8}, {-1, 4}) == Vec2{0.6, 0.8});
    CHECK(rebound({0.8, -0.6}, {-4, 1}) == Vec2{-0.8, -0.6});
    CHECK(rebound({0.96, -0.28}, {-3, 4}) == Vec2{-0.96, 0.28});
    CHECK(rebound({0.96, 0.28}, {-3, 4}) == Vec2{-0.96, 0.28});
}

TEST_CASE("a paddle that slides into a falling ball returns it once or misses it") {
    int returned = 0;
    int missed = 0;
    for (Tick start = 0; start < 40; ++start) {
        Scene scene({"9"}, quietRules());
        scene.placePaddle(100);
        scene.launch({200, 410}, {0, 1});
        scene.game.advanceTo(start + 1, &scene.log);
        scene.game.setInput(Input::toward(200, 900), &scene.log);
        scene.run(0.6);
        const int bounces = scene.log.count(EventType::Paddle);
        REQUIRE_EQ(bounces + scene.log.count(EventType::BallLost), 1);
        if (bounces == 1)
            CHECK_EQ(scene.state().balls[0].velocity, scene.log.of(EventType::Paddle)[0].velocity);
        (bounces == 1 ? returned : missed) += 1;
    }
    CHECK_GT(returned, 8);
    CHECK_GT(missed, 8);
}

TEST_CASE("no launch or split leaves a ball crawling sideways") {
    Scene scene({"9"}, quietRules());
    scene.launch({160, 300}, {1, 0});
    for (int split = 0; split < 3; ++split)
        scene.game.grant(PowerUp::Multiball, &scene.log);
    CHECK_EQ(scene.state().balls.size(), 6);
    for (const Ball& ball : scene.state().balls)
        CHECK_GE(std::abs(ball.direction.y), std::sin(radians(15)) - 1e-9);
}

TEST_CASE("a ball that repeats one path between steel and a wall is nudged free within seconds") {
    Scene scene({"....#....", ".........", "1........"}, quietRules());
    scene.launch({160, 20}, {0, 1});
    CHECK_LT(scene.runUntil(EventType::Steer).time, 4);
    while (scene.game.time() < 7 && scene.game.ballPosition(scene.state().balls[0], scene.game.time()).y < 80)
        scene.run(0.1);
    CHECK_LT(scene.game.time(), 7);
}

TEST_CASE("a ball sealed in steel returns to the paddle at no cost") {
    Scene scene({"1..###...", "...#.#...", "...###..."}, quietRules());
    scene.launch(scene.centerOf({4, 1}), {1, 1});
    scene.run(13);
    CHECK(scene.game.ballWaiting());
    CHECK_EQ(scene.state().lives, 3);
}

TEST_CASE("a ball wedged in a gap of exactly its size does not stop time") {
    Rules rules = quietRules();
    rules.ballRadius = 16;
    Scene scene({"1...#.#...", "....#.#...", "....#.#...", "....#.#..."}, rules);
    scene.launch({176, 90}, {1, 1});
    scene.run(1);
    CHECK_EQ(scene.game.tick(), ticksPerSecond);
    CHECK_LT(scene.log.count(EventType::Brick), 2000);
}

TEST_CASE("the fastest ball still meets the brick and the paddle, when a second passes in one step") {
    Rules rules = quietRules();
    rules.ballSpeed = 25'000;
    Scene scene({"....9...."}, rules);
    scene.launchAt({4, 0});
    scene.run(1);
    CHECK(scene.game.outcome() == Outcome::Cleared);
    CHECK_EQ(scene.log.count(EventType::Paddle), 8);
}

TEST_CASE("the coming path is the one that the ball then takes") {
    Scene scene({"123456789", "9.9.#.9.9"}, quietRules());
    scene.launch({100, 300}, {1, -1});
    const auto paths = comingPaths(scene.game, 10);
    REQUIRE_EQ(paths.size(), 1);
    REQUIRE_GT(paths[0].size(), 3);
    scene.run(10);
    std::erase_if(scene.log.events, [](const Event& event) { return event.type > EventType::BallLost; });
    for (std::size_t corner = 0; corner < paths[0].size(); ++corner)
        CHECK(paths[0][corner] == scene.log.events[corner].position);
}

TEST_CASE("a landing is foreseen through any number of wall bounces") {
    Rules rules = quietRules();
    rules.paddleWidth = rules.boardWidth;
    for (int degrees = -75; degrees <= 75; degrees += 5) {
        Scene scene({"1........"}, rules);
        const Vec2 up = upwardAt(radians(degrees));
        scene.launch({123, 90}, {up.x, -up.y});
        const Landing landing = landingOf(scene.game.layout(), scene.state().balls[0]);
        const Event met = scene.runUntil(EventType::Paddle);
        CHECK_EQ(landing.x, Approx(met.position.x));
        CHECK_EQ(landing.time, Approx(met.time));
        CHECK_EQ(landing.wallBounces, scene.log.count(EventType::Wall));
    }
}

} // namespace brickyard::test
