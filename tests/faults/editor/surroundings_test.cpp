#include "core/import/open.hpp"
#include "editor/ui/widgets/style.hpp"
#include "tests/e2e/editor/editor_run.hpp"
#include "tests/support/command.hpp"
#include "tests/support/lbreakout_sets.hpp"

namespace brickyard::test {
namespace {

/// On a screen of 1280 by 720, the middle of the canvas has the accent colour only while a question's button is there.
bool asksQuestion(const Screen& screen) {
    return screen.waitForPixels([](const Screenshot& shot) {
        return shot.crop({640, 380, 260, 60}).count(ui::colors::accent, 40) > 1000;
    });
}

} // namespace

TEST_CASE("without OpenGL 3.3 the editor says so") {
    const Screen screen(800, 600);
    Process editor = screen.start({programPath("brickyard-editor")}, {"MESA_GL_VERSION_OVERRIDE=2.1"});
    CHECK(editor.wait() == 2);
    checkMentions(editor.output(), "OpenGL 3.3");
}

TEST_CASE("a save to a missing folder or a full disk is refused in the window, and the work is saved elsewhere") {
    Screen screen(1280, 720);
    EditorRun editor(screen, {9, 6});
    const std::string before = contentOf(editor.file);
    screen.key("ctrl+l");

    editor.enter("ctrl+shift+s", screen.home() / "missing" / "pack.json");
    CHECK(screen.waitForPixels([](const Screenshot& shot) {
        return shot.crop({260, 540, 700, 40}).count(ui::colors::warning, 40) > 100;
    }));
    screen.key("Escape");

    std::filesystem::create_symlink("/dev/full", screen.home() / "full.json");
    editor.enter("ctrl+shift+s", screen.home() / "full.json");
    screen.click({880, 597}); // Replace
    REQUIRE(asksQuestion(screen));
    CHECK(editor.titleBecomes("*pack.json"));

    editor.enter("Return", screen.home() / "elsewhere.json");
    REQUIRE(editor.titleBecomes("elsewhere.json"));
    CHECK(valueOf(loadPack(screen.home() / "elsewhere.json")).levels.size() == 2);
    CHECK(contentOf(editor.file) == before);
}

TEST_CASE("with no sound device, an LBreakout set is play-tested and saved as a pack of its own") {
    const Screen screen(1280, 720);
    const std::filesystem::path set = screen.home() / "Original";
    std::filesystem::copy_file(lbreakoutFolder / "LBreakout1", set);
    Process editor = screen.start({programPath("brickyard-editor"), set}, {"ALSOFT_DRIVERS=none"});
    const std::string window = screen.focusWindow(editor);
    REQUIRE(waitUntil([&] { return screen.titleOf(window).starts_with("Original (imported)"); }));

    for (const char* key : {"F5", "space", "F5", "ctrl+s"})
        screen.key(key);
    screen.type(set);
    screen.key("Return");
    REQUIRE(waitUntil([&] { return screen.titleOf(window).starts_with("Original.json"); }));
    CHECK(valueOf(loadPack(screen.home() / "Original.json")).levels == valueOf(openPack(set)).pack.levels);
    CHECK(contentOf(set) == contentOf(lbreakoutFolder / "LBreakout1"));
}

} // namespace brickyard::test
