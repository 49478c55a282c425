#include "core/analysis/checks/checks.hpp"
#include "core/analysis/checks/find_proof.hpp"
#include "core/base/hasher.hpp"
#include "core/generate/generator.hpp"
#include "core/generate/likeness.hpp"
#include "core/pack/pack_json.hpp"
#include "tests/support/grids.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <set>

using namespace brickyard;

namespace {

constexpr int familyCount = stillFamilyCount;

/// Mostly of everyday size, and now and then at a limit.
GeneratorRecipe anyRecipe(int number) {
    Random random(Random::derive(77, number));
    const auto side = [&](int usual) {
        const int sort = random.below(100);
        return sort < 8 ? random.inRange(1, 3) : (sort < 98 ? random.inRange(4, usual) : random.inRange(usual, 256));
    };
    GeneratorRecipe recipe;
    recipe.seed = random.next() >> 11;
    recipe.family = static_cast<Family>(1 + number % familyCount);
    recipe.columns = side(26);
    recipe.rows = side(14);
    recipe.density = random.inRange(5, 100) / 100.0;
    recipe.maxHp = random.chance(0.9) ? random.inRange(1, 5) : random.inRange(1, 99);
    recipe.symmetry = static_cast<Symmetry>(random.below(4));
    recipe.steel = random.chance(0.7) ? random.inRange(1, 50) / 100.0 : 0;
    recipe.powerUps = random.chance(0.3) ? random.inRange(1, 100) / 100.0 : 0;
    if (random.chance(0.15))
        recipe.level = random.inRange(1, 20);
    return recipe;
}

template <typename Predicate>
int countBricks(const BrickGrid& grid, Predicate counts) {
    int count = 0;
    for (const SortId sort : grid.cells())
        count += sort != noBrick && counts(*grid.brickOf(sort)) ? 1 : 0;
    return count;
}

bool isMirrored(const BrickGrid& grid, bool columns, bool rows) {
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            const Cell image = {columns ? grid.columns() - 1 - column : column, rows ? grid.rows() - 1 - row : row};
            if (grid.sortAt({column, row}) != grid.sortAt(image))
                return false;
        }
    }
    return true;
}

void addToHash(Hasher& hasher, const Level& level) {
    for (const char letter : level.name)
        hasher.add(letter);
    hasher.add(level.grid.columns(), level.grid.rows());
    for (const SortId sort : level.grid.cells())
        hasher.add(sort == noBrick ? 0 : keyOf(*level.grid.brickOf(sort)).plain);
}

} // namespace

TEST_CASE("10,000 generated levels, over all families and presets, have no errors") {
    for (int number = 0; number < 10'000; ++number) {
        const GeneratorRecipe recipe = anyRecipe(number);
        const auto preset = static_cast<Preset>(number / familyCount % presetNames.size());
        if (hasErrors(checkLayout(*makeStage(generateGrid(recipe), presetRules(preset)))))
            FAIL("under ", presetNames[static_cast<int>(preset)], ": ", formatLevel(generateLevel(recipe)));
    }
}

TEST_CASE("steel leaves a way through at the sizes where the ball is largest for its cells") {
    for (const int columns : {1, 2, 3, 23, 47, 256}) {
        for (const int rows : {1, 10, 21, 120}) {
            const BrickGrid grid = generateGrid(
                {.seed = 3, .family = Family::Wall, .columns = columns, .rows = rows, .density = 1, .steel = 0.5});
            for (std::size_t preset = 0; preset < presetNames.size(); ++preset) {
                INFO(columns, "x", rows, " under ", presetNames[preset]);
                CHECK_FALSE(hasErrors(checkLayout(*makeStage(grid, presetRules(static_cast<Preset>(preset))))));
            }
        }
    }
}

TEST_CASE("a bot clears generated levels that are full of steel") {
    for (int number = 0; number < 240; ++number) {
        GeneratorRecipe recipe = anyRecipe(number);
        recipe.columns = std::min(recipe.columns, 48);
        recipe.rows = std::min(recipe.rows, 24);
        recipe.maxHp = std::min(recipe.maxHp, 3);
        recipe.steel = maxRecipeSteel;
        const StagePtr stage =
            makeStage(generateGrid(recipe), presetRules(static_cast<Preset>(number % presetNames.size())));
        CAPTURE(number);
        CHECK(findProof(stage));
    }
}

TEST_CASE("a level keeps to its recipe") {
    for (int number = 0; number < 1500; ++number) {
        const GeneratorRecipe recipe = resolved(anyRecipe(number));
        const BrickGrid grid = generateGrid(recipe);
        CAPTURE(number);
        REQUIRE(grid.columns() == recipe.columns);
        REQUIRE(grid.rows() == recipe.rows);
        CHECK(isMirrored(grid, recipe.symmetry == Symmetry::Horizontal || recipe.symmetry == Symmetry::Both, false));
        CHECK(isMirrored(grid, false, recipe.symmetry == Symmetry::Vertical || recipe.symmetry == Symmetry::Both));
        CHECK(countBricks(grid, [&](const Brick& brick) { return brick.hp > recipe.maxHp; }) == 0);
        CHECK(countBricks(grid,
                          [&](const Brick& brick) { return brick.hp == recipe.maxHp && isBreakable(brick.kind); }) > 0);

        // One set of four mirror images is the finest step there is.
        const int steel = countBricks(grid, [](const Brick& brick) { return brick.kind == BrickKind::Steel; });
        const int drops =
            countBricks(grid, [](const Brick& brick) { return brick.drop.mode == BrickDrop::Mode::Always; });
        const int cells = grid.columns() * grid.rows();
        CHECK(steel <= (recipe.steel > 0 ? recipe.steel * grid.brickCount() + 4 : 0));
        CHECK(std::abs(drops - recipe.powerUps * (grid.brickCount() - steel)) <= (recipe.powerUps > 0 ? 4 : 0));
        if (!recipe.level)
            CHECK(std::abs(grid.brickCount() - recipe.density * cells) <= 0.12 * cells + 4);
    }
}

TEST_CASE("steel and a full grid can be asked for in every family") {
    for (int family = 1; family <= familyCount; ++family) {
        const BrickGrid grid = generateGrid(
            {.seed = 5, .family = static_cast<Family>(family), .columns = 14, .rows = 8, .density = 1, .steel = 0.1});
        CHECK(grid.brickCount() == 14 * 8);
        CHECK(countBricks(grid, [](const Brick& brick) { return brick.kind == BrickKind::Steel; }) >= 8);
    }
}

TEST_CASE("a level's record makes the same level again, also after saving") {
    for (int number = 0; number < 100; ++number) {
        GeneratorRecipe recipe = anyRecipe(number);
        recipe.family = Family::Any;
        const Level level = generateLevel(recipe);
        const Result<Level> loaded = parseLevel(formatLevel(level), "level");
        REQUIRE(loaded);
        CHECK(generateLevel(*loaded->generator) == level);
    }
}

TEST_CASE("another palette recolours a level and moves no brick") {
    GeneratorRecipe recipe = {.seed = 11, .palette = Palette::Ocean, .steel = 0.1};
    const BrickGrid ocean = generateGrid(recipe);
    recipe.palette = Palette::Ember;
    const BrickGrid ember = generateGrid(recipe);
    CHECK(ocean != ember);
    CHECK(makeStage(ocean, {})->hash() == makeStage(ember, {})->hash());
}

TEST_CASE("neighbouring seeds give different levels") {
    std::set<std::string> levels;
    for (std::uint64_t seed = 0; seed < 48; ++seed)
        levels.insert(formatGrid(generateGrid({.seed = seed})));
    CHECK(levels.size() >= 46);
}

TEST_CASE("the generator's output is pinned") {
    // Stored packs depend on it. Once released, a change needs a new recipe version.
    Hasher recipes;
    for (int number = 0; number < 300; ++number)
        addToHash(recipes, generateLevel(anyRecipe(number)));
    CHECK(recipes.value() == 17994464534378861100ULL);

    Hasher curve;
    for (int level = 1; level <= 40; ++level)
        addToHash(curve, generateLevel({.seed = 7, .level = level}));
    CHECK(curve.value() == 10264642337981673786ULL);
}

TEST_CASE("a drawn level is measured for a recipe like it") {
    Level level = {.grid = test::gridOf({"3111#1113", "..11.11..", "........."})};
    level.grid.set({2, 1}, Brick{.color = Color::hex(0x74cb5a), .drop = BrickDrop::always(PowerUp::Wide)});
    const GeneratorRecipe expected = {.columns = 9,
                                      .rows = 3,
                                      .density = 0.48,
                                      .maxHp = 3,
                                      .symmetry = Symmetry::Horizontal,
                                      .palette = Palette::Forest,
                                      .steel = 0.08,
                                      .powerUps = 0.08};
    CHECK(recipeLike(level) == expected);
}

TEST_CASE("more like a generated level keeps its family and palette") {
    const Level level = generateLevel({.seed = 4, .columns = 14, .rows = 8});
    std::set<std::string> variations;
    for (std::uint64_t seed = 100; seed < 112; ++seed) {
        const Level other = generateLevel(variationOf(recipeLike(level), seed));
        CHECK(other.generator->family == level.generator->family);
        CHECK(other.generator->palette == level.generator->palette);
        variations.insert(formatGrid(other.grid));
    }
    CHECK(variations.size() >= 6);
}
