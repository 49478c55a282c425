#include "core/import/picture.hpp"
#include "core/pack/pack_file.hpp"
#include "core/pack/pack_json.hpp"
#include "tests/editor/ui/puppet.hpp"
#include "tests/support/command.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/random_pack.hpp"

#include <GLFW/glfw3.h>

#include <set>

namespace brickyard::test {
namespace {

/// A random user must not reach a file browser, where it could write over any file of the machine.
void leaveFileDialogs(Puppet& puppet) {
    static const std::set<std::string> harmless = {
        "",        "Commands",     "Keyboard shortcuts", "Rename the level", "Resize the level", "Replace bricks",
        "Gallery", "Save changes?"};
    while (!harmless.contains(puppet.shell().dialogs().title()))
        puppet.key(GLFW_KEY_ESCAPE);
}

void actAtRandom(Puppet& puppet, Random& random) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const auto somewhere = [&] { return Vec2{random.between(-20, screen.x + 20), random.between(-20, screen.y + 20)}; };
    const Modifiers held = {random.chance(0.1), random.chance(0.05), random.chance(0.1)};
    const std::deque<Action>& actions = puppet.editor().actions().all();
    switch (random.below(10)) {
    case 0:
    case 1:
    case 2: puppet.moveTo(somewhere(), held); break;
    case 3:
    case 4: {
        const int button = random.chance(0.8) ? 0 : random.inRange(1, 2);
        puppet.moveTo(somewhere(), held);
        puppet.button(true, button, held);
        leaveFileDialogs(puppet);
        if (random.chance(0.4))
            puppet.moveTo(somewhere(), held);
        if (random.chance(0.1))
            puppet.key(random.chance(0.5) ? GLFW_KEY_Z : GLFW_KEY_PAGE_DOWN, {.ctrl = random.chance(0.5)});
        puppet.button(false, button, held);
        break;
    }
    case 5:
        puppet.send({.kind = InputEvent::Kind::Wheel, .position = {0, random.between(-3, 3)}, .modifiers = held});
        break;
    case 6:
        puppet.send(
            {.kind = InputEvent::Kind::Character, .code = random.chance(0.95) ? random.inRange(' ', '~') : 0x416});
        break;
    case 7:
        puppet.key(random.chance(0.5) ? random.inRange(' ', 'Z') : random.inRange(GLFW_KEY_ESCAPE, GLFW_KEY_END), held);
        break;
    default:
        if (puppet.shell().dialogs().empty())
            puppet.editor().run(actions[random.below(static_cast<int>(actions.size()))].id);
        else if (random.chance(0.5))
            puppet.key(GLFW_KEY_ESCAPE);
        puppet.window().build();
    }
    leaveFileDialogs(puppet);
}

} // namespace

TEST_CASE("a random user never leaves a pack that would not open again") {
    const char* asked = std::getenv("BRICKYARD_RANDOM_ACTIONS");
    const int count = asked != nullptr ? std::atoi(asked) : 1'500;
    const Screen screen(1024, 640);
    Puppet puppet(screen);
    Random random(count);
    for (int done = 0; done < count; ++done) {
        actAtRandom(puppet, random);
        if (done % 250 == 0) {
            puppet.window().present();
            puppet.shell().upkeep(done);
            REQUIRE(valueOf(parsePack(formatPack(puppet.editor().pack()), "random")) == puppet.editor().pack());
        }
    }
    CHECK(puppet.editor().document().revision() > 20);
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
    CHECK(editor.liveGrid().brickCount() == 6);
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

} // namespace brickyard::test
