#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "tests/editor/document/desk.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/random_pack.hpp"

namespace brickyard::test {
namespace {

Pointer randomPointer(Random& random, const BrickGrid& grid) {
    return {{random.inRange(-2, grid.columns() + 1), random.inRange(-2, grid.rows() + 1)},
            random.chance(0.1),
            random.chance(0.2),
            random.chance(0.2),
            random.chance(0.1)};
}

void makeRandomGesture(Desk& desk, Random& random) {
    desk.settings().brush = {randomBrick(random),
                             {random.chance(0.8), random.chance(0.8), random.chance(0.8), random.chance(0.8)}};
    desk.setTool(tools[random.below(static_cast<int>(tools.size()))].id);
    desk.hover(randomPointer(random, desk.level().grid));
    desk.press(randomPointer(random, desk.level().grid));
    for (int moves = random.below(3); moves > 0; --moves)
        desk.drag(randomPointer(random, desk.level().grid));
    // Now and then the next action finds the gesture still open.
    if (random.chance(0.1))
        desk.cancelGesture();
    else if (random.chance(0.9))
        desk.finishGesture();
}

void makeRandomEdit(Desk& desk, Random& random) {
    Document& document = desk.document();
    const int index = random.below(document.levelCount());
    const Merge merge = random.chance(0.7) ? Merge::Yes : Merge::No;
    const int number = random.inRange(1, 9);
    const auto sorts = sortsInUse({&desk.level(), 1});
    switch (random.below(8)) {
    case 0:
        document.editLevel(
            index, "Rename", [&](Level& level) { level.name = std::to_string(number); }, merge);
        break;
    case 1:
        document.editPack(
            "Lives", [&](Pack& pack) { pack.rules.set("lives", number); }, merge);
        break;
    case 2: resizeLevel(desk, number, random.inRange(1, 9), {number % 3, number / 4}); break;
    case 3:
        document.editLevel(index, "Adopt", [&](Level& level) { level = randomPack(random.next()).levels[0]; });
        break;
    case 4: desk.chooseLevels({desk.levelIndex(), index}); break;
    case 5: moveLevels(desk, index); break;
    case 6: desk.travelTo(document.stepsDone() - number + 5); break;
    default:
        if (!sorts.empty())
            replaceBricks(desk, sorts[0].first, number > 2 ? std::optional(randomBrick(random)) : std::nullopt,
                          number > 5);
    }
}

} // namespace

TEST_CASE("after any actions, undoing all gives the first file byte for byte and redoing all gives the last") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const std::string first = formatPack(randomPack(seed));
        Desk desk(valueOf(parsePack(first, "first")));
        const std::deque<Action>& actions = desk.actions().all();
        for (int step = 0; step < 250; ++step) {
            REQUIRE(desk.document().runLives() == livesOfRun(desk.pack()));
            const Action& action = actions[random.below(static_cast<int>(actions.size()))];
            if (random.chance(0.3))
                makeRandomGesture(desk, random);
            else if (random.chance(0.25))
                makeRandomEdit(desk, random);
            else if (desk.document().levelCount() < 30 || !action.id.starts_with("edit.paste"))
                desk.run(action.id);
        }
        desk.finishGesture();
        desk.travelTo(desk.document().stepCount());
        const std::string last = formatPack(desk.pack());
        CHECK(last != first);
        CHECK(valueOf(parsePack(last, "last")) == desk.pack());

        while (desk.run("edit.undo"))
            REQUIRE(desk.levelIndex() < desk.document().levelCount());
        CHECK(formatPack(desk.pack()) == first);
        CHECK(!desk.document().modified());
        while (desk.run("edit.redo"))
            REQUIRE(desk.levelIndex() < desk.document().levelCount());
        CHECK(formatPack(desk.pack()) == last);
    }
}

TEST_CASE("undo after switching level takes back exactly one gesture, and shows where") {
    Desk desk("... ...");
    desk.run("level.add");
    desk.document().showLevel(0);
    desk.stroke({{0, 0}});
    desk.stroke({{1, 1}, {2, 1}});
    desk.run("level.next");
    desk.run("edit.undo");
    CHECK(desk.levelIndex() == 0);
    CHECK(desk.picture() == "1.. ...");
    CHECK(desk.takePointedOut() == std::vector<BrickId>{{1, 1}, {2, 1}});
}

TEST_CASE("resizing keeps bricks in their places, and undo restores those cut off") {
    Desk desk("123 456");
    resizeLevel(desk, 5, 3, {1, 0});
    CHECK(desk.picture() == ".123. .456. .....");
    resizeLevel(desk, 2, 2, {2, 0});
    CHECK(desk.picture() == "3. 6.");
    desk.travelTo(0);
    CHECK(desk.picture() == "123 456");
}

TEST_CASE("history keeps memory in proportion to what changed") {
    Random random(1);
    Desk desk(Pack{.levels = std::vector<Level>(8, {.grid = randomGrid(random, 256, 256, 5)})});
    for (int step = 0; step < 10; ++step) {
        desk.settings().brush.brick.hp = 50 + step;
        desk.stroke({{step, step}});
        desk.document().editLevel(0, "Rename", [&](Level& level) { level.name += "a"; });
        desk.document().editPack("Title", [&](Pack& pack) { pack.title += "a"; });
        desk.run(step % 2 == 0 ? "level.move-down" : "level.move-up");
    }
    CHECK(desk.document().stepCount() == 40);
    CHECK(desk.document().historyBytes() < 40 * 1200);
}

TEST_CASE("a slider's drag is one step, and the modified mark follows history") {
    Desk desk("1");
    Document& document = desk.document();
    const auto slide = [&](int lives) {
        document.editPack(
            "Lives", [&](Pack& pack) { pack.rules.set("lives", lives); }, Merge::Yes);
    };
    slide(4);
    slide(5);
    CHECK(document.stepCount() == 1);
    document.markSaved();
    slide(6);
    CHECK(document.modified());
    desk.run("edit.undo");
    CHECK(!document.modified());
    CHECK(desk.rules().lives == 5);
    desk.run("edit.undo");
    CHECK(document.modified());
    CHECK(desk.rules().lives == 3);
}

TEST_CASE("an edit that would cross a limit is refused whole") {
    Desk desk(Pack{.levels = std::vector<Level>(limits::levels)});
    desk.run("level.duplicate");
    checkMentions(desk.takeNotices().at(0).text, "5,000");
    resizeLevel(desk, 257, 1);
    checkMentions(desk.takeNotices().at(0).text, "256");
    CHECK(desk.document().levelCount() == limits::levels);
    CHECK(desk.levelIndex() == 0);
    CHECK(!desk.document().modified());

    Desk small("1");
    small.run("level.add");
    small.chooseLevels({0, 1});
    small.run("level.delete");
    CHECK(small.document().levelCount() == 2);
}

TEST_CASE("chosen levels move together, and a sort of brick is replaced in the level or the pack") {
    Pack pack;
    for (const char* row : {"11", "21", "31", "41"})
        pack.levels.push_back({.grid = gridOf({row})});
    Desk desk(pack);
    const auto pictures = [&] {
        std::string all;
        for (const Level& level : desk.pack().levels)
            all += Desk::pictureOf(level.grid) + " ";
        return all;
    };
    desk.chooseLevels({0, 2});
    moveLevels(desk, 4);
    CHECK(pictures() == "21 41 11 31 ");
    CHECK(desk.chosenLevels() == std::vector{2, 3});
    CHECK(replaceBricks(desk, *desk.level().grid.at({0, 0}), Brick{.hp = 7}, false) == 2);
    CHECK(replaceBricks(desk, *pack.levels[0].grid.at({0, 0}), std::nullopt, true) == 3);
    CHECK(pictures() == "2. 4. 77 3. ");
}

} // namespace brickyard::test
