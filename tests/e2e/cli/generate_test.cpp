#include "core/analysis/findings/analyze.hpp"
#include "core/generate/endless.hpp"
#include "core/generate/generator.hpp"
#include "core/pack/format_version.hpp"
#include "core/pack/pack_file.hpp"
#include "tests/support/command.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/messages.hpp"

#include <cmath>

using namespace brickyard;

namespace {

/// Runs the command in that folder, and loads what it wrote.
Pack generatedPack(const std::string& flags, const test::TempDir& folder = {}) {
    const test::CommandResult result =
        test::runShell("brickyard generate " + flags + " -o out.json --force", folder.path());
    REQUIRE_MESSAGE(result.status == 0, result.errors);
    CHECK(result.output.empty());
    return test::valueOf(loadPack(folder / "out.json"));
}

} // namespace

TEST_CASE("generate writes the levels that an endless pack plays, at their speeds") {
    const Pack pack = generatedPack("--seed 7 --count 12");
    Pack endless = test::packOf({"1"});
    endless.levels.resize(3, endless.levels[0]);
    endless.endless = {.seed = 7};
    REQUIRE(pack.levels.size() == 12);
    for (int index = 0; index < 12; ++index) {
        const Level& level = pack.levels[index];
        CHECK(level.grid == levelAt(endless, index + 3).grid);
        CHECK(level.grid == generateGrid(level.generator.value()));
        CHECK(level.rules.get("ball.speed").value() ==
              doctest::Approx(std::min(420.0, 220 * (1 + 0.06 * (index + 3)))));
    }
}

TEST_CASE("generate takes a place on the curve and a preset") {
    const Pack pack = generatedPack("--seed 7 --level 14 --preset STREAK");
    CHECK(pack.rules.preset == Preset::Streak);
    REQUIRE(pack.levels.size() == 1);
    CHECK(pack.levels[0].grid.columns() == 8);
    CHECK(pack.levels[0].grid.rows() == 8);
}

TEST_CASE("generate takes every parameter, and counts seeds upwards") {
    const Pack pack = generatedPack("--seed 5 --count 2 --family fort --palette ice --symmetry both --columns 15 "
                                    "--rows 11 --density 0.6 --hp 3 --steel 0.1 --power-ups 0.2");
    const GeneratorRecipe second = {.seed = 6,
                                    .family = Family::Fort,
                                    .columns = 15,
                                    .rows = 11,
                                    .density = 0.6,
                                    .maxHp = 3,
                                    .symmetry = Symmetry::Both,
                                    .palette = Palette::Ice,
                                    .steel = 0.1,
                                    .powerUps = 0.2};
    CHECK(pack.levels.at(1).generator == second);
    CHECK(pack.levels.at(1).grid == generateGrid(second));
}

TEST_CASE("generate builds a pack along a rising curve, the same on any number of threads") {
    const Pack pack = generatedPack("--seed 3 --count 3 --difficulty 30 --to 70 --threads 1");
    REQUIRE(pack.levels.size() == 3);
    for (int index = 0; index < 3; ++index) {
        CHECK(pack.levels[index].rules.get("ball.speed"));
        CHECK(std::abs(analyze(makeStage(pack, index), {.games = 400})->difficulty.value - (30 + 20 * index)) <= 5);
    }
    CHECK(generatedPack("--seed 3 --count 3 --difficulty 30 --to 70 --threads 2") == pack);
}

TEST_CASE("generate finds a clear time") {
    const Pack pack = generatedPack("--seed 3 --clear-time 60 --skill expert");
    const Findings findings = *analyze(makeStage(pack, 0), {.skill = Skill::Expert, .games = 400});
    CHECK(findings.clearSeconds.value().p50 == doctest::Approx(60).epsilon(0.15));
}

TEST_CASE("generate makes more like a level, and rolls around its locked cells") {
    const test::TempDir folder;
    const Pack model = test::packOf({"111111111", "111111111", "9.#...#.9", "*11111111"}, Preset::Neon);
    test::valueOf(savePack(folder / "model.json", model));

    const Pack similar = generatedPack("--seed 1 --count 3 --like model.json", folder);
    CHECK(similar.rules.preset == Preset::Neon);
    CHECK(similar.levels.at(2).generator->rows == 4);
    CHECK(similar.levels.at(2).generator->maxHp == 9);

    const Pack rolled = generatedPack("--seed 1 --count 3 --like model.json --keep 0,2,9,1 --keep 0,3,1,1", folder);
    for (const Level& level : rolled.levels) {
        CHECK(level.grid != model.levels[0].grid);
        CHECK(level.grid.at({0, 3})->kind == BrickKind::Explosive);
        CHECK(level.grid.at({8, 2})->hp == 9);
        CHECK(level.grid.at({4, 2}) == nullptr);
    }
}

TEST_CASE("generate refuses bad usage, says why, and writes nothing") {
    const test::TempDir folder;
    test::valueOf(savePack(folder / "model.json", test::packOf({"111"})));
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"--family pyramd", "\"pyramid\""},
        {"--preset nope", "preset"},
        {"--density 1.5", "--density"},
        {"--to 80", "--difficulty"},
        {"--difficulty 20 --to 300", "0 to 100"},
        {"--difficulty 20 --clear-time 30", "excludes"},
        {"--count 5000 --columns 256 --rows 256", "cells"},
        {"--like missing.json", "missing.json"},
        {"--like model.json --like-level 2", "1 level"},
        {"--like model.json --keep 1,0,3,1", "3 columns"},
        {"--like model.json --keep 1x1", "--keep takes"},
        {"--keep 0,0,1,1", "--like"},
    };
    for (const auto& refused : cases) {
        const test::CommandResult result =
            test::runShell("brickyard generate --seed 1 -o out.json " + refused.first, folder.path());
        CHECK(result.status == 2);
        test::checkMentions(result.errors, refused.second);
        CHECK_FALSE(std::filesystem::exists(folder / "out.json"));
    }
    CHECK(test::runShell("brickyard generate --seed 1 --like model.json -o model.json", folder.path()).status == 2);
}

TEST_CASE("generate makes moving levels only when it is asked to") {
    const auto moving = [](const Pack& pack) {
        return std::count_if(pack.levels.begin(), pack.levels.end(),
                             [](const Level& level) { return !level.pieces.empty(); });
    };
    CHECK(formatVersionOf(generatedPack("--seed 7 --count 13")) == 1);
    CHECK(moving(generatedPack("--seed 7 --count 13 --generator-version 2")) == 4);

    const test::TempDir folder;
    const Pack locks = generatedPack("--seed 7 --count 3 --family locks --preset streak", folder);
    CHECK(moving(locks) == 3);
    CHECK(locks.levels[2].generator->version == 2);
    CHECK(locks.levels[2].pieces == generateLevel(*locks.levels[2].generator, presetRules(Preset::Streak)).pieces);
    CHECK(test::runShell("brickyard check out.json && mv out.json locks.json", folder.path()).status == 0);
    CHECK(moving(generatedPack("--seed 1 --count 2 --like locks.json", folder)) == 2);

    const test::CommandResult refused =
        test::runShell("brickyard generate --seed 7 --family wheels --generator-version 1 -o no.json", folder.path());
    CHECK(refused.status != 0);
    test::checkMentions(refused.errors, "needs --generator-version 2");
}
