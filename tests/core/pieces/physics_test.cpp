#include "core/sim/forecast.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

// The classic board is 320 by 480, and its ball has radius 5 and flies at 220.

namespace brickyard::test {
namespace {

/// Those pieces, and a tough brick in the top left corner that keeps the game going.
Scene sceneOfPieces(const std::string& pieces, const Rules& rules = quietRules()) {
    return Scene(makeStage(levelOf(R"({"legend": {"#": {"kind": "steel"}, "1": {}, "9": {"hp": 9},
        "*": {"kind": "explosive"}, "g": {"kind": "growing"}}, "rows": ["9..............."], "pieces": [)" +
                                   pieces + "]}"),
                           rules));
}

} // namespace

TEST_CASE("a tilted bar is a slope, and a round brick a bumper") {
    Scene slope = sceneOfPieces(R"({"at": [160, 200], "angle": 20, "cell": [100, 10], "rows": ["#"]})");
    slope.launch({160, 300}, {0, -1});
    const Event off = slope.runUntil(EventType::Brick);
    CHECK(off.cell == BrickId(0, 0, 1));
    CHECK(degreesFromUp(off.velocity) == doctest::Approx(-140));
    CHECK(length(off.velocity) == doctest::Approx(220));

    Scene bumper = sceneOfPieces(R"({"at": [160, 200], "shape": "round", "cell": [30, 50], "rows": ["#"]})");
    bumper.launch({170, 300}, {0, -1});
    CHECK(degreesFromUp(bumper.runUntil(EventType::Brick).velocity) == doctest::Approx(120).epsilon(1e-4));
}

TEST_CASE("no slope sends a ball flatter than the rules allow") {
    Scene scene = sceneOfPieces(R"({"at": [160, 200], "angle": 45, "cell": [100, 10], "rows": ["#"]})");
    scene.launch({160, 300}, {0, -1});
    CHECK(std::abs(scene.runUntil(EventType::Brick).velocity.y) == doctest::Approx(220 * std::sin(0.2618)));
}

TEST_CASE("a ball is mirrored as seen from a moving surface, and keeps its speed") {
    Scene scene = sceneOfPieces(R"({"at": [160, 100], "cell": [300, 10], "rows": ["#"],
        "motion": [{"kind": "path", "points": [[0, 0], [0, 200]], "seconds": 4, "end": "stop"}]})");
    scene.launch({100, 300}, {0.6, -0.8});
    const Vec2 after = scene.runUntil(EventType::Brick).velocity;
    CHECK(after.y / after.x == doctest::Approx((0.8 * 220 + 2 * 50) / (0.6 * 220)));
    CHECK(length(after) == doctest::Approx(220));
}

TEST_CASE("a ring's columns run clockwise from straight up, and its rows inwards") {
    const char* ring =
        R"({"at": [160, 200], "shape": "ring", "radius": 80, "cell": [10, 10], "rows": ["9999", "9999"]})";
    Scene inside = sceneOfPieces(ring);
    inside.launch({160, 200}, {0.6, -0.8});
    const Event first = inside.runUntil(EventType::Brick);
    CHECK(first.cell == BrickId(0, 1, 1));
    CHECK(length(first.position - Vec2{160, 200}) == doctest::Approx(55));
    CHECK(inside.runUntil(EventType::Brick).cell == BrickId(2, 1, 1));

    Scene outside = sceneOfPieces(ring);
    outside.launch({170, 350}, {0, -1});
    CHECK(outside.runUntil(EventType::Brick).cell == BrickId(1, 0, 1));
}

TEST_CASE("a ball that comes in through a ring's opening meets its far side") {
    for (int step = 0; step < 100; ++step) {
        Scene scene = sceneOfPieces(R"({"at": [160, 200], "shape": "ring", "radius": 55, "arc": 300, "angle": 210,
            "cell": [10, 22], "rows": ["9"]})");
        scene.launch({160, 300.0 + step}, {0, -1});
        REQUIRE(scene.runUntil(EventType::Brick).position.y == doctest::Approx(200 - 33 + 5));
    }
}

TEST_CASE("a fast thin piece does not pass through a slow ball") {
    Rules rules = quietRules();
    rules.ballSpeed = 20;
    Scene scene = sceneOfPieces(R"({"at": [0, 300], "cell": [1, 60], "rows": ["9"],
        "motion": [{"kind": "path", "points": [[0, 0], [320, 0]], "seconds": 0.05, "end": "stop"}]})",
                                rules);
    scene.launch({160, 300}, {0, -1});
    scene.run(0.1);
    REQUIRE(scene.log.count(EventType::Brick) == 1);
    CHECK(scene.log.of(EventType::Brick)[0].time == doctest::Approx(0.05 * 154.5 / 320));
    CHECK(scene.log.count(EventType::Slip) == 1);
    CHECK(scene.game.brickAt({0, 0, 1}).hp == 8);
}

TEST_CASE("a ball that a press pinches against a wall slips through it") {
    Scene scene = sceneOfPieces(R"({"at": [160, 40], "cell": [400, 20], "rows": ["#"],
        "motion": [{"kind": "path", "points": [[0, 0], [0, -30]], "seconds": 1, "end": "stop"}]})");
    scene.launch({160, 10}, {0.1, 1});
    CHECK(scene.runUntil(EventType::Slip).cell.grid == 1);
    scene.run(0.5);
    CHECK(scene.game.ballPosition(scene.game.balls()[0], scene.game.time()).y > 40);
    CHECK(scene.log.count(EventType::Slip) == 1);
}

TEST_CASE("a ball that is wedged between a piece and the paddle slips") {
    Scene scene = sceneOfPieces(R"({"at": [160, 425], "cell": [300, 10], "rows": ["#"]})");
    scene.launch({160, 435}, {0, -1});
    scene.run(0.2);
    CHECK(scene.log.count(EventType::Slip) == 1);
}

TEST_CASE("a still wedge never lets a ball through") {
    for (int seed = 0; seed < 50; ++seed) {
        Scene scene = sceneOfPieces(R"({"at": [148, 200], "angle": 5, "cell": [4, 200], "rows": ["#"]},
                                       {"at": [172, 200], "angle": -5, "cell": [4, 200], "rows": ["#"]})");
        scene.launch({160 + (seed - 25) * 0.2, 290}, {0, -1});
        scene.run(2);
        REQUIRE(scene.log.count(EventType::Slip) == 0);
    }
}

TEST_CASE("each copy has bricks of its own") {
    Scene scene = sceneOfPieces(R"({"at": [160, 200], "cell": [40, 10], "rows": ["1"], "copies": 2,
        "motion": [{"kind": "orbit", "radius": [100, 0], "seconds": 1000}]})");
    CHECK(scene.game.bricksLeft() == 3);
    scene.launch({60, 300}, {0, -1});
    CHECK(scene.runUntil(EventType::Break).cell == BrickId(0, 0, 2));
    CHECK(scene.game.brickAt({0, 0, 1}).solid());
    CHECK(scene.game.bricksLeft() == 2);
}

TEST_CASE("shots and blasts reach pieces") {
    Scene scene = sceneOfPieces(R"({"at": [160, 200], "angle": 10, "cell": [80, 20], "rows": ["*"]},
        {"at": [160, 150], "cell": [20, 20], "rows": ["9"]}, {"at": [160, 100], "cell": [20, 20], "rows": ["9"]})");
    scene.game.grant(PowerUp::Laser, &scene.log);
    CHECK(scene.runUntil(EventType::Strike).cell == BrickId(0, 0, 1));
    scene.runUntil(EventType::Blast);
    CHECK_FALSE(scene.game.brickAt({0, 0, 2}).solid());
    CHECK(scene.game.brickAt({0, 0, 3}).hp == 9);
}

TEST_CASE("blasts and growth go round the seam of a whole ring") {
    for (const char* first : {"*", "g"}) {
        Scene scene = sceneOfPieces(std::string(R"({"at": [160, 200], "shape": "ring", "radius": 80, "angle": 170,
            "rows": [")") + first + (first[0] == '*' ? R"(......9"]})" : R"(......."]})"));
        scene.launch({140, 350}, {0, -1});
        scene.runUntil(EventType::Break);
        scene.run(0.2);
        CHECK(scene.game.brickAt({7, 0, 1}).solid() == (first[0] == 'g'));
    }
}

TEST_CASE("deleting a piece in a running game keeps the damage of the others") {
    Scene scene = sceneOfPieces(R"({"at": [60, 200], "rows": ["1"]}, {"at": [160, 200], "rows": ["9"]})");
    scene.launch({160, 300}, {0, -1});
    scene.runUntil(EventType::Brick);
    scene.game.restage(
        makeStage({.grid = scene.game.stage().grid, .pieces = {scene.game.stage().pieces[1]}}, quietRules()));
    CHECK(scene.game.brickAt({0, 0, 1}).hp == 8);
    CHECK(scene.game.bricksLeft() == 2);
}

TEST_CASE("a smooth path goes through its points at one speed, and a turning piece faces along it") {
    const Motion path = {.kind = MotionKind::Path,
                         .seconds = 4,
                         .points = {{100, 0}, {0, 100}, {-100, 0}, {0, -100}},
                         .end = PathEnd::Loop,
                         .smooth = true,
                         .turn = true};
    const Track track(Piece{.motion = {path}});
    CHECK(length(track.poseAt(0, 1).at - Vec2{0, 100}) < 1e-6);
    for (int step = 0; step < 40; ++step) {
        const Course course = track.courseAt(0, step * 0.1 + 0.01);
        CHECK(length(course.at) == doctest::Approx(100).epsilon(0.015));
        CHECK(length(course.velocity) == doctest::Approx(157).epsilon(0.015));
        CHECK(dot(track.poseOf(course).across, unit(course.velocity)) > 0.995);
    }
}

TEST_CASE("an eased path slows into its points") {
    const Track track(
        Piece{.motion = {{.kind = MotionKind::Path, .seconds = 2, .points = {{}, {100, 0}}, .ease = true}}});
    CHECK(track.courseAt(0, 0.01).velocity.x < 20);
    CHECK(track.courseAt(0, 0.51).velocity.x > 140);
    CHECK(track.poseAt(0, 1).at.x == doctest::Approx(100));
}

} // namespace brickyard::test
