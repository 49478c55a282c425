#include "core/import/picture.hpp"
#include "core/pack/pack_file.hpp"
#include "tests/editor/ui/puppet.hpp"
#include "tests/support/command.hpp"
#include "tests/support/messages.hpp"

#include <GLFW/glfw3.h>

namespace brickyard::test {

TEST_CASE("Play during a preview plays the level that is shown, as a new one") {
    const Screen screen(1280, 720);
    Puppet puppet(screen);
    Editor& editor = puppet.editor();
    const Pack before = editor.pack();
    editor.run("generator.roll");
    puppet.window().build();
    const BrickGrid shown = puppet.shell().canvasOwner().previewLevel()->grid;
    puppet.key(GLFW_KEY_F5);
    CHECK(editor.mode() == Mode::Playing);
    CHECK(editor.level().grid == shown);
    CHECK(editor.pack().levels.size() == before.levels.size() + 1);
    editor.run("edit.undo");
    CHECK(editor.pack().levels.size() == before.levels.size());
}

TEST_CASE("dropped files open, levels drag into order, and Escape cancels a stroke") {
    const Screen screen(1280, 720);
    Puppet puppet(screen);
    Editor& editor = puppet.editor();
    Pack pack;
    for (const char* name : {"a", "b", "c"})
        pack.levels.push_back({.name = name, .grid = BrickGrid(9, 6)});
    valueOf(savePack(screen.home() / "pack.json", pack));
    puppet.send({.kind = InputEvent::Kind::Drop, .paths = {screen.home() / "pack.json"}});
    REQUIRE(editor.pack() == pack);

    puppet.moveTo(puppet.pixelOf({0, 0}));
    puppet.button(true);
    puppet.moveTo(puppet.pixelOf({5, 0}));
    CHECK(editor.liveLevel().grid.brickCount() == 6);
    puppet.key(GLFW_KEY_ESCAPE);
    puppet.button(false);
    CHECK(!editor.document().canUndo());

    puppet.drag({100, 140}, {100, 400});
    CHECK(editor.pack().levels[2].name == "a");

    const Vec2 fixed = puppet.pixelOf({2, 1});
    const double scale = puppet.shell().canvasView().camera.scale;
    puppet.moveTo(fixed);
    puppet.send({.kind = InputEvent::Kind::Wheel, .position = {0, 2}});
    CHECK(puppet.shell().canvasView().camera.scale > scale * 1.5);
    CHECK(puppet.pixelOf({2, 1}).x == doctest::Approx(fixed.x));

    writeContent(screen.home() / "art.png",
                 encodePng({3, 1, {{Color::hex(0x123456)}, {{}, 0}, {Color::hex(0xabcdef)}}}));
    puppet.send({.kind = InputEvent::Kind::Drop, .paths = {screen.home() / "art.png"}});
    puppet.key(GLFW_KEY_ENTER);
    CHECK(editor.level().name == "art");
    CHECK(editor.level().grid.brickCount() == 2);
    CHECK(editor.level().grid.at({2, 0})->color == Color::hex(0xabcdef));
}

TEST_CASE("the file browser asks before it replaces a file, and Enter keeps it") {
    const Screen screen(1024, 640);
    Puppet puppet(screen);
    writeContent(screen.home() / "taken.json", "precious");
    puppet.key(GLFW_KEY_S, {.ctrl = true});
    for (const char letter : std::string("~/taken"))
        puppet.send({.kind = InputEvent::Kind::Character, .code = letter});
    for (int press = 0; press < 4; ++press)
        puppet.key(GLFW_KEY_ENTER);
    CHECK(puppet.shell().dialogs().title() == "Save the pack");
    CHECK(contentOf(screen.home() / "taken.json") == "precious");

    for (const int key : {GLFW_KEY_ENTER, GLFW_KEY_LEFT, GLFW_KEY_ENTER})
        puppet.key(key);
    CHECK(valueOf(loadPack(screen.home() / "taken.json")) == puppet.editor().pack());
}

TEST_CASE("what is typed into a dialog replaces its suggestion every time") {
    const Screen screen(1024, 640);
    Puppet puppet(screen);
    for (const char letter : {'a', 'b'}) {
        puppet.key(GLFW_KEY_F2);
        puppet.send({.kind = InputEvent::Kind::Character, .code = letter});
        puppet.key(GLFW_KEY_ENTER);
        CHECK(puppet.editor().level().name == std::string(1, letter));
    }
}

TEST_CASE("panel sizes and rebound keys are remembered") {
    const Screen screen(1280, 720);
    {
        Puppet puppet(screen);
        const Box canvas = puppet.shell().canvasView().viewport;
        puppet.drag({canvas.left, 300}, {260, 300});
        puppet.editor().actions().rebind("tool.line", "K");
    }
    Puppet puppet(screen);
    CHECK(puppet.shell().canvasView().viewport.left == 260);
    puppet.key(GLFW_KEY_K);
    CHECK(puppet.editor().tool() == ToolId::Line);
}

TEST_CASE("a preview ends a play-test, and Escape ends either") {
    const Screen screen(1280, 720);
    Puppet puppet(screen);
    Editor& editor = puppet.editor();
    const Pack before = editor.pack();
    puppet.key(GLFW_KEY_F5);
    CHECK(editor.mode() == Mode::Playing);
    puppet.key(GLFW_KEY_R, {.ctrl = true});
    CHECK(editor.mode() == Mode::Previewing);
    CHECK_FALSE(editor.run("play.pause"));
    puppet.click(puppet.pixelOf({1, 1}));
    puppet.key(GLFW_KEY_ESCAPE);
    CHECK(editor.mode() == Mode::Editing);
    puppet.key(GLFW_KEY_F5);
    puppet.key(GLFW_KEY_ESCAPE);
    CHECK(editor.mode() == Mode::Editing);
    CHECK(editor.pack() == before);
}

TEST_CASE("thumbnails and the brush's swatch are drawn as the game draws, and stay within their panels") {
    const Screen screen(1280, 720);
    Puppet puppet(screen);
    constexpr Color paint = Color::hex(0xe01070);
    Level level = {.grid = BrickGrid(3, 6)};
    allCellsOf(level.grid).forEach([&](Cell cell) { level.grid.set(cell, Brick{.color = paint}); });
    puppet.editor().settings().brush.brick.color = paint;
    const auto shown = [&](Theme theme, const std::function<bool(const Screenshot&)>& passes) {
        puppet.editor().document().reset({.theme = theme, .levels = std::vector(40, level)});
        return screen.waitForPixels([&](const Screenshot& shot) {
            puppet.window().build();
            puppet.window().present();
            return passes(shot);
        });
    };
    const Area swatch = {990, 128, 40, 14};
    CHECK(shown(Theme::Flat, [&](const Screenshot& shot) { return shot.crop(swatch).count(paint, 32) > 500; }));
    // A neon brick is dark inside.
    CHECK(shown(Theme::Neon, [&](const Screenshot& shot) { return shot.crop(swatch).count(paint, 32) == 0; }));

    puppet.moveTo({100, 300});
    puppet.send({.kind = InputEvent::Kind::Wheel, .position = {0, -0.4}});
    CHECK(shown(Theme::Flat, [&](const Screenshot& shot) {
        const std::optional<Area> thumbnails = shot.crop({0, 0, 200, 720}).find(paint, 32);
        return thumbnails && thumbnails->y >= 107 && thumbnails->y + thumbnails->height <= 694 &&
               thumbnails->height > 500;
    }));
}

} // namespace brickyard::test
