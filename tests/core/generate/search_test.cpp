#include "core/analysis/checks/checks.hpp"
#include "core/analysis/findings/analyze.hpp"
#include "core/generate/search/reroll.hpp"
#include "core/generate/search/search.hpp"
#include "tests/support/grids.hpp"

#include <doctest/doctest.h>

#include <cmath>

using namespace brickyard;

namespace {

/// By games that the search never saw.
Findings judgedAfresh(const Level& level, const Placement& placement) {
    const Rules rules = rulesFor({.rules = placement.packRules}, level, placement.index);
    return *analyze(makeStage(level, rules), {.games = 500, .seed = 0xfeedfacecafe});
}

std::vector<Cell> cellsOfRows(const BrickGrid& grid, int first, int last) {
    std::vector<Cell> cells;
    for (int row = first; row <= last; ++row) {
        for (int column = 0; column < grid.columns(); ++column)
            cells.push_back({column, row});
    }
    return cells;
}

} // namespace

TEST_CASE("9 in 10 searches land within 5 points of the asked rating, judged on fresh seeds") {
    constexpr int searches = 30;
    int landed = 0;
    for (int number = 0; number < searches; ++number) {
        SearchRequest request = {.recipe = {.seed = static_cast<std::uint64_t>(number)},
                                 .goal = 10 + 80.0 * number / (searches - 1)};
        request.placement.packRules.preset = static_cast<Preset>(number % presetNames.size());
        const double rating = judgedAfresh(searchLevel(request)->level, request.placement).difficulty.value;
        landed += std::abs(rating - request.goal) <= 5 ? 1 : 0;
    }
    CHECK(landed * 10 >= searches * 9);
}

TEST_CASE("a search finds a clear time without touching the ball's speed") {
    for (const double seconds : {30.0, 90.0, 180.0}) {
        const SearchRequest request = {.recipe = {.seed = 2}, .measure = Measure::ClearTime, .goal = seconds};
        const FoundLevel found = *searchLevel(request);
        CHECK(found.onTarget);
        CHECK(found.level.rules.empty());
        CHECK(judgedAfresh(found.level, {}).clearSeconds->p50 == doctest::Approx(seconds).epsilon(0.15));
    }
}

TEST_CASE("a search keeps the look that was asked for, whatever the number of threads") {
    SearchRequest request = {.recipe = {.seed = 9, .family = Family::Sprite, .columns = 13, .palette = Palette::Ice},
                             .goal = 40,
                             .threads = 1};
    const Level level = searchLevel(request)->level;
    CHECK(level.generator->family == Family::Sprite);
    CHECK(level.generator->palette == Palette::Ice);
    CHECK(level.grid.columns() == 13);
    request.threads = 2;
    CHECK(searchLevel(request)->level == level);
}

TEST_CASE("a goal out of reach gives the nearest level, and says so") {
    const FoundLevel found = *searchLevel({.measure = Measure::ClearTime, .goal = 0.01});
    CHECK_FALSE(found.onTarget);
    CHECK(found.level.grid.totalHp() > 0);
}

TEST_CASE("a stopped search gives nothing") {
    StopSignal source;
    source.request();
    CHECK_FALSE(searchLevel({.stop = source}));
    CHECK_FALSE(searchLevels({.stop = source}, 80, 5));
}

TEST_CASE("a pack rises along its curve, at each level's real place") {
    const std::vector<FoundLevel> levels = *searchLevels({.recipe = {.seed = 1}, .goal = 20}, 80, 5);
    REQUIRE(levels.size() == 5);
    for (int index = 0; index < 5; ++index)
        CHECK(std::abs(judgedAfresh(levels[index].level, {.index = index}).difficulty.value - (20 + 15 * index)) <= 5);
}

TEST_CASE("rolling keeps the locked cells, empty ones too, and changes the rest") {
    const BrickGrid original = test::gridOf({"111111111", "111111111", "9..#*#..9", "111111111"});
    const std::vector<Cell> locked = cellsOfRows(original, 2, 2);
    const BrickGrid rolled = rollAround({.grid = original}, locked, {.seed = 1, .columns = 30, .level = 12}, {}).grid;
    REQUIRE(rolled.columns() == 9);
    REQUIRE(rolled.rows() == 4);
    CHECK(rolled != original);
    for (const Cell cell : locked)
        CHECK((original.at(cell) != nullptr ? *original.at(cell) == *rolled.at(cell) : rolled.at(cell) == nullptr));
}

TEST_CASE("rolling never shuts a brick in, whatever steel is locked") {
    const BrickGrid gate = test::gridOf({".........", ".........", "####.####", ".........", "........."});
    const BrickGrid lid = test::gridOf({".........", ".........", "#########", ".........", "........."});
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        for (const BrickGrid* original : {&gate, &lid}) {
            const Level rolled = rollAround({.grid = *original}, cellsOfRows(*original, 2, 2),
                                            {.seed = seed, .density = 0.3 + seed % 7 / 10.0, .steel = 0.4}, {});
            CAPTURE(seed);
            CHECK_FALSE(hasErrors(checkLayout(*Placement{}.stage(rolled))));
        }
    }
}

TEST_CASE("rolling keeps pieces and wiring, and puts no brick in a piece's way") {
    Level original = {.grid = BrickGrid(9, 8)};
    original.grid.set({8, 0}, Brick{.kind = BrickKind::Key, .channel = 2});
    original.pieces = {{.at = {50, 140}, .motion = {Motion()}, .grid = test::gridOf({"11"})}};
    const Level rolled =
        rollAround(original, cellsOfRows(original.grid, 7, 7), {.seed = 3, .family = Family::Wheels, .density = 1}, {});
    CHECK(rolled.pieces == original.pieces);
    CHECK(*rolled.grid.at({8, 0}) == *original.grid.at({8, 0}));
    const Layout layout = layOut({}, 9, 8);
    rolled.grid.forEachBrick([&](Cell cell, const Brick&) {
        CHECK(std::sqrt(layout.cellBox(cell).squaredDistanceTo({50, 140})) > layout.cellWidth + 2 * layout.ballRadius);
    });
    CHECK(rolled.grid.brickCount() > 35);
}

TEST_CASE("a search rates a moving level with its pieces, on the board where it will stand") {
    Placement placement;
    placement.packRules.preset = Preset::Mini;
    const FoundLevel found =
        searchLevel({.recipe = {.seed = 2, .family = Family::Wheels}, .placement = placement, .goal = 45}).value();
    CHECK(found.onTarget);
    CHECK(found.level.pieces == generateLevel(found.level.generator.value(), presetRules(Preset::Mini)).pieces);
    CHECK(std::abs(judgedAfresh(found.level, placement).difficulty.value - 45) <= 6);
}
