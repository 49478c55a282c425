#include "core/pack/pack_file.hpp"
#include "tests/core/pieces/referee.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/random_pieces.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <numbers>

namespace brickyard::test {
namespace {

/// Balls at up to 30 times their speed, among pieces at up to 100 times theirs.
StagePtr randomMovingStage(Random& random) {
    Rules rules = presetRules(static_cast<Preset>(random.below(presetNames.size())));
    rules.ballSpeed *= std::array{0.3, 1.0, 1.0, 3.0, 30.0}[random.below(5)];
    rules.ballRadius *= std::array{0.3, 1.0, 1.0, 3.0}[random.below(4)];
    rules.ballMinLean = random.chance(0.2) ? 20 : rules.ballMinLean;
    const double pace = std::array{1.0, 1.0, 0.3, 0.1, 0.01}[random.below(5)];
    return makeStage(randomMovingLevel(random, {rules.boardWidth, rules.boardHeight}, pace), rules);
}

Tick ticksAmongPieces(const Stage& stage) {
    return static_cast<Tick>(std::clamp(800 * stage.layout.ballRadius / stage.rules.ballSpeed, 0.3, 15.0) *
                             ticksPerSecond);
}

int gamesToPlay(int usually) {
    const char* more = std::getenv("BRICKYARD_GAMES"); // NOLINT(concurrency-mt-unsafe)
    return more != nullptr ? std::stoi(more) : usually;
}

} // namespace

TEST_CASE("among any pieces at any speed a ball keeps to the board, and out of bricks unless it slips") {
    int contacts = 0;
    int slips = 0;
    for (int seed = 0; seed < gamesToPlay(500); ++seed) {
        Random random(seed);
        const StagePtr stage = randomMovingStage(random);
        PieceReferee referee(*stage);
        playBotGame(stage, static_cast<Skill>(seed % skillNames.size()), seed, ticksAmongPieces(*stage), &referee);
        REQUIRE_MESSAGE(referee.fault.empty(), referee.fault, " with seed ", seed);
        contacts += referee.contacts;
        slips += referee.slips;
    }
    CHECK(contacts > 3000);
    CHECK(slips > 100);
}

TEST_CASE("with pieces, n ticks at once equal n single ticks, for a bot and for its replay") {
    for (int seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const StagePtr stage = randomMovingStage(random);
        const Tick ticks = 2 * ticksAmongPieces(*stage);
        const auto skill = static_cast<Skill>(seed % skillNames.size());
        Replay replay;
        const Game atOnce = playBotGame(stage, skill, seed, ticks, nullptr, &replay);

        Game single(stage, seed);
        Bot bot(skill, seed);
        for (Tick tick = 1; tick <= ticks; ++tick)
            bot.play(single, tick);
        REQUIRE_EQ(single.hash(), atOnce.hash());

        Game replayed(stage, replay.seed);
        for (Tick tick = 0; tick < ticks;)
            playReplay(replayed, replay, tick = std::min(ticks, tick + random.inRange(1, 90)));
        REQUIRE_EQ(replayed.hash(), atOnce.hash());
    }
}

TEST_CASE("pieces move as the format's formulas say") {
    for (int seed = 0; seed < 500; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Piece piece = randomPiece(random, {640, 480});
        const Track track(piece);
        for (int moment = 0; moment < 20; ++moment) {
            const int copy = random.below(piece.copies);
            const double clock = random.between(0, 40);
            const Course course = track.courseAt(copy, clock);
            REQUIRE(grown(track.bounds().centers, 1e-6).squaredDistanceTo(course.at) == 0);
            REQUIRE(length(course.velocity) <= track.bounds().speed + 1e-6);
            if (const double soon = 1e-6; course.steadyFor > soon) {
                const Course next = track.courseAt(copy, clock + soon);
                REQUIRE(length((next.at - course.at) * (1 / soon) - course.velocity) < 0.01);
                REQUIRE(std::abs((next.turns - course.turns) / soon - course.spin) < 0.001);
            }
            if (const auto placed = centerAndDegrees(piece, copy, clock)) {
                const double angle = placed->second * std::numbers::pi / 180;
                REQUIRE(length(course.at - placed->first) < 1e-6);
                REQUIRE(length(track.poseOf(course).across - Vec2{std::cos(angle), std::sin(angle)}) < 1e-9);
            }
        }
    }
}

TEST_CASE("no motion, however fast, hangs a game") {
    for (const double pace : {1e-3, 1e-4, 1e-6, 1e-12, 1e-300}) {
        for (int seed = 0; seed < 20; ++seed) {
            Random random(seed);
            Level level = randomMovingLevel(random, {320, 480}, pace);
            level.grid.set({0, 0}, Brick{.hp = 99});
            const Game game = playBotGame(makeStage(level, quietRules()), Skill::Perfect, seed, 30 * ticksPerSecond);
            REQUIRE((game.over() || game.tick() == 30 * ticksPerSecond));
        }
    }
}

TEST_CASE("an edit of a running game with pieces leaves it whole") {
    for (int seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Game game(randomMovingStage(random), seed);
        Bot bot(Skill::Expert, seed);
        for (int edit = 0; edit < 6 && !game.over(); ++edit) {
            bot.play(game, game.tick() + random.below(300));
            const int left = game.bricksLeft();
            game.restage(std::make_shared<Stage>(game.stage()));
            REQUIRE(game.bricksLeft() == left);
            const StagePtr other = randomMovingStage(random);
            game.restage(makeStage({.grid = other->grid, .pieces = other->pieces}, game.rules()));
            game.grant(powerUps[random.below(powerUpCount)].id);
            for (const Ball& ball : game.balls())
                REQUIRE(grown(game.layout().board(), 1e-6).squaredDistanceTo(game.ballPosition(ball, game.time())) ==
                        0);
        }
    }
}

TEST_CASE("under 1 contact in 500 is a slip, on the mill and on every shipped pack") {
    std::vector files = {sourcePath("tests/data/mill.json")};
    for (const auto& file : std::filesystem::directory_iterator(sourcePath("levels")))
        files.push_back(file.path());
    for (const std::filesystem::path& file : files) {
        CAPTURE(file);
        const Result<Pack> pack = loadPack(file);
        REQUIRE(pack);
        EventLog log;
        for (int index = 0; index < std::ssize(pack->levels); ++index) {
            const StagePtr stage = makeStage(*pack, index);
            for (int seed = 0; seed < 8 && !stage->pieces.empty(); ++seed)
                playBotGame(stage, static_cast<Skill>(seed % skillNames.size()), seed, botTimeLimit(*stage), &log);
        }
        CHECK(500 * log.count(EventType::Slip) <= log.count(EventType::Brick));
    }
}

} // namespace brickyard::test
