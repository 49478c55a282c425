#include "core/analysis/checks/checks.hpp"
#include "core/analysis/findings/analyze.hpp"
#include "core/analysis/proofs/proof.hpp"
#include "core/generate/endless.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_file.hpp"
#include "core/pack/pack_json.hpp"
#include "core/platform/files.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/slip_counter.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>
#include <span>

using namespace brickyard;

namespace {

Pack shipped(const std::string& name) {
    Result<Pack> pack = loadPack(test::sourcePath("levels/" + name + ".json"));
    if (!pack)
        FAIL(pack.error().message);
    return *pack;
}

std::vector<std::string> shippedNames() {
    std::vector<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(test::sourcePath("levels")))
        names.push_back(file.path().stem().string());
    REQUIRE(names.size() >= 7);
    return names;
}

std::vector<Findings> findingsOf(const Pack& pack) {
    std::vector<Findings> findings;
    findings.reserve(pack.levels.size());
    for (int index = 0; index < static_cast<int>(pack.levels.size()); ++index)
        findings.push_back(*analyze(makeStage(pack, index), {.games = 300}));
    return findings;
}

void checkRises(const Pack& pack, const std::vector<Findings>& findings, double points) {
    const auto rating = [&](std::size_t index) { return findings[index].difficulty; };
    for (std::size_t index = 1; index < findings.size(); ++index) {
        INFO("level ", index + 1, ", ", pack.levels[index].name);
        // Neighbours may be closer than these games can tell apart.
        CHECK(rating(index).high > rating(index - 1).low);
        CHECK((index < 3 || rating(index).value > rating(index - 3).value));
    }
    CHECK(findings.back().difficulty.value - findings.front().difficulty.value > points);
}

std::vector<Brick> bricksInPieces(const Level& level) {
    std::vector<Brick> bricks;
    for (const Piece& piece : level.pieces)
        for (int row = 0; row < piece.grid.rows(); ++row)
            for (int column = 0; column < piece.grid.columns(); ++column)
                if (const auto brick = piece.grid.at({column, row}))
                    bricks.push_back(*brick);
    return bricks;
}

constexpr std::size_t bosses = 2;

} // namespace

TEST_CASE("every shipped pack is canonical, credited and has an id of its own") {
    std::set<std::string> ids;
    for (const std::string& name : shippedNames()) {
        CAPTURE(name);
        const Pack pack = shipped(name);
        CHECK(formatPack(pack) == *readFile(test::sourcePath("levels/" + name + ".json"), limits::fileBytes));
        CHECK(pack.author == "Brickyard");
        CHECK_FALSE(pack.title.empty());
        CHECK_FALSE(pack.id.empty());
        CHECK(ids.insert(pack.id).second);
    }
}

TEST_CASE("every shipped level has no problems, and a bot clears it") {
    for (const std::string& name : shippedNames()) {
        const Pack pack = shipped(name);
        for (const Problem& problem : checkPack(pack))
            FAIL_CHECK(name, ", level ", problem.level + 1, ": ", problem.message);
        for (int index = 0; index < static_cast<int>(pack.levels.size()); ++index) {
            INFO(name, ", level ", index + 1);
            const StagePtr stage = makeStage(pack, index);
            CHECK(playBotGame(stage, Skill::Perfect, 1, botTimeLimit(*stage)).outcome() == Outcome::Cleared);
        }
    }
}

TEST_CASE("every shipped level carries a proof that holds; ./run proofs renews them") {
    for (const std::string& name : shippedNames()) {
        const Pack pack = shipped(name);
        for (int index = 0; index < static_cast<int>(pack.levels.size()); ++index) {
            INFO(name, ", level ", index + 1);
            REQUIRE(pack.levels[index].proof);
            CHECK(verifyProof(*pack.levels[index].proof, makeStage(pack, index)));
        }
    }
}

TEST_CASE("classic has three designed levels, then the curve from level 4") {
    const Pack pack = shipped("classic");
    CHECK(pack.levels.size() == 3);
    CHECK(levelAt(pack, 3).generator->level == 4);
    CHECK(levelAt(pack, 3).grid.columns() == 9);
}

TEST_CASE("each level of arcade adds a row") {
    const Pack pack = shipped("arcade");
    const BrickGrid& first = pack.levels[0].grid;
    for (int index = 1; index < 20; ++index)
        CHECK(levelAt(pack, index).grid.brickCount() == (first.rows() + index) * first.columns());
}

TEST_CASE("mini is one wall of 3 by 8 that the casual bot clears in 1 to 2 minutes") {
    const Pack pack = shipped("mini");
    CHECK_FALSE(hasLevelAt(pack, 1));
    const BrickGrid& grid = pack.levels[0].grid;
    REQUIRE(grid.columns() == 8);
    REQUIRE(grid.rows() == 3);
    REQUIRE(grid.totalHp() == 24);
    constexpr std::array<std::uint32_t, 3> colors = {0xef4444, 0xf59e0b, 0x10b981};
    for (int index = 0; index < 24; ++index)
        CHECK(grid.at({index % 8, index / 8})->color == Color::hex(colors[index / 8]));
    const double seconds = analyze(makeStage(pack, 0))->clearSeconds->p50;
    CHECK(seconds >= 60);
    CHECK(seconds <= 120);
}

TEST_CASE("streak is walls of 4 by 8 without end") {
    const Pack pack = shipped("streak");
    for (int index = 0; index < 10; ++index) {
        const BrickGrid grid = levelAt(pack, index).grid;
        CHECK(grid.rows() == 4);
        CHECK(grid.columns() == 8);
        CHECK(grid.totalHp() == 32);
    }
}

TEST_CASE("neon goes in five levels from a plain wall to a full grid of two-hit armour") {
    const Pack pack = shipped("neon");
    REQUIRE(pack.levels.size() == 5);
    CHECK_FALSE(hasLevelAt(pack, 5));
    const BrickGrid& first = pack.levels.front().grid;
    const BrickGrid& last = pack.levels.back().grid;
    CHECK(first.totalHp() == first.columns() * first.rows());
    CHECK(last.brickCount() == last.columns() * last.rows());
    CHECK(last.totalHp() == 2 * last.brickCount());
}

TEST_CASE("the showcase has at least 20 levels, and their ratings rise") {
    const Pack pack = shipped("showcase");
    REQUIRE(pack.levels.size() >= 20);
    checkRises(pack, findingsOf(pack), 30);
}

TEST_CASE("clockwork has at least 20 levels, which rise evenly and take the casual bot a few minutes at most") {
    const Pack pack = shipped("clockwork");
    REQUIRE(pack.levels.size() >= 20);
    const std::vector<Findings> findings = findingsOf(pack);
    checkRises(pack, findings, 25);
    for (std::size_t index = 0; index < findings.size(); ++index) {
        INFO("level ", index + 1, ", ", pack.levels[index].name);
        // A spike on the editor's curve needs a step of more than 12 points.
        CHECK((index < 1 || findings[index].difficulty.value - findings[index - 1].difficulty.value < 12));
        REQUIRE(findings[index].clearSeconds);
        CHECK(findings[index].clearSeconds->p50 > 45);
        CHECK(findings[index].clearSeconds->p50 < (index + bosses < findings.size() ? 180 : 240));
    }
}

TEST_CASE("clockwork uses every shape, motion and kind of wiring, and each level says what it teaches") {
    std::set<PieceShape> shapes;
    std::set<MotionKind> motions;
    std::set<PathEnd> ends;
    std::set<BrickKind> kinds;
    bool driven = false;
    const Pack pack = shipped("clockwork");
    for (const Level& level : pack.levels) {
        CAPTURE(level.name);
        CHECK_FALSE(level.notes.empty());
        CHECK_FALSE(level.pieces.empty());
        for (const Piece& piece : level.pieces) {
            shapes.insert(piece.shape);
            driven = driven || piece.whileChannel != 0;
            for (const Motion& motion : piece.motion) {
                motions.insert(motion.kind);
                if (motion.kind == MotionKind::Path)
                    ends.insert(motion.end);
            }
        }
        for (const Brick& brick : bricksInPieces(level))
            kinds.insert(brick.kind);
    }
    CHECK(shapes.size() == pieceShapeNames.size());
    CHECK(motions.size() == motionKindNames.size());
    CHECK(ends.size() == pathEndNames.size());
    CHECK(driven);
    for (const BrickKind kind : {BrickKind::Switch, BrickKind::Key, BrickKind::Gate, BrickKind::Portal})
        CHECK(kinds.contains(kind));
}

TEST_CASE("clockwork ends in two bosses, with tough goals that fire and keys that drop their shields") {
    const Pack pack = shipped("clockwork");
    for (const Level& level : std::span(pack.levels).last(bosses)) {
        CAPTURE(level.name);
        const std::vector<Brick> bricks = bricksInPieces(level);
        const auto count = [&](const auto& wanted) { return std::count_if(bricks.begin(), bricks.end(), wanted); };
        CHECK(count([](const Brick& brick) { return brick.goal && brick.every > 0; }) >= 2);
        CHECK(count([](const Brick& brick) { return brick.goal && brick.hp >= 6; }) >= 1);
        CHECK(count([](const Brick& brick) { return brick.kind == BrickKind::Key; }) >= 2);
        CHECK(count([](const Brick& brick) { return brick.kind == BrickKind::Gate; }) >= 2);
    }
}

TEST_CASE("under 1 contact in 500 is a slip, on each level of clockwork") {
    const Pack pack = shipped("clockwork");
    for (int index = 0; index < static_cast<int>(pack.levels.size()); ++index) {
        INFO("level ", index + 1, ", ", pack.levels[index].name);
        const StagePtr stage = makeStage(pack, index);
        test::SlipCounter counter;
        for (const Skill skill : {Skill::Novice, Skill::Casual, Skill::Expert, Skill::Perfect})
            for (int seed = 0; seed < 10; ++seed)
                playBotGame(stage, skill, seed, botTimeLimit(*stage), &counter);
        CHECK(counter.slips * 500 < counter.contacts);
    }
}
