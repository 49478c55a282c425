#include "core/analysis/findings/analyze.hpp"
#include "core/analysis/findings/observed_game.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace brickyard::test {
namespace {

StagePtr botStage(const std::string& rows, const std::string& pieces = "") {
    return makeStage(
        levelOf(R"({"legend": {"#": {"kind": "steel"}, "1": {}, "5": {"hp": 5}, "9": {"hp": 99}, "G": {"goal": true},
        "s": {"kind": "switch", "channel": 1}, "k": {"kind": "key", "channel": 1}, "=": {"kind": "gate", "channel": 1},
        "p": {"kind": "portal", "channel": 2}}, "rows": [)" +
                rows + R"(], "pieces": [)" + pieces + "]}"),
        quietRules());
}

/// The median number of times that the bot sends the ball up before it clears the level. A lost game counts as 1,000.
int returnsToClear(const StagePtr& stage, Skill skill) {
    std::vector<int> returns;
    for (int seed = 0; seed < 61; ++seed) {
        EventLog log;
        const bool cleared = playBotGame(stage, skill, seed, botTimeLimit(*stage), &log).outcome() == Outcome::Cleared;
        returns.push_back(cleared ? log.count(EventType::Paddle) + log.count(EventType::Launch) : 1000);
    }
    std::nth_element(returns.begin(), returns.begin() + 30, returns.end());
    return returns[30];
}

} // namespace

TEST_CASE("bots lead a moving brick as far as their skill allows") {
    const StagePtr stage = botStage(R"(".")", R"({"at": [160, 120], "cell": [16, 8], "rows": ["5"], "copies": 2,
        "motion": [{"kind": "orbit", "radius": [130, 30], "seconds": 5}]})");
    CHECK(returnsToClear(stage, Skill::Perfect) <= 10);
    CHECK(returnsToClear(stage, Skill::Expert) < returnsToClear(stage, Skill::Novice));
}

TEST_CASE("bots go for the key or the switch, and then for the goal, past bricks that may stay") {
    for (const std::string opener : {"k", "s"}) {
        const StagePtr stage = botStage(R"("....G....", "###===###", ".........", "99.....9)" + opener + '"');
        CHECK(returnsToClear(stage, Skill::Perfect) <= 4);
        CHECK(returnsToClear(stage, Skill::Expert) <= 16);
        CHECK(returnsToClear(stage, Skill::Casual) < 1000);
    }
}

TEST_CASE("bots take a portal into a sealed room") {
    const StagePtr stage = botStage(R"("..11111..", "....p....", "#########", ".........", ".......p.")");
    CHECK(returnsToClear(stage, Skill::Perfect) <= 6);
    CHECK(returnsToClear(stage, Skill::Casual) < 1000);
}

TEST_CASE("a fight with one goal is no hunt for the last bricks") {
    const auto findings = analyze(botStage(R"("1111G1111")"), {.games = 20});
    REQUIRE(findings);
    CHECK_FALSE(findings->lastBricksSeconds.has_value());

    const StagePtr stage = botStage(R"("1111G1111")");
    PlayMaps maps(*stage);
    observeBotGame(stage, Skill::Perfect, 1, botTimeLimit(*stage), {}, {&maps});
    CHECK(maps.bricks[4].leftLast == 1);
}

} // namespace brickyard::test
