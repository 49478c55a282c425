#include "core/analysis/checks/checks.hpp"
#include "core/analysis/checks/reach/reach.hpp"
#include "core/analysis/findings/analyze.hpp"
#include "core/base/text.hpp"
#include "core/pack/piece_limits.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/random_pieces.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <set>

namespace brickyard::test {
namespace {

/// A board of 320 by 480, the paddle's top at 440, a ball 10 wide, and no drops by chance.
Rules dryRules() {
    Rules rules = presetRules(Preset::Classic);
    rules.dropChance = 0;
    return rules;
}

Level wiredLevel(std::string_view rows, std::string_view pieces = "") {
    return levelOf(fmt::format(R"({{"legend": {}, "rows": [{}], "pieces": [{}]}})", R"({
        "o": {}, "#": {"kind": "steel"}, "s": {"kind": "stone"}, "*": {"kind": "explosive"}, "g": {"kind": "growing"},
        "G": {"goal": true}, "L": {"drop": "laser"}, "P": {"drop": "piercing"},
        "D": {"kind": "steel", "drop": "piercing", "every": 2}, "d": {"drop": "piercing", "every": 2},
        "k": {"kind": "key", "channel": 1}, "K": {"kind": "key", "channel": 2},
        "/": {"kind": "switch", "channel": 1}, "=": {"kind": "gate", "channel": 1}, "H": {"kind": "gate", "channel": 2},
        "-": {"kind": "gate", "channel": 1, "open": true}, "@": {"kind": "portal", "channel": 3}})",
                               rows, pieces));
}

std::vector<Problem> problemsIn(const Level& level, const Rules& rules = dryRules()) {
    return checkLayout(*makeStage(level, rules));
}

/// The codes of its problems, each of whose fixes must remove it.
std::string verdictOn(std::string_view rows, std::string_view pieces = "", const Rules& rules = dryRules()) {
    const Level level = wiredLevel(rows, pieces);
    std::vector<std::string_view> codes;
    for (const Problem& problem : problemsIn(level, rules)) {
        codes.push_back(nameOf(problem.code, problemCodeNames));
        for (const QuickFix& fix : problem.fixes) {
            Level fixed = level;
            fix.applyTo(fixed);
            CAPTURE(fix.label);
            for (const Problem& left : problemsIn(fixed, rules))
                CHECK(left.code != problem.code);
        }
    }
    return fmt::format("{}", fmt::join(codes, " "));
}

std::string fixLabelsOf(const Problem& problem) {
    std::vector<std::string_view> labels;
    labels.reserve(problem.fixes.size());
    for (const QuickFix& fix : problem.fixes)
        labels.push_back(fix.label);
    return fmt::format("{}", fmt::join(labels, ", "));
}

constexpr std::string_view bareRow = R"("........")";
constexpr std::string_view spinning = R"("motion": [{"kind": "spin", "seconds": 5}])";

/// A ring around one brick.
std::string ringAround(std::string_view band, std::string_view keys = R"("angle": 10)") {
    return fmt::format(R"({{"at": [160, 200], "shape": "ring", "radius": 70, "cell": [20, 12], "rows": ["{}"], {}}},
                          {{"at": [160, 200], "cell": [20, 20], "rows": ["o"]}})",
                       band, keys);
}

/// Walls that mostly hold, with a gate or stone here and there.
Brick randomWall(Random& random) {
    const auto channel = static_cast<std::uint8_t>(random.inRange(1, 3));
    if (random.chance(0.8))
        return {.kind = BrickKind::Steel};
    constexpr std::array kinds = {BrickKind::Gate, BrickKind::Gate, BrickKind::Stone, BrickKind::Switch};
    return tidied({.kind = kinds[random.below(kinds.size())], .channel = channel, .open = random.chance(0.1)});
}

/// A moving level with a floor of wall, still pieces of wall, and rings or frames of it around its pieces.
StagePtr randomWalledStage(Random& random) {
    Rules rules = dryRules();
    rules.lives = rules.maxLives = 50;
    rules.ballRadius = random.between(5, 14);
    for (const PowerUp power : {PowerUp::Laser, PowerUp::Piercing, PowerUp::ExplosiveBall})
        rules.dropWeights[power] = random.chance(0.5) ? 50 : 0;
    rules.dropChance = random.chance(0.4) ? 0.5 : 0;
    Level level = randomMovingLevel(random, {rules.boardWidth, rules.boardHeight}, random.chance(0.1) ? 1e-4 : 1);
    if (random.chance(0.4)) {
        const int row = random.below(level.grid.rows());
        for (int column = 0; column < level.grid.columns(); ++column)
            level.grid.set({column, row}, randomWall(random));
    }
    for (int inner = static_cast<int>(level.pieces.size()) - 1; inner >= 0; --inner) {
        if (random.chance(0.4))
            continue;
        Piece wall = {.at = level.pieces[inner].at, .angle = random.between(0, 360), .grid = BrickGrid(9, 9)};
        wall.shape = static_cast<PieceShape>(random.below(pieceShapeNames.size()));
        const double size = random.between(6, 22);
        wall.cell = Vec2{size, size};
        if (wall.shape == PieceShape::Ring) {
            wall.radius = 5 * size;
            wall.cell->y = random.between(1, 20);
            wall.arc = random.chance(0.6) ? 360 : random.between(320, 360);
            wall.grid = BrickGrid(random.inRange(1, 12), 1);
        }
        for (int row = 0; row < wall.grid.rows(); ++row)
            for (int column = 0; column < wall.grid.columns(); ++column)
                if ((row % 8 == 0 || column % 8 == 0) && random.chance(0.99))
                    wall.grid.set({column, row}, randomWall(random));
        if (random.chance(0.2)) {
            wall.motion = {randomMotion(random)};
            wall.whileChannel = random.inRange(1, 3);
        }
        level.pieces.push_back(std::move(wall));
    }
    if (random.chance(0.2))
        level.pieces.clear();
    return makeStage(level, rules);
}

} // namespace

TEST_CASE("checks follow chains of keys, and a key behind its own gate is an error") {
    CHECK(verdictOn(R"("#o#.....", "#=#....k")", "", dryRules()) == "");
    Rules closed = dryRules();
    closed.gridTop = 0;
    CHECK(verdictOn(R"("#o#K#...", "#H#=#..k")", "", closed) == "");
    CHECK(verdictOn(R"("#o#K#...", "#H#=#../")", "", closed) == "");
    CHECK(verdictOn(R"("#k#K#...", "#H#=#..o")", "", closed) == "unreachable dead-gate dead-gate");
    CHECK(verdictOn(R"("#k#.....", "#=#....k")", "", closed) == "unreachable dead-gate");
    CHECK(verdictOn(R"("#o#.....", "#-#..../")", "", closed) == "");

    const auto problems = problemsIn(wiredLevel(R"("#k#.....", "#=#....o")"), closed);
    REQUIRE(problems.size() == 2);
    CHECK(problems[0].cells == std::vector<BrickId>{{1, 0}});
    CHECK(fixLabelsOf(problems[0]) == "Open a Way, Remove Brick");
    CHECK(problems[1].message == "The gate at column 2, row 2 can never open: the key of channel 1 (gold disc) at "
                                 "column 2, row 1 cannot be reached.");
    CHECK(fixLabelsOf(problems[1]) == "Add a Switch, Remove Gate");
}

TEST_CASE("checks know that a shot hits a switch that no ball can") {
    Rules rules = dryRules();
    rules.gridTop = 0;
    rules.ballRadius = 12;
    const auto rows = [](char last) {
        return fmt::format(R"("#/#ooo##########", "#.#===##########", "#.#...########{}#")", last);
    };
    CHECK(verdictOn(rows('o'), "", rules) == "unreachable dead-gate");
    CHECK(verdictOn(rows('L'), "", rules) == "needs-drop");
}

TEST_CASE("checks let a ball into a room by a portal that it can get to") {
    CHECK(verdictOn(R"("#####...", "#o.@#...", "#####..@")") == "");
    CHECK(verdictOn(R"("#####...", "#o.@#...", "#####..o")") == "unreachable lone-portal");
    CHECK(verdictOn(R"("########", "#o.@#@.#", "########")") == "unreachable");
    CHECK(verdictOn(R"("#####...", "#o..#...", "#####..@")", R"({"at": [120, 83], "rows": ["@"]})") == "");
    CHECK(verdictOn(R"("@.......")", ringAround("########") + R"(, {"at": [160, 235], "rows": ["@"]})") == "");
}

TEST_CASE("checks ask only that goals can be reached, where there are any") {
    CHECK(verdictOn(R"("###.....", "#o#.....", "###....G")") == "");
    CHECK(verdictOn(R"("###.....", "#L#.....", "###....G")") == "dead-drop");
    const auto problems = problemsIn(wiredLevel(R"("######..", "#G##o#..", "######.o")"));
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].message == "1 goal cannot be reached, so the level cannot be cleared.");
    CHECK(fixLabelsOf(problems[0]) == "Open a Way");
}

TEST_CASE("checks take a piece for a wall only while it can never move") {
    CHECK(verdictOn(bareRow, ringAround("########")) == "unreachable");
    CHECK(verdictOn(bareRow, ringAround("#######.")) == "");
    CHECK(verdictOn(bareRow, ringAround("########", R"("arc": 356)")) == "unreachable");
    CHECK(verdictOn(bareRow, ringAround("########", R"("arc": 348)")) == "");
    CHECK(verdictOn(bareRow, ringAround("########", spinning)) == "");
    CHECK(verdictOn(bareRow, ringAround("#######=")) == "unreachable dead-gate");
    CHECK(verdictOn(R"("k.......")", ringAround("#######=")) == "");
    const std::string driven = ringAround("########", fmt::format(R"("while": 1, {})", spinning));
    CHECK(verdictOn(bareRow, driven) == "unreachable stalled-piece");
    CHECK(verdictOn(R"("/.......")", driven) == "");

    const auto problems = problemsIn(wiredLevel(bareRow, ringAround("########")));
    CHECK(problems.at(0).cells == std::vector<BrickId>{{0, 0, 2}});
    CHECK(fixLabelsOf(problems[0]) == "Open a Way");
    CHECK(problems[0].fixes.at(0).changes.size() <= 2);
}

TEST_CASE("checks follow shots, piercing balls and blasts into pieces") {
    CHECK(verdictOn(R"("L.......")", ringAround("########")) == "unreachable");
    CHECK(verdictOn(R"("L.......")", ringAround("########", R"("arc": 356, "angle": 182)")) == "needs-drop");
    CHECK(verdictOn(R"("P.......")", ringAround("#######s")) == "needs-drop");
    const auto withBomb = [](int y) {
        return fmt::format(R"({}, {{"at": [160, {}], "cell": [70, 10], "rows": ["*"]}})", ringAround("########"), y);
    };
    CHECK(verdictOn(bareRow, withBomb(279)) == "");
    CHECK(verdictOn(bareRow, withBomb(281)) == "unreachable");
}

TEST_CASE("checks count a drop that falls again and again") {
    CHECK(verdictOn(R"("###.....", "#o#.....", "#s#....D")") == "");
    CHECK(verdictOn(R"("######..", "#o##d#..", "#s####..")") == "unreachable needs-drop");
    CHECK(verdictOn(R"("###.....", "#o#.....", "#s#....o")", R"({"at": [-90, 99], "rows": ["D"]})") ==
          "unreachable dead-drop");
}

TEST_CASE("checks follow a moving brick along its track") {
    const auto orbiting = [](int x, int radius) {
        return fmt::format(R"({{"at": [{}, 200], "cell": [10, 10], "rows": ["o"],
                               "motion": [{{"kind": "orbit", "radius": [{}, {}], "seconds": 4, "phase": 0.5}}]}})",
                           x, radius, radius);
    };
    CHECK(verdictOn(R"("o.......")", orbiting(-60, 50)) == "unreachable");
    CHECK(verdictOn(R"("o.......")", orbiting(-60, 57)) == "");
    const std::string cage =
        R"({"at": [160, 200], "shape": "ring", "radius": 70, "cell": [20, 12], "rows": ["####"]},)";
    CHECK(verdictOn(R"("o.......")", cage + orbiting(160, 50)) == "unreachable");
    CHECK(verdictOn(R"("o.......")", cage + orbiting(160, 66)) == "");
    CHECK(problemsIn(wiredLevel(bareRow, orbiting(-60, 50))).at(0).message ==
          "1 brick cannot be reached, so the level cannot be cleared. Piece 1 never comes onto the board.");
}

TEST_CASE("checks name a piece that is too fast to be hit") {
    const auto blur = [](char symbol) {
        return fmt::format(
            R"({{"at": [160, 200], "rows": ["{}###"], "motion": [{{"kind": "spin", "seconds": 1e-4}}]}})", symbol);
    };
    CHECK(verdictOn(R"("o.......")", blur('#')) == "too-fast");
    CHECK(verdictOn(R"("o.......")", blur('o')) == "unreachable too-fast");
}

TEST_CASE("checks name loose wiring") {
    const auto only = [](std::string_view rows, std::string_view pieces = "") {
        const auto problems = problemsIn(wiredLevel(rows, pieces));
        REQUIRE(problems.size() == 1);
        CHECK(problems[0].severity() == Severity::Warning);
        return fmt::format("{} {} {}", verdictOn(rows, pieces), problems[0].message, fixLabelsOf(problems[0]));
    };
    CHECK(only(R"("o@......")") ==
          "lone-portal The portal at column 2, row 1 leads nowhere: it is the only one of channel 3 "
          "(pink square). Add a Partner, Remove Portal");
    CHECK(only(R"("o==.....")") == "dead-gate The 2 gates can never open: channel 1 (gold disc) has no key or switch. "
                                   "Add a Key, Remove Gates");
    CHECK(only(R"("o//.....")") == "works-nothing The 2 switches work nothing: channel 1 (gold disc) has no gate, and "
                                   "moves no piece. Turn into Steel");
    CHECK(only(bareRow, R"({"name": "Lock", "at": [99, 99], "rows": ["K"]})") ==
          "works-nothing The key at column 1, row 1 in piece 1 \"Lock\" works nothing: channel 2 (sky triangle) has no "
          "gate, "
          "and moves no piece. Turn into Normal Bricks");
    CHECK(only(bareRow, fmt::format(R"({{"at": [99, 99], "rows": ["o"], "while": 2, {}}})", spinning)) ==
          "stalled-piece Piece 1 can never move: channel 2 (sky triangle) has no key or switch. Add a Key, Let It "
          "Always Move");
}

TEST_CASE("checks find a piece in the paddle's way by its true shape and track") {
    const auto liftOf = [](std::string_view keys) {
        const Level level = wiredLevel(R"("o.......")", fmt::format("{{{}}}", keys));
        for (const Problem& problem : problemsIn(level))
            if (problem.code == ProblemCode::InPaddlesWay && problem.severity() == Severity::Error)
                return level.pieces[0].at.y - problem.fixes.at(0).pieces.at(0).piece.at.y;
        return 0.0;
    };
    CHECK(liftOf(R"("at": [160, 420], "cell": [20, 20], "rows": ["#"])") == 0);
    CHECK(liftOf(R"("at": [160, 423], "cell": [20, 20], "rows": ["#"])") == 3);
    CHECK(liftOf(R"("at": [160, 420], "cell": [20, 20], "rows": ["#"], "angle": 45)") == 5);
    CHECK(liftOf(R"("at": [160, 420], "cell": [20, 20], "rows": ["#"], "angle": 45, "shape": "round")") == 0);
    CHECK(liftOf(R"("at": [160, 430], "cell": [20, 20], "rows": ["#", "@"])") == 0);
    CHECK(liftOf(R"("at": [160, 430], "cell": [20, 20], "rows": ["g", "."])") == 20);
    CHECK(liftOf(R"("at": [160, 400], "shape": "ring", "radius": 50, "arc": 90, "rows": ["##"])") == 0);

    const std::string bar = R"("at": [160, 400], "cell": [30, 80], "angle": 90, "rows": ["#"], )";
    CHECK(liftOf(bar + std::string(spinning)) == 13);
    CHECK(liftOf(bar + R"("while": 1, )" + std::string(spinning)) == 0);
    CHECK(liftOf(bar + R"("motion": [{"kind": "swing", "degrees": 20, "seconds": 3}])") == 0);
    // It goes down only where it is off the board, and the two orbits always cancel.
    CHECK(liftOf(bar + R"("motion": [{"kind": "path", "points": [[0, 0], [300, 0], [300, 99]], "seconds": 3}])") == 0);
    CHECK(liftOf(bar + R"("motion": [{"kind": "orbit", "radius": [0, 50], "seconds": 3},
                                     {"kind": "orbit", "radius": [0, 50], "seconds": 3, "phase": 0.5}])") == 0);
    CHECK(liftOf(bar + R"("motion": [{"kind": "orbit", "radius": [0, 9.9], "seconds": 3},
                                     {"kind": "orbit", "radius": [0, 9.9], "seconds": 3.7}])") == 5);
}

TEST_CASE("checks' fixes remove their problems from random moving levels") {
    Random random(21);
    std::set<std::string> labels;
    for (int round = 0; round < 60; ++round) {
        const StagePtr stage = randomWalledStage(random);
        for (const Problem& problem : checkLayout(*stage)) {
            for (const QuickFix& fix : problem.fixes) {
                CAPTURE(round);
                CAPTURE(problem.message);
                CAPTURE(fix.label);
                labels.insert(fix.label);
                Level level{.grid = stage->grid, .pieces = stage->pieces};
                fix.applyTo(level);
                CHECK(checkPieces({}, level).has_value());
                for (const Problem& left : problemsIn(level, stage->rules))
                    CHECK((left.code != problem.code ||
                           std::find_first_of(left.cells.begin(), left.cells.end(), problem.cells.begin(),
                                              problem.cells.end()) == left.cells.end()));
            }
        }
    }
    CHECK(labels.size() >= 14);
}

TEST_CASE("checks rule out nothing that a bot does in random moving levels") {
    struct Referee : Listener {
        const Stage& stage;
        Reach reach;
        bool helped = false;
        int breaks = 0;
        int wrong = 0;

        explicit Referee(const Stage& played) : stage(played), reach(findReach(played)) {}

        void onEvent(const Event& event) override {
            helped |= event.type == EventType::Catch;
            if (event.type == EventType::Channel)
                wrong += reach.on[event.channel - 1] ? 0 : 1;
            if (event.type == EventType::Break && stage.gridOf(event.cell.grid).contains(event.cell)) {
                ++breaks;
                wrong += (helped ? reach.breaks : reach.breaksUnaided)[stage.slotOf(event.cell)] == 0 ? 1 : 0;
            }
        }
    };
    Random random(8);
    int sealedLevels = 0;
    int breaks = 0;
    for (int round = 0; round < 200; ++round) {
        const StagePtr stage = randomWalledStage(random);
        Referee referee(*stage);
        if (strandedBricks(*stage, referee.reach.breaksUnaided).empty())
            continue;
        ++sealedLevels;
        for (const Skill skill : {Skill::Casual, Skill::Expert}) {
            referee.helped = false;
            playBotGame(stage, skill, round, 150 * ticksPerSecond, &referee);
        }
        CAPTURE(round);
        CHECK(referee.wrong == 0);
        breaks += referee.breaks;
    }
    CHECK(sealedLevels > 60);
    CHECK(breaks > 500);
}

} // namespace brickyard::test
