#include "core/analysis/findings/analyze.hpp"
#include "core/analysis/findings/study.hpp"
#include "core/jobs/scheduler.hpp"
#include "tests/support/grids.hpp"

#include <doctest/doctest.h>

#include <atomic>
#include <numeric>
#include <thread>

namespace brickyard::test {
namespace {

StagePtr wallOf(int rows, char brick, const Rules& rules = presetRules(Preset::Classic)) {
    return makeStage(gridOf(std::vector(rows, std::string(9, brick))), rules);
}

double ratingOf(const StagePtr& stage, Skill skill = Skill::Casual, std::uint64_t seed = 1) {
    return analyze(stage, {.skill = skill, .games = 300, .seed = seed})->difficulty.value;
}

Study::Results playWithThreads(const StagePtr& stage, const StudyPlan& plan, int threadCount) {
    Scheduler scheduler({}, threadCount - 1);
    Running<Study> study = scheduler.start(Study(stage, plan));
    study.help();
    return study.finished()->results();
}

} // namespace

TEST_CASE("findings depend on the seed and never on the threads") {
    const StagePtr stage = wallOf(4, '1');
    const Findings alone = *analyze(stage, {.games = 203, .threads = 1});
    CHECK(alone.games == 203);
    CHECK(alone.cleared + alone.lost + alone.timedOut == 203);
    CHECK(*analyze(stage, {.games = 203, .threads = 2}) == alone);
    CHECK(*analyze(stage, {.games = 203, .seed = 2}) != alone);
}

TEST_CASE("a study that runs out of budget counts the same games and maps on any number of threads") {
    const StudyPlan plan{.maps = true, .eventBudget = 30'000};
    const Study::Results alone = playWithThreads(wallOf(4, '1'), plan, 1);
    const Study::Results together = playWithThreads(wallOf(4, '1'), plan, 7);
    CHECK(alone.complete);
    CHECK(alone.games.size() < 1000);
    CHECK(together.games == alone.games);
    CHECK(together.maps == alone.maps);
}

TEST_CASE("a summary's seed plays that very game again") {
    const StagePtr stage = wallOf(3, '2');
    for (const GameSummary& summary : playWithThreads(stage, {.games = 30}, 1).games) {
        const Game game = playBotGame(stage, Skill::Casual, summary.seed, botTimeLimit(*stage));
        CHECK(game.outcome() == summary.outcome);
        CHECK(game.time() == summary.seconds);
        CHECK(game.state().livesLost == summary.livesLost);
    }
}

TEST_CASE("games that time out count as such") {
    const StagePtr stage = wallOf(4, '1');
    const Findings findings = *analyze(stage, {.skill = Skill::Perfect, .games = 20, .timeLimit = 5 * ticksPerSecond});
    CHECK(findings.timedOut == 20);
    CHECK(findings.simulatedSeconds == doctest::Approx(100));
    CHECK_FALSE(findings.clearSeconds);
    CHECK(findings.clearedShare.value == 0);
    CHECK(findings.clearedShare.high == doctest::Approx(0.1611).epsilon(0.001));
    CHECK(findings.difficulty.value > 80);
}

TEST_CASE("a level that is easy but for one sealed brick is rated near the top") {
    CHECK(ratingOf(makeStage(gridOf({"111###111", "111#1#111", "111###111"}), presetRules(Preset::Classic))) > 80);
}

TEST_CASE("better bots clear more") {
    int before = -1;
    for (const Skill skill : {Skill::Novice, Skill::Casual, Skill::Expert, Skill::Perfect}) {
        Rules rules = presetRules(Preset::Classic);
        rules.ballSpeed = 420;
        const int cleared = analyze(wallOf(5, '2', rules), {.skill = skill, .games = 300})->cleared;
        CHECK(cleared > before);
        before = cleared;
    }
}

TEST_CASE("more hit points, more speed or a narrower paddle each raise the rating") {
    for (const Skill skill : {Skill::Novice, Skill::Casual, Skill::Expert}) {
        CAPTURE(skillNames[static_cast<int>(skill)]);
        const auto rises = [&](std::initializer_list<double> values, const auto& stageWith) {
            double before = 0;
            for (const double value : values) {
                CAPTURE(value);
                const double rating = ratingOf(stageWith(value), skill);
                CHECK(rating > before);
                CHECK(rating < 100);
                before = rating;
            }
        };
        const auto withRule = [](double Rules::*rule) {
            return [rule](double value) {
                Rules rules = presetRules(Preset::Classic);
                rules.*rule = value;
                return wallOf(4, '1', rules);
            };
        };
        rises({1, 2, 4, 9}, [](double hp) { return wallOf(4, static_cast<char>('0' + hp)); });
        rises({150, 220, 300, 420}, withRule(&Rules::ballSpeed));
        rises({110, 80, 56, 40, 28}, withRule(&Rules::paddleWidth));
    }
}

TEST_CASE("the rating is steady from seed to seed, and its stated range holds it") {
    const StagePtr stage = wallOf(5, '2');
    const double truth = analyze(stage, {.games = 4000, .seed = 99})->difficulty.value;
    int inside = 0;
    for (int seed = 0; seed < 20; ++seed) {
        const Estimate rating = analyze(stage, {.games = 200, .seed = static_cast<std::uint64_t>(seed)})->difficulty;
        CHECK(std::abs(rating.value - truth) < 4);
        inside += rating.low <= truth && truth <= rating.high;
    }
    CHECK(inside >= 16);
}

TEST_CASE("an analysis stops in the middle of a game that would take minutes") {
    Rules rules = presetRules(Preset::Classic);
    rules.ballSpeed = rules.ballMaxSpeed = 25'000;
    BrickGrid grid(256, 256);
    std::fill(grid.cells().begin(), grid.cells().end(), grid.sortOf({.hp = 99}));
    StopSignal source;
    std::atomic<bool> started = false;
    const std::jthread stopper([&] {
        started.wait(false);
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        source.request();
    });
    const StagePtr stage = makeStage(grid, rules);
    started = true;
    started.notify_one();
    CHECK_FALSE(analyze(stage, {.skill = Skill::Perfect, .games = 1'000'000, .stop = source}));
}

TEST_CASE("the maps show the sheltered brick falling last, and no ball inside steel") {
    const StagePtr stage =
        makeStage(gridOf({"...#1#...", "...###...", "111###111", "111111111"}), presetRules(Preset::Classic));
    const PlayMaps maps = playWithThreads(stage, {.skill = Skill::Expert, .games = 200, .maps = true}, 2).maps;
    const auto sheltered = maps.bricks[stage->grid.indexOf({4, 0})];
    const auto exposed = maps.bricks[stage->grid.indexOf({1, 3})];
    CHECK(maps.games == 200);
    CHECK(sheltered.leftLast > 2 * exposed.leftLast);
    CHECK(sheltered.secondsSum / sheltered.falls > exposed.secondsSum / exposed.falls);

    const auto visitsAt = [&](Vec2 point) {
        return maps.ballVisits[static_cast<int>(point.y / maps.patchSize) * maps.patchColumns +
                               static_cast<int>(point.x / maps.patchSize)];
    };
    CHECK(visitsAt(stage->layout.cellBox({4, 2}).center()) == 0);
    CHECK(visitsAt({160, 300}) > 0);
}

TEST_CASE("the histogram holds every cleared game, and each bin's example lies in it") {
    const auto games = playWithThreads(wallOf(3, '1'), {.games = 400}, 2).games;
    const ClearHistogram histogram = histogramOf(games, 20);
    REQUIRE(histogram.bins.size() >= 5);
    CHECK(histogram.bins.size() <= 20);
    int total = 0;
    for (int bin = 0; bin < std::ssize(histogram.bins); ++bin) {
        total += histogram.bins[bin].games;
        const double place = (histogram.bins[bin].example.seconds - histogram.startSeconds) / histogram.binSeconds;
        if (histogram.bins[bin].games > 0)
            CHECK(std::min<int>(place, histogram.bins.size() - 1) == bin);
    }
    CHECK(total == summarize(*wallOf(3, '1'), games).cleared);
}

TEST_CASE("times and shares read as people write them") {
    CHECK(clockTime(59.6) == "1:00");
    CHECK(clockTime(3725) == "1:02:05");
    CHECK(percentOf(1, 1000) == "1%");
    CHECK(percentOf(999, 1000) == "99%");
    CHECK(percentOf(1000, 1000) == "100%");
}

} // namespace brickyard::test
