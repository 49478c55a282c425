#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace brickyard::test {

TEST_CASE("steel, stone and chaos bricks stand, and need not be cleared") {
    Scene scene({"#.s.c...1"}, quietRules());
    for (const int column : {0, 2, 4}) {
        scene.launchAt({column, 0});
        const Event hit = scene.runUntil(EventType::Brick);
        CHECK_EQ(hit.hp, Event::unbreakable);
        CHECK_EQ(hit.velocity.x != 0, column == 4);
    }
    scene.launchAt({8, 0});
    scene.run(0.1);
    CHECK(scene.game.outcome() == Outcome::Cleared);
    CHECK(Scene({"#sc"}, quietRules()).game.outcome() == Outcome::Cleared);
}

TEST_CASE("a piercing ball goes through all but steel") {
    Scene scene({"1...#....", "....9....", "....s....", "....c...."}, quietRules());
    scene.game.grant(PowerUp::Piercing);
    scene.launchAt({4, 3});
    scene.run(0.4);
    CHECK_EQ(scene.log.count(EventType::Break), 3);
    const std::vector<Event> hits = scene.log.of(EventType::Brick);
    REQUIRE_EQ(hits.size(), 4);
    CHECK((hits[2].velocity.y < 0 && hits[3].velocity.y > 0));
}

TEST_CASE("an explosion takes its breakable neighbours 150 ms later, and spreads") {
    Scene scene({"1..9s*9..", "...#*9..."}, quietRules());
    scene.launchAt({4, 1});
    scene.run(0.5);
    const std::vector<Event> breaks = scene.log.of(EventType::Break);
    REQUIRE_EQ(breaks.size(), 5);
    CHECK_EQ(breaks[1].time - breaks[0].time, doctest::Approx(0.15));
    CHECK_EQ(breaks[4].time - breaks[0].time, doctest::Approx(0.3));
    CHECK((scene.game.brickAt({4, 0}).solid() && scene.game.brickAt({3, 1}).solid()));
    CHECK_EQ(scene.state().score, 50);
}

TEST_CASE("an explosive ball makes any breakable brick explode in place of what it would do") {
    Scene scene({"1..9g9..."}, quietRules());
    scene.game.grant(PowerUp::ExplosiveBall);
    scene.launchAt({4, 0});
    scene.run(0.2);
    CHECK_EQ(scene.state().field.breakableCount(), 1);
}

TEST_CASE("four in ten hits of a weak ball do nothing") {
    int wasted = 0;
    for (int seed = 0; seed < 1000; ++seed) {
        Scene scene(makeStage(gridOf({"9"}), quietRules()), seed);
        scene.game.grant(PowerUp::WeakBall);
        scene.launchAt({0, 0});
        wasted += scene.runUntil(EventType::Brick).hp == 9 ? 1 : 0;
    }
    CHECK_LT(std::abs(wasted - 400), 50);
}

TEST_CASE("a regenerating brick heals every 4 seconds up to 3, and damage restarts its timer") {
    Scene scene({"r...#...."}, quietRules());
    scene.launchAt({4, 0});
    const auto hpAt = [&](double seconds) {
        scene.game.advanceTo(tickAtOrAfter(seconds));
        return scene.game.brickAt({0, 0}).hp;
    };
    CHECK_EQ(hpAt(3.9), 1);
    CHECK_EQ(hpAt(4.1), 2);
    CHECK_EQ(hpAt(30), 3);
    scene.launchAt({0, 0});
    CHECK_EQ(hpAt(33.9), 2);
    CHECK_EQ(hpAt(34.1), 3);
}

TEST_CASE("a hidden brick is solid, and shows once it is hit") {
    BrickGrid grid(9, 1);
    grid.set({4, 0}, Brick{.kind = BrickKind::Hidden, .hp = 4});
    Scene scene(makeStage(grid, quietRules()));
    scene.launchAt({4, 0});
    CHECK_EQ(scene.runUntil(EventType::Brick).hp, 3);
    CHECK(scene.game.brickAt({4, 0}).kind == BrickKind::Normal);
}

TEST_CASE("bricks grow around a growing one, below the grid too, but not on the ball, and take up unused drops") {
    BrickGrid grid = gridOf({"...#g...."});
    grid.set({5, 0}, Brick{.kind = BrickKind::Empty, .drop = BrickDrop::always(PowerUp::Laser)});
    Scene scene(makeStage(grid, quietRules()));
    scene.launchAt({4, 0});
    scene.runUntil(EventType::Break);
    std::vector<Cell> grown;
    for (const Event& event : scene.log.of(EventType::Grow))
        grown.push_back(event.cell);
    CHECK(grown == std::vector<Cell>{{5, 0}, {3, 1}, {5, 1}});
    CHECK_FALSE(scene.game.over());

    scene.launch(scene.centerOf({5, -1}), {0, 1});
    CHECK(scene.runUntil(EventType::Drop).powerUp == PowerUp::Laser);
}

TEST_CASE("an edit keeps the damage of the cells that it leaves alone") {
    Scene scene({"3.1.3...."}, quietRules());
    for (const int column : {0, 2, 4})
        scene.launchAt({column, 0});
    scene.run(0.1);
    scene.game.restage(makeStage(gridOf({"3.1.5..1."}), quietRules()));
    std::vector<int> hp;
    for (const int column : {0, 2, 4, 7})
        hp.push_back(scene.game.brickAt({column, 0}).hp);
    CHECK(hp == std::vector{2, 0, 5, 1});
}

TEST_CASE("a stage's hash follows what decides play, and not looks") {
    const auto hashOf = [](const Brick& brick, const Rules& rules) {
        BrickGrid grid = gridOf({"11"});
        grid.set({0, 0}, brick);
        return makeStage(grid, rules)->hash();
    };
    Rules rules = quietRules();
    const std::uint64_t plain = hashOf({}, rules);
    CHECK_EQ(hashOf({.color = Color::hex(0x123456)}, rules), plain);
    CHECK_NE(hashOf({.hp = 2}, rules), plain);
    CHECK_NE(hashOf({.drop = BrickDrop::never()}, rules), plain);
    rules.gridGap = 0;
    CHECK_EQ(hashOf({}, rules), plain);
    rules.paddleWidth = 57;
    CHECK_NE(hashOf({}, rules), plain);
}

} // namespace brickyard::test
