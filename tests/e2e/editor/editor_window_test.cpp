#include "core/pack/pack_file.hpp"
#include "core/pack/pack_json.hpp"
#include "tests/e2e/editor/editor_run.hpp"
#include "tests/support/command.hpp"
#include "tests/support/messages.hpp"

#include <csignal>
#include <fstream>
#include <utility>

namespace brickyard::test {
namespace {

namespace fs = std::filesystem;

bool hasRecoveryCopy(const Screen& screen, const std::function<bool(const Pack&)>& passes) {
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(screen.home() / ".local/state/brickyard/recovery", error)) {
        if (const Result<Pack> pack = loadPack(entry.path());
            entry.path().extension() == ".json" && pack && passes(*pack))
            return true;
    }
    return false;
}

/// Of the thread that draws, in clock ticks.
long mainThreadTime(const Process& process) {
    std::ifstream stat(fmt::format("/proc/{0}/task/{0}/stat", process.id()));
    std::string skipped;
    for (int field = 0; field < 13; ++field)
        stat >> skipped;
    long user = 0;
    long system = 0;
    stat >> user >> system;
    return user + system;
}

} // namespace

TEST_CASE("the whole loop: paint, adopt a generated level, play-test, export, and see the bricks in the player") {
    Screen screen(1280, 720);
    EditorRun editor(screen, {9, 6});
    screen.key("2");
    editor.command("power-up: laser");
    editor.command("brush colour");
    screen.type("ff00ff");
    screen.key("Return");
    screen.drag({editor.at({0, 4}), editor.at({8, 4})});
    screen.key("1");
    editor.command("power-up: none");
    editor.command("brush colour");
    screen.type("00ffff");
    screen.key("Return");
    screen.drag({editor.at({0, 5}), editor.at({8, 5})});

    editor.command("roll a level");
    editor.command("add preview as new level");
    screen.key("Prior");

    screen.key("F5");
    int whole = 0;
    REQUIRE(editor.canvasShows([&](const Screenshot& canvas) {
        // The game shows the whole board, so its bricks are narrower.
        whole = canvas.count(frontColor, 48);
        return whole > 0 && canvas.find(frontColor, 48)->width < editor.grid.width * 3 / 4;
    }));
    screen.key("space");
    CHECK(editor.canvasShows([&](const Screenshot& canvas) { return canvas.count(frontColor, 48) < whole * 15 / 16; }));
    screen.key("Escape");

    const fs::path exported = screen.home() / "exported.json";
    editor.enter("ctrl+e", exported);
    REQUIRE(waitUntil([&] { return fs::exists(exported); }));
    const Pack pack = valueOf(loadPack(exported));
    REQUIRE(pack.levels.size() == 2);
    CHECK(pack.levels[0].proof);
    CHECK(pack.levels[1].generator);
    for (int column = 0; column < 9; ++column) {
        REQUIRE(pack.levels[0].grid.at({column, 4}) != nullptr);
        CHECK(*pack.levels[0].grid.at({column, 4}) ==
              Brick{.hp = 2, .color = paintedColor, .drop = BrickDrop::always(PowerUp::Laser)});
        CHECK(pack.levels[0].grid.at({column, 5}) != nullptr);
    }
    editor.process.signal(SIGKILL);
    editor.process.wait();

    Process player = screen.start({programPath("brickyard-player"), exported});
    screen.focusWindow(player);
    screen.key("Return");
    CHECK(screen.waitForPixels([](const Screenshot& shot) {
        const std::optional<Area> upper = shot.find(paintedColor, 48);
        const std::optional<Area> lower = shot.find(frontColor, 48);
        return upper && lower && upper->width > 10 * upper->height && std::abs(upper->width - lower->width) < 10 &&
               lower->y > upper->y;
    }));
}

TEST_CASE("a fast drag paints every cell, and 20 of 20 quick key presses arrive") {
    Screen screen(1280, 720);
    EditorRun editor(screen, {20, 10});
    screen.drag({editor.at({0, 2}), editor.at({19, 2}), editor.at({19, 6}), editor.at({0, 6})});
    // GLFW takes two presses of one key in one millisecond for an input method's echo.
    std::vector<std::string> keys = {"key", "--delay", "4"};
    keys.insert(keys.end(), 20, "ctrl+l");
    screen.xdotool(keys);
    screen.key("F2");
    // Each of these letters is also a tool's key, and the digits set hit points.
    screen.xdotool({"type", "--delay", "4", "beelrrgg 223 timmwwsx"});
    screen.key("Return");
    screen.xdotool({"key", "--repeat", "20", "--delay", "4", "Prior"});
    editor.findGrid();
    screen.click(editor.at({3, 8}));

    const Pack pack = editor.saved();
    REQUIRE(pack.levels.size() == 21);
    CHECK(pack.levels[20].name == "beelrrgg 223 timmwwsx");
    const BrickGrid& grid = pack.levels[0].grid;
    CHECK(grid.brickCount() == 2 + 20 + 3 + 20 + 1);
    CHECK(grid.totalHp() == grid.brickCount());
    for (int column = 0; column < 20; ++column)
        CHECK((grid.at({column, 2}) != nullptr && grid.at({column, 6}) != nullptr));
}

TEST_CASE("work is recovered after kill -9, for an untitled pack too") {
    Screen screen(1024, 600);
    {
        EditorRun editor(screen, {9, 6});
        screen.key("ctrl+n");
        editor.enter("F2", "Not lost");
        REQUIRE(waitUntil([&] {
            return hasRecoveryCopy(screen, [](const Pack& pack) { return pack.levels[0].name == "Not lost"; });
        }));
        editor.process.signal(SIGKILL);
        editor.process.wait();
    }
    Process editor = screen.start({programPath("brickyard-editor")});
    const std::string window = screen.focusWindow(editor);
    REQUIRE(waitUntil([&] { return screen.titleOf(window) == "Untitled - Brickyard"; }));
    screen.key("Return");
    REQUIRE(waitUntil([&] { return screen.titleOf(window) == "*Untitled - Brickyard"; }));

    // Quit, Save, and Escape in the file dialog: the editor must stay. The second time the dialog is answered.
    for (const char* key : {"ctrl+q", "Return", "Escape", "ctrl+q", "Return"})
        screen.key(key);
    screen.type("~/found");
    screen.key("Return");
    CHECK(editor.wait() == 0);
    CHECK(valueOf(loadPack(screen.home() / "found.json")).levels[0].name == "Not lost");
    CHECK(!hasRecoveryCopy(screen, [](const Pack&) { return true; }));
}

TEST_CASE("the copies of three killed editors are all in view, each with its picture") {
    Screen screen(1280, 720);
    for (const char* color : {"ff00ff", "00ffff", "ffff00"}) {
        Process editor = screen.start({programPath("brickyard-editor")});
        const std::string window = screen.focusWindow(editor);
        REQUIRE(waitUntil([&] { return screen.titleOf(window) == "Untitled - Brickyard"; }));
        for (const char* key : {"Escape", "ctrl+n", "ctrl+k"})
            screen.key(key);
        screen.type(color);
        for (const char* key : {"Return", "ctrl+a", "f"})
            screen.key(key);
        REQUIRE(waitUntil([&] {
            return hasRecoveryCopy(screen,
                                   [&](const Pack& pack) { return formatPack(pack).find(color) != std::string::npos; });
        }));
        editor.signal(SIGKILL);
        editor.wait();
    }
    const Process editor = screen.start({programPath("brickyard-editor")});
    CHECK(screen.waitForPixels([](const Screenshot& shot) {
        return shot.count(paintedColor) > 500 && shot.count(frontColor) > 500 && shot.count(Color::hex(0xffff00)) > 500;
    }));
}

TEST_CASE("the idle editor sleeps, yet shows a tooltip and follows its file without a nudge") {
    Screen screen(1280, 720);
    EditorRun editor(screen, {9, 6}, {}, "мой 关卡.json");
    CHECK(editor.titleBecomes("мой 关卡.json"));
    long spent = -1;
    int stillPolls = 0;
    CHECK(waitUntil([&] {
        stillPolls = std::exchange(spent, mainThreadTime(editor.process)) == spent ? stillPolls + 1 : 0;
        return stillPolls == 25;
    }));

    const Area belowButton = {30, 70, 180, 40};
    const Screenshot before = screen.screenshot().crop(belowButton);
    screen.moveTo({26, 52});
    CHECK(
        screen.waitForPixels([&](const Screenshot& shot) { return shot.crop(belowButton).differences(before) > 200; }));

    Pack changed = markedPack(9, 6);
    changed.levels[0].grid.set({4, 3}, Brick{.color = paintedColor});
    valueOf(savePack(editor.file, changed));
    CHECK(editor.canvasShows([](const Screenshot& canvas) { return canvas.count(paintedColor, 48) > 100; }));
}

TEST_CASE("an export that is refused says so without a nudge, and writes nothing") {
    Screen screen(1280, 720);
    EditorRun editor(screen, {9, 6});
    screen.key("ctrl+l");
    const Color errorInk = Color::hex(0xf4696f);
    editor.enter("ctrl+e", screen.home() / "out.json");
    CHECK(screen.waitForPixels([&](const Screenshot& shot) {
        return shot.crop({320, 300, 640, 120}).count(errorInk, 48) > 50;
    }));
    CHECK(!fs::exists(screen.home() / "out.json"));
}

TEST_CASE("on an AZERTY keyboard Ctrl+Z is the key marked Z, and a comma locale changes no file") {
    Screen screen(1024, 600);
    const TempDir locales;
    REQUIRE(runShell("localedef -i fr_FR -f ISO-8859-1 ./fr_FR", locales.path()).status == 0);
    EditorRun editor(screen, {9, 6}, {"LOCPATH=" + locales.path().string(), "LC_ALL=fr_FR"});
    Pack pack = markedPack(9, 6);
    pack.rules.set("ball.radius", 4.5);
    pack.levels[0].grid.set({4, 3}, Brick{.color = paintedColor});
    valueOf(savePack(editor.file, pack));
    REQUIRE(editor.canvasShows([](const Screenshot& canvas) { return canvas.count(paintedColor, 48) > 20; }));

    screen.key("Shift_L");
    REQUIRE(screen.start({"setxkbmap", "fr"}).wait() == 0);
    screen.click(editor.at({2, 2}));
    REQUIRE(editor.titleBecomes("*pack.json"));
    // Key code 25 is where a US keyboard has W.
    screen.xdotool({"keydown", "37", "key", "25", "keyup", "37"});
    CHECK(editor.titleBecomes("pack.json"));

    const auto writtenAt = fs::last_write_time(editor.file);
    screen.xdotool({"keydown", "37", "key", "39", "keyup", "37"});
    REQUIRE(waitUntil([&] { return fs::last_write_time(editor.file) != writtenAt; }));
    CHECK(contentOf(editor.file) == formatPack(pack));
}

TEST_CASE("bricks go to the system's clipboard as text, and come from it, even with no home folder") {
    Screen screen;
    EditorRun editor(screen, {9, 6}, {"HOME"});
    screen.key("m");
    screen.drag({editor.at({0, 0}), editor.at({1, 1})});
    screen.key("ctrl+c");
    const auto clipboard = [&] {
        Process reader = screen.start({"xclip", "-o", "-selection", "clipboard"});
        reader.wait();
        return parseLevel(reader.output(), "clipboard");
    };
    REQUIRE(waitUntil([&] { return clipboard().has_value(); }));
    CHECK(clipboard()->grid.columns() == 2);

    writeContent(screen.home() / "bricks", R"({"legend": {"a": {"hp": 7}}, "rows": ["aaa"]})");
    const Process owner = screen.start({"xclip", "-quiet", "-selection", "clipboard", screen.home() / "bricks"});
    REQUIRE(waitUntil([&] { return clipboard().value_or(Level()).grid.columns() == 3; }));
    screen.moveTo(editor.at({4, 3}));
    screen.key("ctrl+v");
    CHECK(editor.saved().levels[0].grid.totalHp() == 2 + 21);
}

TEST_CASE("a copy of over 16 MiB ends nothing when another program reads it, and can be pasted") {
    Screen screen(1024, 600);
    Pack pack = markedPack(9, 6);
    pack.levels[0].meta = fmt::format(R"({{"filler":"{}"}})", std::string(17 << 20, 'a'));
    EditorRun::written(screen.home() / "pack.json", pack);
    EditorRun editor(screen, {9, 6});
    screen.key("ctrl+c");
    REQUIRE(waitUntil([&] {
        Process reader = screen.start({"xclip", "-o", "-selection", "clipboard"});
        reader.wait();
        return reader.output().find("too large") != std::string::npos || !editor.process.running();
    }));
    REQUIRE(editor.process.running());
    screen.key("ctrl+v");
    const Pack saved = editor.saved();
    REQUIRE(saved.levels.size() == 2);
    CHECK((saved.levels[1] == saved.levels[0]));
}

TEST_CASE("a program that asks for the clipboard and goes away does not end the editor") {
    Screen screen(1024, 600);
    EditorRun editor(screen, {9, 6});
    screen.key("ctrl+c");
    editor.saved();
    editor.process.signal(SIGSTOP);
    CHECK(screen.start({"timeout", "1", "xclip", "-o", "-selection", "clipboard"}).wait() == 124);
    editor.process.signal(SIGCONT);
    screen.key("ctrl+v");
    CHECK(editor.saved().levels.size() == 2);
}

TEST_CASE("after a change of rules the saved file's proofs hold again, by themselves") {
    Screen screen(1280, 720);
    EditorRun::written(screen.home() / "draft.json", markedPack(9, 6));
    REQUIRE(runShell("brickyard export draft.json -o pack.json", screen.home()).status == 0);
    EditorRun editor(screen, {9, 6});
    editor.command("find a rule");
    screen.type("paddle.width");
    screen.key("Tab");
    screen.type("90");
    screen.xdotool({"key", "Escape", "ctrl+s"});
    CHECK(waitUntil([&] {
        const Pack pack = valueOf(loadPack(editor.file));
        return pack.rules.get("paddle.width") == 90 && pack.levels[0].proof &&
               runShell("brickyard check pack.json", screen.home()).output.find("stale") == std::string::npos;
    }));
    CHECK(editor.titleBecomes("pack.json"));
}

TEST_CASE("at 150% and 200% the interface is scaled once") {
    const auto toolButtonHeight = [](int dotsPerInch) {
        Screen screen(1440, 700);
        // The server forgets its resources when its last client leaves.
        const Process keeper = screen.start({"xprop", "-root", "-spy"});
        REQUIRE(waitUntil([&] { return !keeper.output().empty(); }));
        REQUIRE(screen
                    .start({"xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER",
                            fmt::format("Xft.dpi: {}", dotsPerInch)})
                    .wait() == 0);
        Process editor = screen.start({programPath("brickyard-editor")});
        std::optional<Area> button;
        REQUIRE(screen.waitForPixels([&](const Screenshot& shot) {
            button = shot.crop({0, 0, 700, 70 * dotsPerInch / 96}).find(Color::hex(0x2e3566), 1);
            return button && button->height > 20;
        }));
        return button->height;
    };
    const int usual = toolButtonHeight(96);
    CHECK(toolButtonHeight(144) == usual * 3 / 2);
    CHECK(toolButtonHeight(192) == usual * 2);
}

TEST_CASE("without a display the editor says so") {
    const CommandResult result = runShell("env -u DISPLAY -u WAYLAND_DISPLAY brickyard-editor");
    CHECK(result.status == 2);
    checkMentions(result.errors, "no display");
}

} // namespace brickyard::test
