#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace brickyard::test {
namespace {

int clearsOf(const StagePtr& stage, Skill skill, int games) {
    int cleared = 0;
    for (int seed = 0; seed < games; ++seed)
        cleared += playBotGame(stage, skill, seed, botTimeLimit(*stage)).outcome() == Outcome::Cleared ? 1 : 0;
    return cleared;
}

} // namespace

TEST_CASE("better bots clear more") {
    Rules rules = presetRules(Preset::Classic);
    rules.ballSpeed = 400;
    rules.paddleWidth = 48;
    const StagePtr stage = makeStage(gridOf(std::vector<std::string>(4, "121212121")), rules);
    int worse = -1;
    for (const Skill skill : {Skill::Novice, Skill::Casual, Skill::Expert, Skill::Perfect}) {
        const int cleared = clearsOf(stage, skill, 300);
        CHECK_GT(cleared, worse);
        worse = cleared;
    }
    CHECK_EQ(worse, 300);
}

TEST_CASE("the perfect bot loses no life, under any preset and at any speed") {
    for (std::size_t preset = 0; preset < presetNames.size(); ++preset) {
        for (const double speed : {200, 1000, 5000, 25'000}) {
            CAPTURE(preset);
            CAPTURE(speed);
            Rules rules = presetRules(static_cast<Preset>(preset));
            rules.ballSpeed = speed;
            const StagePtr stage = makeStage(gridOf({"2121212", "1#111#1", "1212121"}), rules);
            for (int seed = 0; seed < 20; ++seed) {
                const Game game = playBotGame(stage, Skill::Perfect, seed, botTimeLimit(*stage));
                REQUIRE(game.outcome() == Outcome::Cleared);
                REQUIRE_EQ(game.state().livesLost, 0);
            }
        }
    }
}

TEST_CASE("the perfect bot banks a shot at a brick that it cannot see straight") {
    const StagePtr stage = makeStage(gridOf({"....1....", "..#####.."}), quietRules());
    int returns = 0;
    for (int seed = 0; seed < 50; ++seed) {
        EventLog log;
        playBotGame(stage, Skill::Perfect, seed, botTimeLimit(*stage), &log);
        returns += log.count(EventType::Paddle);
    }
    CHECK_LT(returns, 75);
}

TEST_CASE("better bots fetch more good drops and fewer bad ones") {
    Rules rules = presetRules(Preset::Classic);
    rules.dropChance = 0.3;
    rules.dropWeights = {};
    rules.dropWeights[PowerUp::Points200] = rules.dropWeights[PowerUp::Darkness] = 1;
    const StagePtr stage = makeStage(gridOf(std::vector<std::string>(3, "111111111")), rules);
    const auto shareOfBad = [&](Skill skill) {
        EventLog log;
        for (int seed = 0; seed < 100; ++seed)
            playBotGame(stage, skill, seed, botTimeLimit(*stage), &log);
        const std::vector<Event> caught = log.of(EventType::Catch);
        const auto bad = std::count_if(caught.begin(), caught.end(),
                                       [](const Event& event) { return event.powerUp == PowerUp::Darkness; });
        return static_cast<double>(bad) / static_cast<double>(caught.size());
    };
    CHECK_LT(shareOfBad(Skill::Expert), shareOfBad(Skill::Novice) * 0.7);
}

TEST_CASE("a bot takes over a game in mid-flight") {
    Scene scene({"999999999"}, quietRules());
    scene.launch({30, 200}, {0.1, 1});
    Bot(Skill::Expert, 1).play(scene.game, 2 * ticksPerSecond, &scene.log);
    CHECK_EQ(scene.log.count(EventType::Paddle), 1);
}

TEST_CASE("a bot's game times out after 10 minutes or 10 seconds a hit point, and at most 2 hours") {
    const auto secondsFor = [](int rows) {
        return botTimeLimit(*makeStage(gridOf(std::vector<std::string>(rows, "55")), quietRules())) / ticksPerSecond;
    };
    CHECK_EQ(secondsFor(1), 600);
    CHECK_EQ(secondsFor(10), 1000);
    CHECK_EQ(secondsFor(200), 7200);
}

} // namespace brickyard::test
