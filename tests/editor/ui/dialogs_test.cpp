#include "core/import/picture.hpp"
#include "core/pack/pack_file.hpp"
#include "core/pack/pack_json.hpp"
#include "editor/document/commands/commands.hpp"
#include "tests/editor/ui/puppet.hpp"
#include "tests/support/command.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/messages.hpp"

namespace brickyard::test {
namespace {

namespace fs = std::filesystem;

/// Counted from the right.
void pressDialogButton(Puppet& puppet, int place) {
    for (int step = 0; step < place; ++step)
        puppet.key(GLFW_KEY_LEFT);
    puppet.key(GLFW_KEY_ENTER);
}

/// Its second level heals faster than a ball can come back.
Pack packWithUnclearableLevel() {
    Pack pack = packOf({"111"});
    Level& healing = pack.levels.emplace_back(Level{.grid = BrickGrid(4, 1)});
    for (int column = 0; column < 4; ++column)
        healing.grid.set({column, 0}, Brick{.kind = BrickKind::Regenerating, .hp = 9});
    healing.rules.set("grid.top", 0);
    healing.rules.set("ball.speed", 100);
    healing.rules.set("drops.chance", 0);
    return pack;
}

} // namespace

TEST_CASE("an export with an unproved level is refused, with three ways on") {
    const Screen screen(1280, 720);
    const fs::path exported = screen.home() / "out.json";
    valueOf(savePack(screen.home() / "pack.json", packWithUnclearableLevel()));
    Puppet puppet(screen, screen.home() / "pack.json");
    const auto dialogBecomes = [&](std::string_view title) {
        return puppet.runUntil([&] { return puppet.shell().dialogs().title() == title; });
    };
    puppet.key(GLFW_KEY_E, {.ctrl = true});
    puppet.type("~/out.json");
    puppet.key(GLFW_KEY_ENTER);
    REQUIRE(dialogBecomes("Not every level is proved"));
    CHECK_FALSE(fs::exists(exported));

    SUBCASE("play it") {
        pressDialogButton(puppet, 0);
        CHECK(puppet.editor().mode() == Mode::Playing);
        CHECK(puppet.editor().levelIndex() == 1);
        CHECK_FALSE(fs::exists(exported));
    }
    SUBCASE("without it") {
        pressDialogButton(puppet, 2);
        REQUIRE(dialogBecomes("Exported"));
        CHECK(valueOf(loadPack(exported)).levels.size() == 1);
    }
    SUBCASE("anyway") {
        pressDialogButton(puppet, 3);
        REQUIRE(dialogBecomes("Exported"));
        const Pack pack = valueOf(loadPack(exported));
        CHECK(pack.levels.at(0).proof);
        CHECK_FALSE(pack.levels.at(1).proof);
    }
}

TEST_CASE("Export never offers the working file's name, whichever type was chosen before") {
    constexpr Vec2 webPage = {775, 530};
    constexpr Vec2 playersPack = {926, 530};
    const Screen screen(1280, 720);
    const fs::path file = screen.home() / "mine.json";
    valueOf(savePack(file, packOf({"111"})));
    const std::string before = contentOf(file);
    Puppet puppet(screen, file);
    puppet.key(GLFW_KEY_E, {.ctrl = true});
    SUBCASE("the offered name") {}
    SUBCASE("a typed one, which is refused on the spot") {
        puppet.type("mine.json");
        pressDialogButton(puppet, 0);
        pressDialogButton(puppet, 1);
        REQUIRE(puppet.shell().dialogs().title() == "Export the pack");
    }
    puppet.click(webPage);
    puppet.click(playersPack);
    puppet.key(GLFW_KEY_ENTER);
    CHECK(puppet.runUntil([&] { return fs::exists(screen.home() / "mine-export.json"); }));
    CHECK(contentOf(file) == before);
}

TEST_CASE("every recovery copy is listed, and those that are left stay on offer") {
    const Screen screen(1280, 720);
    const fs::path folder = screen.home() / ".local/state/brickyard/recovery";
    fs::create_directories(folder);
    for (const int age : {1, 2, 3}) {
        const fs::path copy = folder / fmt::format("{}.json", age);
        valueOf(savePack(copy, packOf({std::to_string(age)})));
        fs::last_write_time(copy, fs::file_time_type::clock::now() - std::chrono::hours(age));
    }
    Puppet puppet(screen);
    puppet.key(GLFW_KEY_DOWN);
    pressDialogButton(puppet, 2);
    REQUIRE(puppet.shell().dialogs().title() == "Discard this copy?");
    pressDialogButton(puppet, 1);
    CHECK_FALSE(fs::exists(folder / "2.json"));
    pressDialogButton(puppet, 0);
    CHECK(puppet.editor().level().grid.totalHp() == 3);

    puppet.editor().run("file.recover");
    puppet.window().build();
    pressDialogButton(puppet, 0);
    REQUIRE(puppet.shell().dialogs().title() == "Save changes?");
    pressDialogButton(puppet, 1);
    CHECK(puppet.editor().level().grid.totalHp() == 1);
}

TEST_CASE("the second click of a double click acts on nothing that the first opened or uncovered") {
    const Screen screen(1280, 720);
    Puppet puppet(screen);
    // Each is one button that fills the screen.
    int pressed = 0;
    const auto openDialog = [&](const char* title, const std::function<void()>& then) {
        const auto draw = [&pressed, then] {
            if (!ImGui::Button("Press", ImGui::GetContentRegionAvail()))
                return true;
            ++pressed;
            then();
            return false;
        };
        puppet.shell().openDialog({.title = title, .size = {1280, 720}, .draw = draw});
    };
    const Vec2 emptyCell = puppet.pixelOf({4, 8});
    openDialog("First", [&] { openDialog("Second", [] {}); });
    puppet.window().build();
    puppet.doubleClick(emptyCell);
    CHECK(pressed == 1);
    puppet.doubleClick(emptyCell);
    CHECK(pressed == 2);
    CHECK_FALSE(puppet.editor().document().modified());

    puppet.doubleClick({100, 140});
    CHECK(puppet.shell().dialogs().title() == "Rename the level");
}

TEST_CASE("a picture gives the same in the editor as on the command line, whatever its name") {
    const Screen screen(1280, 720);
    Picture picture = {60, 90, std::vector<Pixel>(60 * 90, {Color::hex(0xffffff)})};
    for (int y = 10; y < 80; ++y)
        for (int x = 10; x < 20 + y / 10 * 4; ++x)
            picture.at(x, y) = {Color::hex(y < 40 ? 0xcc2222 : 0x2222cc)};
    const fs::path file = screen.home() / "art.data";
    writeContent(file, encodePng(picture));
    REQUIRE(runShell("brickyard import art.data -o art.json", screen.home()).status == 0);
    const Pack imported = valueOf(loadPack(screen.home() / "art.json"));

    Puppet puppet(screen, file);
    puppet.key(GLFW_KEY_ENTER);
    Pack opened = puppet.editor().pack();
    opened.id = imported.id;
    CHECK(formatPack(opened) == formatPack(imported));

    puppet.drop(file);
    puppet.key(GLFW_KEY_ENTER);
    REQUIRE(puppet.editor().levelIndex() == 1);
    CHECK(puppet.editor().level() == imported.levels[0]);
}

} // namespace brickyard::test
