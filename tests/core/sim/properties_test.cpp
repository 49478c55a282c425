#include "core/generate/endless.hpp"
#include "core/generate/generator.hpp"
#include "core/pack/format_version.hpp"
#include "core/pack/pack_file.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace brickyard::test {
namespace {

/// Follows a game by its events alone, with geometry of its own, and notes the first law that is broken.
class Referee : public Listener {
public:
    std::string fault;

    explicit Referee(const Stage& stage) : m_layout(stage.layout), m_field(stage.field), m_rules(stage.rules) {}

    void onEvent(const Event& event) override {
        // Every path up to now ran through the bricks as they were before this change.
        if (event.type == EventType::Break || event.type == EventType::Grow) {
            for (auto& [id, flight] : m_flights)
                flyTo(flight, event.time);
            m_field.set(event.cell, event.type == EventType::Grow ? LiveBrick{BrickKind::Normal, 1} : LiveBrick{});
        } else if (isBallEvent(event.type)) {
            judgeBall(event);
        }
    }

private:
    struct Flight {
        Vec2 position;
        Vec2 velocity;
        double time = 0;
        double usefulAt = 0;
        int idleContacts = 0;
    };

    void require(bool holds, const char* law) {
        if (!holds && fault.empty())
            fault = law;
    }

    void judgeBall(const Event& event) {
        const double slack = m_layout.ballRadius - 1e-6;
        require(event.position.x >= slack && event.position.x <= m_layout.width - slack && event.position.y >= slack &&
                    event.position.y <= m_layout.height + 1e-6,
                "a ball left the board");
        Flight& flight = m_flights[event.ball];
        const bool held = event.velocity == Vec2{};
        if (event.type != EventType::Launch && !held) {
            flyTo(flight, event.time);
            require(lengthOf(flight.position - event.position) < 1e-5, "a ball jumped");
            if (event.type != EventType::Steer)
                require(std::abs(lengthOf(event.velocity) / lengthOf(flight.velocity) - 1) < 1e-9,
                        "a bounce changed speed");
        }
        if (event.type == EventType::Brick) {
            const double distance = std::sqrt(m_layout.cellBox(event.cell).squaredDistanceTo(event.position));
            require(std::abs(distance - m_layout.ballRadius) < 1e-5, "a ball hit a brick that it did not touch");
        }
        if (event.type == EventType::Brick && event.hp == Event::unbreakable) {
            require(++flight.idleContacts <= 3 || flight.time - flight.usefulAt <= m_rules.ballStallSeconds + 30,
                    "a ball was trapped");
        } else if (event.type != EventType::Wall && event.type != EventType::Steer) {
            flight.usefulAt = event.time;
            flight.idleContacts = 0;
        }
        flight.position = event.position;
        flight.velocity = event.velocity;
        flight.time = event.time;
        if (held || event.type == EventType::BallLost)
            m_flights.erase(event.ball);
    }

    /// In steps too short to pass through a brick.
    void flyTo(Flight& flight, double time) {
        const Vec2 path = flight.velocity * (time - flight.time);
        const double step = m_layout.ballRadius + std::min(m_layout.cellWidth, m_layout.cellHeight) / 2;
        const int steps = 1 + static_cast<int>(lengthOf(path) / step);
        const double gridBottom = m_layout.cellBox({0, m_field.rows()}).top + m_layout.ballRadius;
        for (int index = 1; index <= steps; ++index) {
            const Vec2 position = flight.position + path * (static_cast<double>(index) / steps);
            require(position.y > gridBottom || !overlapsBrick(m_layout, m_field, position), "a ball was in a brick");
        }
        flight.position = flight.position + path;
        flight.time = time;
    }

    Layout m_layout;
    Field m_field;
    Rules m_rules;
    std::map<int, Flight> m_flights;
};

Skill skillFor(int seed) {
    return static_cast<Skill>(seed % skillNames.size());
}

/// Fast balls get less time, so that each game has about as many events.
Tick ticksToPlay(const Stage& stage) {
    return static_cast<Tick>(std::clamp(20'000 / stage.rules.ballSpeed, 2.0, 60.0) * ticksPerSecond);
}

std::vector<StagePtr> shippedAndGeneratedStages() {
    std::vector<StagePtr> stages;
    for (const auto& file : std::filesystem::directory_iterator(sourcePath("levels"))) {
        const Result<Pack> pack = loadPack(file.path());
        REQUIRE(pack);
        for (int index = 0; index < static_cast<int>(pack->levels.size()) + 12 && hasLevelAt(*pack, index); ++index) {
            const Level level = levelAt(*pack, index);
            // Pieces and wiring have a referee of their own.
            if (formatVersionOf({.levels = {level}}) == 1)
                stages.push_back(makeStage(level, rulesFor(*pack, level, index)));
        }
    }
    for (int seed = 0; seed < 200; ++seed) {
        const Rules& rules = presetRules(static_cast<Preset>(seed % presetNames.size()));
        const GeneratorRecipe recipe = {
            .seed = static_cast<std::uint64_t>(seed), .columns = rules.gridColumns, .steel = 0.1 * (seed % 4)};
        stages.push_back(makeStage(generateLevel(recipe).grid, rules));
    }
    return stages;
}

} // namespace

TEST_CASE("under any rules, at up to 100 times the speed, a ball keeps to the board, out of bricks and at its speed") {
    for (int seed = 0; seed < 1000; ++seed) {
        Random random(seed);
        const StagePtr stage = randomStage(random);
        Referee referee(*stage);
        playBotGame(stage, skillFor(seed), seed, ticksToPlay(*stage), &referee);
        REQUIRE_MESSAGE(referee.fault.empty(), referee.fault, " with seed ", seed);
    }
}

TEST_CASE("in 10,000 bot games of shipped and generated levels no ball tunnels, escapes or is trapped") {
    const std::vector<StagePtr> stages = shippedAndGeneratedStages();
    for (int seed = 0; seed < 10'000; ++seed) {
        const StagePtr& stage = stages[seed / skillNames.size() % stages.size()];
        Referee referee(*stage);
        playBotGame(stage, skillFor(seed), seed, botTimeLimit(*stage), &referee);
        REQUIRE_MESSAGE(referee.fault.empty(), referee.fault, " with seed ", seed);
    }
}

TEST_CASE("n ticks at once equal n single ticks, for a bot and for its replay") {
    for (int seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const StagePtr stage = randomStage(random);
        const Tick ticks = ticksToPlay(*stage);
        Replay replay;
        const Game atOnce = playBotGame(stage, skillFor(seed), seed, ticks, nullptr, &replay);

        Game single(stage, seed);
        Bot bot(skillFor(seed), seed);
        for (Tick tick = 1; tick <= ticks; ++tick)
            bot.play(single, tick);
        REQUIRE_EQ(single.hash(), atOnce.hash());

        Game replayed(stage, replay.seed);
        EventLog log;
        for (Tick tick = 0; tick < ticks;)
            playReplay(replayed, replay, tick = std::min(ticks, tick + random.inRange(1, 90)), &log);
        REQUIRE_EQ(replayed.hash(), atOnce.hash());
    }
}

TEST_CASE("a copy of a game and its bot goes on as the original does") {
    for (int seed = 0; seed < 100; ++seed) {
        Random random(seed);
        Game game(randomStage(random), seed);
        Bot bot(skillFor(seed), seed);
        const Tick ticks = ticksToPlay(game.stage());
        bot.play(game, ticks / 2);
        Game copy = game;
        Bot botCopy = bot;
        bot.play(game, ticks);
        botCopy.play(copy, ticks);
        REQUIRE_EQ(copy.hash(), game.hash());
    }
}

TEST_CASE("no edit of a running game leaves a ball in a brick or off the board") {
    for (int seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Game game(randomStage(random), seed);
        Bot bot(Skill::Expert, seed);
        for (int edit = 0; edit < 10 && !game.over(); ++edit) {
            bot.play(game, game.tick() + random.below(100));
            const StagePtr other = randomStage(random);
            game.restage(makeStage(other->grid, random.chance(0.3) ? other->rules : game.rules()));
            game.grant(powerUps[random.below(powerUpCount)].id);
            for (const Ball& ball : game.state().balls) {
                const Vec2 position = game.ballPosition(ball, game.time());
                REQUIRE_FALSE(overlapsBrick(game.layout(), game.state().field, position));
                REQUIRE_EQ(Box{0, 0, game.layout().width, game.layout().height + 1e-6}.squaredDistanceTo(position), 0);
            }
        }
    }
}

} // namespace brickyard::test
