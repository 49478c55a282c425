#include "core/analysis/bots/bot.hpp"
#include "runtime/play/feedback.hpp"
#include "tests/support/grids.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>

namespace brickyard::test {
namespace {

int countOf(const Effects& effects, Spark::Kind kind) {
    return static_cast<int>(std::count_if(effects.sparks().begin(), effects.sparks().end(),
                                          [&](const Spark& spark) { return spark.kind == kind; }));
}

} // namespace

TEST_CASE("the ball flashes by what it touched, and fades") {
    const Game game(makeStage(packOf({"2"}), 0), 1);
    const int ball = game.state().balls.front().id;
    for (const auto& touch : {std::pair{EventType::Brick, 1.0}, {EventType::Paddle, 0.7}, {EventType::Wall, 0.5}}) {
        Effects effects;
        effects.onEvent({.type = touch.first, .ball = ball, .hp = 1});
        effects.update(game, lookOf(Theme::Flat), 0.01);
        CHECK(effects.traceOf(ball)->flash == touch.second);
        effects.update(game, lookOf(Theme::Flat), 1);
        CHECK(effects.traceOf(ball)->flash == 0);
    }
}

TEST_CASE("a neon brick shatters into a dozen pieces under a rising score, but not with reduced motion") {
    for (const bool reduced : {false, true}) {
        Game game(makeStage(packOf({"111"}, Preset::Neon), 0), 1);
        Bot bot(Skill::Perfect, 1);
        Effects effects;
        effects.setReducedMotion(reduced);
        while (game.state().bricksBroken == 0) {
            bot.play(game, game.tick() + 2, &effects);
            effects.update(game, lookOf(Theme::Neon), 1.0 / 60);
        }
        CHECK(countOf(effects, Spark::Kind::Particle) == (reduced ? 0 : 12));
        CHECK(countOf(effects, Spark::Kind::Figure) == 1);
        effects.update(game, lookOf(Theme::Neon), 1);
        CHECK_FALSE(effects.busy());
    }
}

TEST_CASE("scores that would cover each other are added up") {
    const Game game(makeStage(packOf({"2"}), 0), 1);
    Effects effects;
    for (const double x : {100, 104, 108, 200})
        effects.onEvent({.type = EventType::Score, .position = {x, 100}, .points = 400});
    effects.update(game, lookOf(Theme::Flat), 0);
    REQUIRE(effects.sparks().size() == 2);
    CHECK(effects.sparks()[0].text == "+1,200");
    CHECK(effects.sparks()[1].text == "+400");
}

TEST_CASE("a field of explosives makes a bounded number of sparks") {
    Game game(makeStage(packOf(std::vector(100, std::string(100, '*'))), 0), 1);
    Bot bot(Skill::Perfect, 1);
    Effects effects;
    std::size_t most = 0;
    while (!game.over()) {
        bot.play(game, game.tick() + 12, &effects);
        effects.update(game, lookOf(Theme::Neon), 0.1);
        most = std::max(most, effects.sparks().size());
    }
    CHECK(most > 100);
    CHECK(most < 1'000);
}

TEST_CASE("pitch rises along a combo and starts again at the paddle") {
    Melody melody;
    const auto nextPitch = [&] { return melody.noteFor({.type = EventType::Break})->pitch; };
    const double first = nextPitch();
    double before = first;
    for (int brick = 0; brick < 8; ++brick) {
        melody.noteFor({.type = EventType::Wall});
        const double pitch = nextPitch();
        CHECK(pitch > before);
        before = pitch;
    }
    melody.noteFor({.type = EventType::Paddle});
    CHECK(nextPitch() == first);
}

TEST_CASE("every tone is short and audible, and neither clips nor clicks") {
    for (int tone = 0; tone < toneCount; ++tone) {
        CAPTURE(tone);
        const std::vector<std::int16_t> samples = synthesize(static_cast<Tone>(tone));
        const int peak = *std::max_element(samples.begin(), samples.end());
        CHECK(samples.size() < sampleRate * 1.5);
        CHECK(peak > 2'500);
        CHECK(peak < 30'000);
        CHECK(samples.front() == 0);
        CHECK(std::abs(samples.back()) < 10);
    }
}

} // namespace brickyard::test
