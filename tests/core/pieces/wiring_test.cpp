#include "core/sim/forecast.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

namespace brickyard::test {
namespace {

Scene wiredScene(const std::string& rows, const std::string& pieces = "", const Rules& rules = quietRules()) {
    return Scene(makeStage(levelOf(R"({"legend": {"#": {"kind": "steel"}, "1": {}, "9": {"hp": 9},
        "s": {"kind": "switch", "channel": 2}, "k": {"kind": "key", "channel": 2}, "g": {"kind": "gate", "channel": 2},
        "o": {"kind": "gate", "channel": 2, "open": true}, "x": {"kind": "gate", "channel": 3},
        "p": {"kind": "portal", "channel": 1}, "q": {"kind": "portal", "channel": 4}, "G": {"goal": true},
        "!": {"kind": "growing"}, "b": {"drop": "narrow", "every": 0.5}},
        "rows": [)" + rows + R"(], "pieces": [)" +
                                   pieces + "]}"),
                           rules));
}

} // namespace

TEST_CASE("each hit of a switch flips its channel, and that channel's gates") {
    Scene scene = wiredScene(R"("9sgox")");
    const auto gates = [&] {
        return std::array{scene.game.brickAt({2, 0}).solid(), scene.game.brickAt({3, 0}).solid(),
                          scene.game.brickAt({4, 0}).solid()};
    };
    CHECK(gates() == std::array{true, false, true});
    for (const bool on : {true, false}) {
        scene.launchAt({1, 0});
        const Event flip = scene.runUntil(EventType::Channel);
        CHECK(flip.channel == 2);
        CHECK(flip.on == on);
        CHECK(scene.game.channelOn(2) == on);
        CHECK(gates() == std::array{!on, on, true});
        CHECK(scene.game.brickAt({1, 0}).solid());
    }
}

TEST_CASE("the last key turns its channel on, and a ball passes the open gate") {
    Scene scene = wiredScene(R"("..9", "kkg")");
    scene.launchAt({0, 1});
    scene.runUntil(EventType::Break);
    CHECK_FALSE(scene.game.channelOn(2));
    scene.launchAt({1, 1});
    scene.runUntil(EventType::Channel);
    scene.launchAt({2, 1});
    CHECK(scene.runUntil(EventType::Brick).cell == Cell{2, 0});
}

TEST_CASE("a gate waits rather than close on a ball") {
    Rules rules = quietRules();
    rules.ballSpeed = 20;
    Scene scene = wiredScene(R"("9..", "...", "s.o")", "", rules);
    scene.launch(scene.centerOf({2, 2}), {0, 1});
    scene.launchAt({0, 2});
    scene.runUntil(EventType::Channel);
    CHECK_FALSE(scene.game.brickAt({2, 2}).solid());
    CHECK(scene.runUntil(EventType::Gate).time == doctest::Approx((9 + 5) / 20.0).epsilon(0.01));
    CHECK(scene.game.brickAt({2, 2}).solid());
}

TEST_CASE("a ball leaves by the next portal of the channel, with its heading") {
    Scene scene = wiredScene(R"("9......", "..q....", ".......", "p..p..p")");
    for (const auto& [from, to] : {std::pair{0, 3}, {3, 6}, {6, 0}}) {
        scene.launch(scene.centerOf({from, 3}) + Vec2{-3, 30}, {0.1, -1});
        const Vec2 before = scene.log.events.back().velocity;
        const Event leap = scene.runUntil(EventType::Portal);
        CHECK(leap.position == scene.centerOf({to, 3}));
        CHECK(leap.from.y == doctest::Approx(scene.game.layout().cellBox({from, 3}).bottom));
        CHECK(leap.velocity == before);
    }
}

TEST_CASE("a lone portal, or one whose exit has no room, is flown through") {
    Rules rules = quietRules();
    rules.ballRadius = 12;
    for (const char* rows : {R"("9..", "...", "..p")", R"("9..", "p..", "#.p")"}) {
        Scene scene = wiredScene(rows, "", rules);
        scene.launchAt({2, 2});
        scene.runUntil(EventType::Wall);
        CHECK(scene.log.count(EventType::Portal) == 0);
    }
}

TEST_CASE("portals in a line do not keep a ball for ever") {
    Scene scene = wiredScene(R"("9p", "..", ".p")");
    scene.launch(scene.centerOf({1, 1}), {0, -1});
    scene.run(14);
    CHECK(scene.log.count(EventType::Portal) > 10);
    CHECK(scene.log.count(EventType::Steer) > 0);
    CHECK(scene.log.of(EventType::Portal).back().time < 12.5);
}

TEST_CASE("a portal can ride a piece, and the forecast starts a new path there") {
    Scene scene = wiredScene(R"("9.p")", R"({"at": [60, 200], "rows": ["p"],
        "motion": [{"kind": "orbit", "radius": [20, 0], "seconds": 2}]})");
    scene.launchAt({2, 0});
    const auto paths = comingPaths(scene.game, 0.1);
    const Event leap = scene.runUntil(EventType::Portal);
    CHECK(leap.position == scene.game.centerOf({0, 0, 1}, leap.time));
    REQUIRE(paths.size() == 2);
    CHECK(paths[0].back() == leap.from);
    CHECK(paths[1].front() == leap.position);
}

TEST_CASE("a level with goals is cleared when they are broken, whatever else stands") {
    Scene scene = wiredScene(R"("G9!.G")");
    CHECK(scene.game.bricksLeft() == 2);
    for (const int column : {2, 0, 4}) {
        CHECK_FALSE(scene.game.over());
        scene.launchAt({column, 0});
        scene.runUntil(EventType::Break);
    }
    CHECK(scene.game.outcome() == Outcome::Cleared);
}

TEST_CASE("nothing grows on a portal or an open gate") {
    Scene scene = wiredScene(R"("9..", "p!o")");
    scene.launchAt({1, 1});
    scene.runUntil(EventType::Grow);
    CHECK_FALSE(scene.game.brickAt({0, 1}).solid());
    CHECK_FALSE(scene.game.brickAt({2, 1}).solid());
}

TEST_CASE("a brick with `every` drops that often until it breaks") {
    Scene scene = wiredScene(R"("b9")");
    scene.run(1.6);
    REQUIRE(scene.log.count(EventType::Drop) == 3);
    CHECK(scene.log.of(EventType::Drop)[2].time == 1.5);
    scene.launchAt({0, 0});
    scene.run(1);
    CHECK(scene.log.count(EventType::Drop) == 4);
}

TEST_CASE("a piece's clock runs only while its channel is on") {
    Scene scene = wiredScene(R"("9s")", R"({"at": [20, 200], "rows": ["1"], "cell": [10, 10], "while": 2,
        "motion": [{"kind": "path", "points": [[0, 0], [0, 100]], "seconds": 10, "end": "stop"}]})");
    const auto fallen = [&] { return scene.game.poseOf(1, scene.game.time()).at.y - 200; };
    scene.run(1);
    CHECK(fallen() == 0);
    scene.launchAt({1, 0});
    const double on = scene.runUntil(EventType::Channel).time;
    scene.run(0.5);
    scene.launchAt({1, 0});
    const double off = scene.runUntil(EventType::Channel).time;
    scene.run(0.5);
    CHECK(fallen() == doctest::Approx(10 * (off - on)));
}

} // namespace brickyard::test
