#include "core/analysis/bots/bot.hpp"
#include "core/analysis/checks/checks.hpp"
#include "core/analysis/checks/find_proof.hpp"
#include "core/analysis/proofs/proof.hpp"
#include "core/analysis/proofs/replay_text.hpp"
#include "core/export/export_pack.hpp"
#include "core/import/open.hpp"
#include "core/pack/pack_file.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/lbreakout_sets.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

#include <limits>

namespace brickyard::test {
namespace {

Pack soundBrokenSound() {
    Pack pack = packOf({"111111111"});
    pack.levels.push_back({.grid = gridOf({"...###...", "...#1#...", "...###..."})});
    pack.levels.push_back({.name = "Last", .grid = gridOf({".1.2.1.2."})});
    return pack;
}

} // namespace

TEST_CASE("a replay survives its text") {
    using Limits = std::numeric_limits<std::int32_t>;
    const Replay extreme{~std::uint64_t{0},
                         {{0, {Limits::min(), 0, true}},
                          {0, {Limits::max(), Input::maxSpeed, false}},
                          {maxReplayTicks, {0, Input::maxSpeed, true}}}};
    CHECK(decodeReplay(encodeReplay(extreme)) == extreme);

    Replay played;
    playBotGame(makeStage(packOf({"121212121"}), 0), Skill::Casual, 7, maxReplayTicks, nullptr, &played);
    CHECK(decodeReplay(encodeReplay(played)) == played);
    CHECK(encodeReplay(played).size() < 8 * played.inputs.size());
}

TEST_CASE("a damaged replay is refused or plays within its limits") {
    CHECK_FALSE(decodeReplay(""));
    CHECK_FALSE(decodeReplay("not base64!"));
    CHECK_FALSE(decodeReplay(encodeReplay({1, {{maxReplayTicks + 1, {}}}})));
    CHECK_FALSE(decodeReplay(encodeReplay({1, {{0, {0, -1}}}})));
    CHECK_FALSE(decodeReplay(encodeReplay({1, std::vector<InputChange>(maxReplayInputs + 1)})));

    const StagePtr stage = makeStage(packOf({"1.1.1.1.1"}), 0);
    const Proof proof = *findProof(stage);
    Random random(3);
    int stale = 0;
    for (int round = 0; round < 300; ++round) {
        Proof damaged = proof;
        const int place = random.below(static_cast<int>(damaged.replay.size()));
        damaged.replay[place] = "AZaz09-_"[random.below(8)];
        stale += !verifyProof(damaged, stage);
    }
    CHECK(stale > 50);
}

TEST_CASE("a proof holds for its own level and rules, whatever the colours") {
    Pack pack = packOf({"111#111", ".2...2."});
    pack.levels[0].proof = findProof(makeStage(pack, 0));
    REQUIRE(pack.levels[0].proof);
    CHECK(pack.levels[0].proof == findProof(makeStage(pack, 0)));
    pack.levels[0].grid.set({0, 0}, Brick{.color = Color::hex(0x123456)});
    CHECK(checkPack(pack).empty());

    SUBCASE("another brick") {
        pack.levels[0].grid.set({0, 1}, Brick{});
    }
    SUBCASE("another rule") {
        pack.rules.set("paddle.width", 60);
    }
    SUBCASE("another place, and so another speed") {
        pack.levels.insert(pack.levels.begin(), {.grid = gridOf({"111"})});
    }
    SUBCASE("a replay that does not clear it") {
        pack.levels[0].proof->replay = encodeReplay({});
    }
    SUBCASE("a later version") {
        pack.levels[0].proof->version = 2;
    }
    const auto problems = checkPack(pack);
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].code == ProblemCode::StaleProof);
    CHECK(problems[0].severity() == Severity::Warning);
    problems[0].fixes.at(0).applyTo(pack.levels[problems[0].level]);
    CHECK(checkPack(pack).empty());
}

TEST_CASE("export refuses a pack with errors, says where, and writes nothing") {
    const TempDir folder;
    const auto report = exportPack(soundBrokenSound(), folder / "out.json");
    CHECK(report->status == ExportReport::Status::Refused);
    CHECK(report->problems.at(0).level == 1);
    CHECK(exportPack(packOf({"###"}), folder / "out.json", {.skipBroken = true})->status ==
          ExportReport::Status::Refused);
    CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("export proves each level at the place where it ends up") {
    const TempDir folder;
    Pack pack = soundBrokenSound();
    pack.levels[2].proof = findProof(makeStage(pack, 2));
    const auto report = exportPack(pack, folder / "out.json", {.skipBroken = true});
    CHECK(report->skipped == std::vector{1});
    CHECK(report->unproven.empty());

    const Pack written = *loadPack(folder / "out.json");
    REQUIRE(written.levels.size() == 2);
    CHECK(written.levels[1].name == "Last");
    for (const int level : {0, 1})
        CHECK(verifyProof(written.levels[level].proof.value(), makeStage(written, level)));
}

TEST_CASE("export keeps the designer's proof, and says where it found none") {
    Pack pack = packOf({"....1...."});
    Replay replay;
    playBotGame(makeStage(pack, 0), Skill::Perfect, 1234, maxReplayTicks, nullptr, &replay);
    pack.levels[0].proof = makeProof(*makeStage(pack, 0), replay, provedByDesigner);
    // Too many hits for two hours.
    Level& endless = pack.levels.emplace_back(Level{.grid = BrickGrid(100, 100), .proof = pack.levels[0].proof});
    std::fill(endless.grid.cells().begin(), endless.grid.cells().end(), endless.grid.sortOf({.hp = 99}));

    const TempDir folder;
    CHECK(exportPack(pack, folder / "out.json")->status == ExportReport::Status::Refused);
    CHECK(std::filesystem::is_empty(folder.path()));
    CHECK(exportPack(pack, folder / "out.json", {.allowUnproved = true})->unproven == std::vector{1});
    const Pack written = *loadPack(folder / "out.json");
    CHECK(written.levels[0].proof == pack.levels[0].proof);
    CHECK_FALSE(written.levels[1].proof);
}

TEST_CASE("the search for a proof finds a clear that only one game in twenty-five is") {
    const Pack frozen = valueOf(openPack(lbreakoutFolder / "Frozen")).pack;
    const StagePtr stage = makeStage(frozen, 8);
    CHECK(verifyProof(findProof(stage).value(), stage));
}

TEST_CASE("an export that is stopped at any step writes nothing") {
    for (const double stopAt : {0.0, 0.9}) {
        const TempDir folder;
        StopSignal source;
        const auto stopThere = [&](double share) {
            if (share > stopAt)
                source.request();
        };
        const auto report = exportPack(packOf({"111"}), folder / "out.json", {.stop = source, .onProgress = stopThere});
        CHECK(report->status == ExportReport::Status::Stopped);
        CHECK(std::filesystem::is_empty(folder.path()));
    }
}

} // namespace brickyard::test
