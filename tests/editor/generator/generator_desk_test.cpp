#include "core/analysis/findings/analyze.hpp"
#include "core/generate/generator.hpp"
#include "editor/document/generator/gallery.hpp"
#include "editor/document/generator/generator_desk.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/sleeping_window.hpp"

#include <doctest/doctest.h>

using namespace brickyard;

namespace {

struct DeskRig {
    test::SleepingWindow window;
    const Pack original = test::packOf({"111111111", "9.......9", "111111111", "111111111"});
    Editor editor{original};
    GeneratorDesk desk{editor, 1, window.scheduler()};

    void runUntil(const std::function<bool()>& condition) {
        window.drawUntil([&] {
            desk.update();
            return condition();
        });
    }

    void selectRow(int row) {
        Selection selection(9, 4);
        for (int column = 0; column < 9; ++column)
            selection.set({column, row}, true);
        editor.document().select(selection);
    }
};

} // namespace

TEST_CASE_FIXTURE(DeskRig, "a candidate stays out of the document until it is adopted, as one step") {
    CHECK_FALSE(editor.run("generator.replace"));
    CHECK(editor.run("generator.roll"));
    CHECK(desk.previewing());
    CHECK(editor.pack() == original);

    const Level candidate = desk.candidate();
    CHECK(editor.run("generator.replace"));
    CHECK_FALSE(desk.previewing());
    CHECK(editor.level().grid == candidate.grid);
    CHECK(editor.level().grid == generateGrid(editor.level().generator.value()));
    CHECK(editor.document().stepCount() == 1);
    editor.travelTo(0);
    CHECK(editor.pack() == original);
}

TEST_CASE_FIXTURE(DeskRig, "a candidate can be added after the current level, or dropped") {
    editor.run("generator.roll");
    CHECK(editor.run("generator.discard"));
    CHECK(editor.document().stepCount() == 0);

    editor.run("generator.roll");
    const Level candidate = desk.candidate();
    CHECK(editor.run("generator.add"));
    CHECK(editor.pack().levels == std::vector{original.levels[0], candidate});
    CHECK(editor.levelIndex() == 1);
}

TEST_CASE_FIXTURE(DeskRig, "an added level has the pack's rules and theme, and a replaced one keeps its own") {
    REQUIRE(editor.document().editLevel(0, "Style", [](Level& level) {
        level.rules.set("grid.rowHeight", 5);
        level.theme = Theme::Neon;
    }));
    desk.roll();
    desk.replaceLevel();
    CHECK(editor.rules().gridRowHeight == 5);
    desk.roll();
    desk.addLevel();
    CHECK(editor.levelIndex() == 1);
    CHECK(editor.level().rules.empty());
    CHECK_FALSE(editor.level().theme);
}

TEST_CASE("steel passes its share by two bricks at most, or is one mirrored group, as the manual says") {
    Random random(3);
    for (int round = 0; round < 500; ++round) {
        GeneratorRecipe recipe = {.seed = static_cast<std::uint64_t>(round)};
        recipe.columns = random.inRange(4, 24);
        recipe.rows = random.inRange(2, 14);
        recipe.symmetry = static_cast<Symmetry>(round % 4);
        recipe.steel = 0.01 * random.inRange(1, 30);
        const BrickGrid grid = generateGrid(recipe);
        const auto steel = std::count_if(grid.cells().begin(), grid.cells().end(), [&](SortId sort) {
            return sort != noBrick && grid.brickOf(sort)->kind == BrickKind::Steel;
        });
        CHECK(steel <= std::max(4.0, recipe.steel * grid.brickCount() + 2));
    }
}

TEST_CASE_FIXTURE(DeskRig, "replacing renames a level only if the name was generated") {
    for (int roll = 0; roll < 3; ++roll) {
        desk.roll();
        desk.replaceLevel();
        CHECK(editor.level().name == nameFor(desk.recipe()));
    }
    REQUIRE(editor.document().editLevel(0, "Rename", [](Level& level) { level.name = "Mine"; }));
    desk.roll();
    desk.replaceLevel();
    CHECK(editor.level().name == "Mine");
}

TEST_CASE_FIXTURE(DeskRig, "an edit ends the preview") {
    desk.roll();
    editor.edit("Erase", [](Edit& edit) { edit.paint({0, 0}, std::nullopt); });
    desk.update();
    CHECK_FALSE(desk.previewing());
}

TEST_CASE_FIXTURE(DeskRig, "selected cells stay through any number of rolls") {
    selectRow(1);
    for (int roll = 0; roll < 3; ++roll) {
        const BrickGrid before = editor.level().grid;
        desk.roll();
        desk.replaceLevel();
        CHECK(editor.level().grid != before);
        CHECK(editor.level().grid.at({0, 1})->hp == 9);
        CHECK(editor.level().grid.at({4, 1}) == nullptr);
        CHECK_FALSE(editor.level().generator);
    }
}

TEST_CASE_FIXTURE(DeskRig, "the gallery has 48 pictures at once, and ratings follow") {
    editor.run("generator.gallery");
    const Gallery& gallery = *desk.gallery();
    REQUIRE(gallery.size() == 48);
    for (int index = 0; index < 48; ++index)
        CHECK(gallery.at(index).level != nullptr);
    runUntil([&] { return gallery.ratedCount() == 48; });

    const Gallery::Entry entry = gallery.at(17);
    CHECK(entry.findings ==
          analyze(makeStage(entry.level->grid, editor.rules()), {.games = entry.findings->games, .threads = 1}));
    desk.choose(17);
    CHECK(desk.gallery() == nullptr);
    CHECK(desk.candidate() == *entry.level);
}

TEST_CASE_FIXTURE(DeskRig, "a gallery of the largest levels opens and closes without waiting for them") {
    desk.setRecipe({.columns = 256, .rows = 256});
    desk.openGallery();
    runUntil([&] { return desk.gallery()->at(3).level != nullptr; });
    CHECK(desk.gallery()->at(3).level->grid == generateGrid(desk.galleryRecipe(3)));
    desk.closeGallery();
}

TEST_CASE_FIXTURE(DeskRig, "more like this follows the candidate, or else the drawn level") {
    editor.run("generator.similar");
    CHECK(desk.gallery()->at(5).level->generator->maxHp == 9);

    desk.roll();
    const GeneratorRecipe model = resolved(desk.recipe());
    editor.run("generator.similar");
    for (int index = 0; index < 48; ++index) {
        CHECK(desk.gallery()->at(index).level->generator->family == model.family);
        CHECK(desk.gallery()->at(index).level->generator->palette == model.palette);
    }
}

TEST_CASE_FIXTURE(DeskRig, "a search ends in a candidate of the asked rating") {
    for (const double goal : {35.0, 92.0}) {
        desk.goals().single[0] = goal;
        editor.run("generator.find");
        runUntil([&] { return desk.search() == nullptr; });
        CHECK(desk.previewing());
        CHECK(desk.recipe().family == Family::Any);
        const StagePtr stage = makeStage(desk.candidate().grid, rulesFor(original, desk.candidate(), 0));
        CHECK(std::abs(analyze(stage, {.threads = 1})->difficulty.value - goal) <= 5);
        CHECK(editor.pack() == original);
    }
}

TEST_CASE_FIXTURE(DeskRig, "a built pack is added as one step") {
    desk.goals().levels = 3;
    editor.run("generator.pack");
    runUntil([&] { return desk.search() == nullptr; });
    CHECK(editor.pack().levels.size() == 4);
    editor.travelTo(editor.document().stepsDone() - 1);
    CHECK(editor.pack() == original);
}

TEST_CASE_FIXTURE(DeskRig, "a search that is stopped, or outlived by its pack, changes nothing") {
    desk.goals().levels = 5000;
    editor.run("generator.pack");
    CHECK(editor.run("generator.stop"));
    CHECK(desk.search() == nullptr);

    desk.goals().levels = 2;
    editor.run("generator.pack");
    editor.document().reset(original);
    runUntil([&] { return desk.search() == nullptr; });
    CHECK(editor.pack() == original);
}

TEST_CASE_FIXTURE(DeskRig, "a moving level is adopted with its pieces, and a still one takes them away again") {
    desk.setRecipe({.seed = 3, .family = Family::Wheels});
    CHECK(editor.run("generator.replace"));
    CHECK_FALSE(editor.level().pieces.empty());
    CHECK(editor.level().pieces == generateLevel(editor.level().generator.value()).pieces);
    desk.setRecipe({.seed = 3});
    CHECK(editor.run("generator.replace"));
    CHECK(editor.level().pieces.empty());
    editor.travelTo(0);
    CHECK(editor.pack() == original);
}

TEST_CASE_FIXTURE(DeskRig, "a moving level is previewed on the level's board, and added on the pack's") {
    REQUIRE(editor.document().editLevel(0, "Rules", [](Level& level) { level.rules.preset = Preset::Arcade; }));
    const GeneratorRecipe recipe = {.seed = 3, .family = Family::Conveyors};
    desk.setRecipe(recipe);
    CHECK(desk.candidate().pieces == generateLevel(recipe, presetRules(Preset::Arcade)).pieces);
    CHECK(editor.run("generator.add"));
    CHECK(editor.pack().levels.at(1).pieces == generateLevel(recipe).pieces);
}

TEST_CASE_FIXTURE(DeskRig, "the gallery rates a moving level by its pieces") {
    const Level level = generateLevel({.seed = 1, .family = Family::Orbits, .rows = 3});
    const Gallery gallery(
        48, [level](int) { return Level(level); }, {}, window.scheduler());
    runUntil([&] { return gallery.at(0).findings.has_value(); });
    CHECK(gallery.at(0).findings->clearSeconds.value().p50 > 10);
}
