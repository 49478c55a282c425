#include "core/base/trig.hpp"
#include "tests/support/command.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace brickyard::test {

using doctest::Approx;

namespace {

Pack wallPack(Preset preset, int rows) {
    return packOf(std::vector(rows, std::string(presetRules(preset).gridColumns, '1')), preset);
}

EventLog wholeGame(const Pack& pack, Skill skill = Skill::Perfect, std::uint64_t seed = 1, int index = 0) {
    EventLog log;
    const StagePtr stage = makeStage(pack.levels[0].grid, rulesFor(pack, pack.levels[0], index));
    playBotGame(stage, skill, seed, botTimeLimit(*stage), &log);
    return log;
}

double servedSpeed(const Pack& pack, int levelNumber) {
    return lengthOf(wholeGame(pack, Skill::Novice, 1, levelNumber - 1).of(EventType::Launch).at(0).velocity);
}

} // namespace

TEST_CASE("each preset has the board and theme of its description") {
    const auto layoutOf = [](Preset preset) { return makeStage(wallPack(preset, 3), 0)->layout; };
    const Layout classic = layoutOf(Preset::Classic);
    CHECK(std::tuple(classic.width, classic.height, classic.columns, classic.ballRadius) == std::tuple(320, 480, 9, 5));
    CHECK_EQ(Scene(makeStage(wallPack(Preset::Classic, 3), 0)).state().paddle.width, 56);
    CHECK_GT(layoutOf(Preset::Arcade).width, layoutOf(Preset::Arcade).height);
    const Layout mini = layoutOf(Preset::Mini);
    CHECK(std::tuple(mini.height, mini.columns, mini.gridTop, presetRules(Preset::Mini).gridGap) ==
          std::tuple(400, 8, 40, 2));
    const Layout streak = layoutOf(Preset::Streak);
    CHECK(std::tuple(streak.width, streak.height, streak.columns) == std::tuple(600, 400, 8));
    CHECK_EQ(Scene(makeStage(wallPack(Preset::Streak, 3), 0)).state().paddle.width, 120);
    CHECK_LT(layoutOf(Preset::Neon).width, layoutOf(Preset::Neon).height);
    const Layout lbreakout = makeStage(wallPack(Preset::LBreakout, 18), 0)->layout;
    CHECK(std::tuple(lbreakout.cellWidth, lbreakout.cellHeight, lbreakout.paddleTop, lbreakout.floorY) ==
          std::tuple(40, 20, 420, 440));

    for (const auto& [preset, theme] : std::map<Preset, Theme>{{Preset::Classic, Theme::Flat},
                                                               {Preset::Arcade, Theme::Flat},
                                                               {Preset::Mini, Theme::Flat},
                                                               {Preset::Streak, Theme::Dither},
                                                               {Preset::Neon, Theme::Neon}}) {
        const Pack pack = wallPack(preset, 1);
        CHECK(themeFor(pack, pack.levels[0]) == theme);
        CHECK_EQ(Scene(makeStage(pack, 0)).state().lives, 3);
    }
}

TEST_CASE("the paddle's offset maps linearly to the preset's angle") {
    for (const auto& [preset, degrees] : std::map<Preset, double>{{Preset::Classic, 62},
                                                                  {Preset::Arcade, 67.5},
                                                                  {Preset::Mini, 60},
                                                                  {Preset::Streak, 60},
                                                                  {Preset::Neon, 65}}) {
        const std::vector<Event> returns = wholeGame(wallPack(preset, 4)).of(EventType::Paddle);
        CHECK_GT(returns.size(), 10);
        for (const Event& event : returns)
            CHECK_EQ(degreesFromUp(event.velocity), Approx(event.offset * degrees));
    }
}

TEST_CASE("streak adds 0.06 radians of english for each 100 units a second of the paddle") {
    Scene scene(makeStage(wallPack(Preset::Streak, 1), 0));
    scene.launch({320, 330}, {0, 1});
    scene.game.setInput(Input::toward(600, 200));
    const Event event = scene.runUntil(EventType::Paddle);
    CHECK_EQ(radians(degreesFromUp(event.velocity)), Approx(radians(event.offset * 60) + 0.12));
}

TEST_CASE("speed rises with a level's place, up to the preset's cap") {
    const Pack classic = wallPack(Preset::Classic, 1);
    CHECK_EQ(servedSpeed(classic, 1), Approx(220));
    CHECK_EQ(servedSpeed(classic, 6), Approx(220 * 1.3));
    CHECK_EQ(servedSpeed(classic, 99), Approx(420));
    const Pack arcade = wallPack(Preset::Arcade, 1);
    CHECK_EQ(servedSpeed(arcade, 4) / servedSpeed(arcade, 1), Approx(1.3));
    CHECK_EQ(servedSpeed(arcade, 99) / servedSpeed(arcade, 1), Approx(2));
    CHECK_GT(servedSpeed(wallPack(Preset::Neon, 1), 2), servedSpeed(wallPack(Preset::Neon, 1), 1));
}

TEST_CASE("a speed that a pack asks for is never cut, and a level's own is absolute") {
    Pack pack = wallPack(Preset::Classic, 1);
    pack.rules.set("ball.speed", 25'000);
    CHECK_EQ(servedSpeed(pack, 1), Approx(25'000));
    pack.levels[0].rules.set("ball.speed", 300);
    CHECK_EQ(servedSpeed(pack, 9), Approx(300));
}

TEST_CASE("mini speeds up by half the share of bricks broken") {
    int broken = 0;
    for (const Event& event : wholeGame(wallPack(Preset::Mini, 3)).events) {
        broken += event.type == EventType::Break ? 1 : 0;
        if (event.type == EventType::Paddle)
            CHECK_EQ(lengthOf(event.velocity), Approx(presetRules(Preset::Mini).ballSpeed * (1 + 0.5 * broken / 24)));
    }
    CHECK_EQ(broken, 24);
}

TEST_CASE("streak starts at 350, gains 10 a hit up to its cap, and carries that on") {
    const StagePtr stage = makeStage(wallPack(Preset::Streak, 4), 0);
    EventLog log;
    const Game game = playBotGame(stage, Skill::Perfect, 1, botTimeLimit(*stage), &log);
    int hits = 0;
    for (const Event& event : log.of(EventType::Brick))
        CHECK_EQ(lengthOf(event.velocity), Approx(std::min(350 + 10 * hits++, 600)));
    const Game next(stage, 2, game.carry());
    CHECK_EQ(next.state().speed, 600);
    CHECK_EQ(next.state().score, game.state().score);
}

TEST_CASE("streak pays double from 8 hits, triple from 24 and fourfold from 48, until a ball is lost") {
    std::set<std::int64_t> paid;
    int resets = 0;
    for (int seed = 0; seed < 10; ++seed) {
        int hits = 0;
        std::int64_t score = 0;
        for (const Event& event :
             wholeGame(wallPack(Preset::Streak, 7), seed == 0 ? Skill::Perfect : Skill::Casual, seed).events) {
            if (event.type == EventType::BallLost && std::exchange(hits, 0) >= 8)
                ++resets;
            if (event.type != EventType::Brick)
                continue;
            ++hits;
            CHECK_EQ(event.score - score, hits < 8 ? 10 : hits < 24 ? 20 : hits < 48 ? 30 : 40);
            paid.insert(event.score - std::exchange(score, event.score));
        }
    }
    CHECK_EQ(paid.size(), 4);
    CHECK_GT(resets, 0);
}

TEST_CASE("neon multiplies by the bricks broken since the paddle had the ball") {
    int combo = 0;
    int longest = 0;
    for (const Event& event :
         wholeGame(packOf({"111111111", "111111111", ".........", "..9999999"}, Preset::Neon), Skill::Expert).events) {
        combo = event.type == EventType::Paddle || event.type == EventType::LifeLost ? 0 : combo;
        if (event.type == EventType::Score)
            CHECK_EQ(event.points, 10 * ++combo);
        longest = std::max(longest, combo);
    }
    CHECK_GE(longest, 3);
}

TEST_CASE("classic, arcade and mini pay 10 a brick, or a brick's own points") {
    for (const Preset preset : {Preset::Classic, Preset::Arcade, Preset::Mini}) {
        Pack pack = packOf({"1231"}, preset);
        pack.levels[0].grid.set({0, 0}, Brick{.points = 500});
        CHECK_EQ(wholeGame(pack).events.back().score, 530);
    }
}

TEST_CASE("drops fall at the preset's rate, of the preset's kinds") {
    const auto dropsOf = [](Preset preset, double chance) {
        std::set<PowerUp> kinds;
        double drops = 0;
        double breaks = 0;
        for (int seed = 0; seed < 100; ++seed) {
            const EventLog log = wholeGame(wallPack(preset, 8), Skill::Expert, seed);
            breaks += log.count(EventType::Break);
            for (const Event& drop : log.of(EventType::Drop)) {
                kinds.insert(drop.powerUp);
                ++drops;
            }
        }
        CHECK_LT(std::abs(drops / breaks - chance), 0.012);
        return kinds;
    };
    CHECK(dropsOf(Preset::Classic, 0.18) == std::set{PowerUp::Wide, PowerUp::Slow, PowerUp::Multiball});
    CHECK(dropsOf(Preset::Arcade, 0.2) == std::set{PowerUp::Wide, PowerUp::Slow, PowerUp::Multiball, PowerUp::Laser});
    for (const Preset preset : {Preset::Mini, Preset::Streak, Preset::Neon})
        CHECK(dropsOf(preset, 0).empty());
}

TEST_CASE("a ball rides the paddle until a click") {
    for (const Preset preset : {Preset::Classic, Preset::Arcade, Preset::Mini, Preset::Neon}) {
        Scene scene(makeStage(wallPack(preset, 1), 0));
        scene.placePaddle(90);
        scene.run(10);
        CHECK(scene.game.ballWaiting());
        scene.game.setInput(Input::toward(90, 100, true), &scene.log);
        CHECK_EQ(scene.log.of(EventType::Launch).at(0).position.x, 90);
    }
}

TEST_CASE("streak counts 3, 2, 1 and serves by itself, click or no click") {
    Scene scene(makeStage(wallPack(Preset::Streak, 1), 0));
    scene.game.setInput(Input::toward(200, 1000, true), &scene.log);
    const Event launch = scene.runUntil(EventType::Launch);
    CHECK(std::pair(launch.time, launch.position.x) == std::pair(3.0, 200.0));
    std::vector<std::pair<double, int>> figures;
    for (const Event& event : scene.log.of(EventType::Countdown))
        figures.emplace_back(event.time, event.count);
    CHECK(figures == std::vector<std::pair<double, int>>{{0, 3}, {1, 2}, {2, 1}});
}

TEST_CASE("lbreakout starts at 270 and gains 1.6 every 1.8 seconds up to 430") {
    const std::vector<Event> steps = wholeGame(wallPack(Preset::LBreakout, 12)).of(EventType::Steer);
    REQUIRE_GE(steps.size(), 100);
    CHECK_EQ(steps[9].time, Approx(18));
    CHECK_EQ(lengthOf(steps[9].velocity), Approx(286));
    CHECK_EQ(lengthOf(steps.back().velocity), Approx(430));
}

TEST_CASE("rules mix: streak scoring with a laser and a countdown on a classic board") {
    Pack pack = wallPack(Preset::Classic, 5);
    pack.rules.set("score.mode", static_cast<int>(Scoring::Streak));
    pack.rules.set("serve.countdown", 3);
    pack.levels[0].rules.dropWeights.emplace()[PowerUp::Laser] = 1;
    const EventLog log = wholeGame(pack);
    CHECK_EQ(log.count(EventType::Countdown), 3);
    CHECK_GT(log.count(EventType::Strike), 0);
    CHECK_EQ(log.of(EventType::Score).back().multiplier, 3);
}

TEST_CASE("losing the last ball costs a life and ends all effects, and the bricks stay") {
    Scene scene({"1.......3"}, quietRules());
    scene.game.grant(PowerUp::Wide);
    scene.game.grant(PowerUp::Slow);
    for (int life = 3; life > 0; --life) {
        scene.launch({300, 120}, {0, -1});
        CHECK_EQ(scene.runUntil(EventType::LifeLost).count, life - 1);
        CHECK(scene.state().effects.empty());
        CHECK(std::pair(scene.state().paddle.width, scene.state().speed) == std::pair(56.0, 220.0));
        CHECK_EQ(scene.game.brickAt({8, 0}).hp, life - 1);
    }
    CHECK(scene.game.outcome() == Outcome::Lost);
}

TEST_CASE("the next level has only its own bricks and the rules' speed, whatever ran in the last") {
    Scene scene({"....1....", "#.#...#.#"}, quietRules());
    scene.game.grant(PowerUp::Slow);
    scene.game.grant(PowerUp::ExtraLife);
    scene.launchAt({4, 0});
    scene.runUntil(EventType::End);
    const StagePtr smaller = makeStage(gridOf({"1........"}), quietRules());
    Scene next(smaller);
    next.game = Game(smaller, 1, scene.game.carry());
    CHECK(std::tuple(next.state().speed, next.state().lives, next.state().score) == std::tuple(220, 4, 10));
    next.launch({next.centerOf({2, 1}).x, 200}, {0, -1});
    next.run(1);
    CHECK_EQ(next.log.count(EventType::Brick), 0);
}

TEST_CASE("every rule reads back what it is set to, and each preset is within every range") {
    for (const RuleInfo& rule : ruleTable()) {
        CAPTURE(rule.key);
        for (std::size_t preset = 0; preset < presetNames.size(); ++preset) {
            Rules rules = presetRules(static_cast<Preset>(preset));
            CHECK((rule.get(rules) >= rule.min && rule.get(rules) <= rule.max));
            rule.set(rules, rule.max);
            CHECK_EQ(rule.get(rules), rule.max);
        }
    }
    for (int index = 0; index < powerUpCount; ++index)
        CHECK_EQ(static_cast<int>(powerUps[index].id), index);
}

TEST_CASE("the manual names every rule, power-up and kind of brick") {
    const std::string manual = contentOf(sourcePath("docs/rules.md"));
    const auto checkNames = [&](std::string_view name) {
        CHECK_MESSAGE(manual.find("`" + std::string(name) + "`") != std::string::npos, std::string(name));
    };
    for (const RuleInfo& rule : ruleTable()) {
        if (!rule.key.ends_with(".seconds"))
            checkNames(rule.key);
    }
    for (const PowerUpInfo& info : powerUps)
        checkNames(info.name);
    for (const BrickKindInfo& info : brickKinds)
        checkNames(info.name);
}

} // namespace brickyard::test
