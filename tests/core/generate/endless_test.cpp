#include "core/analysis/checks/checks.hpp"
#include "core/generate/endless.hpp"
#include "core/generate/generator.hpp"
#include "core/pack/limits.hpp"
#include "tests/support/grids.hpp"

#include <doctest/doctest.h>

#include <limits>
#include <set>

using namespace brickyard;

namespace {

void checkCurveRises(GeneratorRecipe recipe) {
    int previous = 0;
    for (int level = 4; level <= 17; ++level) {
        recipe.level = level;
        const int total = generateGrid(recipe).totalHp();
        if (level <= 14 ? total <= previous : total < previous)
            FAIL("seed ", recipe.seed, ", ", recipe.columns, " columns, symmetry ", static_cast<int>(recipe.symmetry),
                 ", level ", level, ": ", previous, " then ", total);
        previous = total;
    }
}

Pack endlessPack(const std::vector<std::string>& rows, EndlessMode mode) {
    Pack pack = test::packOf(rows);
    pack.endless = {.seed = 7, .mode = mode};
    return pack;
}

} // namespace

TEST_CASE("total hit points rise strictly from level 4 to 14 and never fall, for any seed and width") {
    for (std::uint64_t seed = 0; seed < 200; ++seed)
        checkCurveRises({.seed = seed, .columns = 8 + static_cast<int>(seed % 2)});
    for (int columns = 1; columns <= limits::gridSide; columns += columns < 40 ? 1 : 27) {
        for (std::uint64_t seed = 0; seed < (columns < 8 ? 40 : 2); ++seed)
            checkCurveRises({.seed = seed + 1000 * columns, .columns = columns});
    }
}

TEST_CASE("the curve also rises with other symmetries and with steel") {
    for (std::uint64_t seed = 0; seed < 120; ++seed)
        checkCurveRises({.seed = seed,
                         .columns = 4 + static_cast<int>(seed % 11),
                         .symmetry = static_cast<Symmetry>(seed % 4),
                         .steel = 0.2});
}

TEST_CASE("the curve has the stated rows, highest hit points and density") {
    for (int level = 1; level <= 20; ++level) {
        const int progress = std::max(0, level - 4);
        for (std::uint64_t seed = 0; seed < 27; ++seed) {
            const BrickGrid grid = generateGrid({.seed = seed, .level = level});
            int highest = 0;
            for (const SortId sort : grid.cells())
                highest = std::max(highest, sort == noBrick ? 0 : grid.brickOf(sort)->hp);
            INFO("level ", level, ", seed ", seed);
            CHECK(grid.rows() == std::min(8, 4 + progress / 2));
            CHECK(highest == std::min(4, 1 + progress / 3));
            CHECK(std::abs(grid.brickCount() / (9.0 * grid.rows()) - std::min(0.9, 0.6 + 0.03 * progress)) <= 0.05);
        }
    }
}

TEST_CASE("nine endless levels in a row are of nine families") {
    const Pack pack = endlessPack({"1"}, EndlessMode::Curve);
    std::set<Family> families;
    for (int index = 3; index < 12; ++index)
        families.insert(levelAt(pack, index).generator->family);
    CHECK(families.size() == 9);
}

TEST_CASE("only an endless pack goes on past its last level") {
    Pack pack = test::packOf({"11"});
    CHECK(hasLevelAt(pack, 0));
    CHECK_FALSE(hasLevelAt(pack, 1));
    CHECK_FALSE(hasLevelAt(pack, -1));
    pack.endless = {.seed = 7, .from = 9};
    CHECK(hasLevelAt(pack, 1));
    CHECK(levelAt(pack, 0) == pack.levels[0]);
    CHECK(levelAt(pack, 2) == generateLevel({.seed = 7, .level = 10}));
}

TEST_CASE("add-row adds one row a level, and never more steel") {
    const Pack pack = endlessPack({"222", "...", "1#1"}, EndlessMode::AddRow);
    CHECK(levelAt(pack, 1).grid == test::gridOf({"222", "...", "1#1", "222"}));
    CHECK(levelAt(pack, 3).grid == test::gridOf({"222", "...", "1#1", "222", "1.1", "222"}));
}

TEST_CASE("add-row never narrows a gap in steel until the ball is shut out") {
    const Pack pack = endlessPack({"11111", "####.", ".....", ".####"}, EndlessMode::AddRow);
    const Level level = levelAt(pack, 500);
    CHECK(level.grid.rows() > 4);
    CHECK_FALSE(hasErrors(checkLayout(*makeStage(level.grid, rulesFor(pack, level, 500)))));
}

TEST_CASE("repeat goes round the designed levels") {
    Pack pack = endlessPack({"1"}, EndlessMode::Repeat);
    pack.levels.push_back({.grid = test::gridOf({"22"})});
    CHECK(levelAt(pack, 2).grid == pack.levels[0].grid);
    CHECK(levelAt(pack, 5).grid == pack.levels[1].grid);
}

TEST_CASE("the last place there is stays within the limits in every mode") {
    for (const EndlessMode mode : {EndlessMode::Curve, EndlessMode::AddRow, EndlessMode::Repeat}) {
        Pack pack = endlessPack({"111"}, mode);
        pack.endless->from = 1'000'000;
        const Level level = levelAt(pack, std::numeric_limits<int>::max());
        CHECK(level.grid.rows() <= limits::gridSide);
        CHECK(level.grid.totalHp() > 0);
    }
}

TEST_CASE("a curve of version 2 shows all thirteen families, on the pack's board") {
    Pack pack = test::packOf({"1"});
    pack.rules.preset = Preset::Arcade;
    pack.endless = {.version = 2, .seed = 5};
    std::set<Family> families;
    for (int index = 1; index <= 13; ++index) {
        const Level level = levelAt(pack, index);
        families.insert(level.generator->family);
        CHECK(level.pieces.empty() != isMoving(level.generator->family));
        CHECK(level == generateLevel(*level.generator, presetRules(Preset::Arcade)));
    }
    CHECK(families.size() == 13);
}

TEST_CASE("added rows stop short of a piece, and a level of pieces alone comes again as it is") {
    Pack pack = test::packOf({"111111111"});
    pack.levels[0].pieces = {{.at = {160, 200}, .motion = {Motion()}, .grid = test::gridOf({"11"})}};
    pack.endless = {.mode = EndlessMode::AddRow};
    CHECK(levelAt(pack, 1).grid.rows() == 2);
    const Level grown = levelAt(pack, 50);
    CHECK(grown.grid.rows() == 5); // They end at 146, and the piece sweeps up to 163.
    CHECK(grown.pieces == pack.levels[0].pieces);

    pack.levels[0] = generateLevel({.family = Family::Orbits});
    for (const EndlessMode mode : {EndlessMode::AddRow, EndlessMode::Repeat}) {
        pack.endless->mode = mode;
        CHECK(levelAt(pack, 3).grid == pack.levels[0].grid);
        CHECK(levelAt(pack, 3).pieces == pack.levels[0].pieces);
    }
}
