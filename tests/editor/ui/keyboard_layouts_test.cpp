#include "tests/editor/ui/puppet.hpp"

#include <doctest/doctest.h>

namespace brickyard::test {
namespace {

// X's key codes, named after what a US keyboard has there.
enum KeyPlace : int {
    One = 10,
    Two = 11,
    Three = 12,
    Five = 14,
    Six = 15,
    Seven = 16,
    Eight = 17,
    Nine = 18,
    Zero = 19,
    Minus = 20,
    Equal = 21,
    W = 25,
    E = 26,
    Y = 29,
    LeftBracket = 34,
    RightBracket = 35,
    Ctrl = 37,
    Shift = 50,
    Z = 52,
    M = 58,
    Comma = 59,
    Slash = 61,
    F12 = 96,
    AltGr = 108
};

/// Presses real keys under an X keyboard layout, and tells which command they ran.
struct Keyboard {
    const Screen screen{1024, 600};
    Puppet puppet{screen};
    std::string ran;
    bool arrived = false;

    explicit Keyboard(const char* layout) {
        // The last added goes first, so these stand in for the commands that have the keys.
        ActionRegistry& actions = puppet.editor().actions();
        for (const Action& real : std::deque<Action>(actions.all())) {
            actions.add({.id = "test." + real.id,
                         .shortcut = real.shortcut,
                         .otherShortcut = real.otherShortcut,
                         .run = [this, id = real.id](Editor&) { ran += id; }});
        }
        actions.add({.id = "test.arrived", .shortcut = "F12", .run = [this](Editor&) { arrived = true; }});
        screen.moveTo({500, 300});
        // The first key makes the server take that keyboard's layout.
        press({Shift});
        REQUIRE(screen.start({"setxkbmap", layout}).wait() == 0);
    }

    std::string press(const std::vector<KeyPlace>& chord) {
        std::vector<std::string> words;
        for (const KeyPlace key : chord)
            words.insert(words.end(), {"keydown", std::to_string(key)});
        for (std::size_t held = chord.size(); held > 0; --held)
            words.insert(words.end(), {"keyup", std::to_string(chord[held - 1])});
        words.insert(words.end(), {"key", std::to_string(F12)});
        screen.xdotool(words);
        REQUIRE(puppet.runUntil([&] { return std::exchange(arrived, false); }));
        return std::exchange(ran, "");
    }
};

} // namespace

TEST_CASE("shortcuts on a US keyboard, with those that were stored by their keys") {
    Keyboard keys("us");
    CHECK(keys.press({RightBracket}) == "brush.larger");
    CHECK(keys.press({Shift, Two}) == "");
    CHECK(keys.press({Ctrl, Equal}) == "view.zoom-in");
    CHECK(keys.press({Ctrl, Shift, Equal}) == "view.zoom-in");
    CHECK(keys.press({Ctrl, Two}) == "view.hit-points");
    CHECK(keys.press({Ctrl, Shift, Z}) == "edit.redo");

    keys.puppet.editor().actions().setBindings({{"test.tool.line", "Shift+2"}, {"test.tool.fill", "Ctrl+Shift+="}});
    CHECK(keys.press({Shift, Two}) == "tool.line");
    CHECK(keys.press({Ctrl, Shift, Equal}) == "tool.fill");
}

TEST_CASE("on a German keyboard a shortcut is the character that is typed") {
    Keyboard keys("de");
    CHECK(keys.press({AltGr, Eight}) == "brush.smaller");
    CHECK(keys.press({AltGr, Nine}) == "brush.larger");
    CHECK(keys.press({Eight}) == "brush.hp-8");
    CHECK(keys.press({Ctrl, RightBracket}) == "view.zoom-in");
    CHECK(keys.press({Ctrl, Shift, Zero}) == "view.zoom-in");
    CHECK(keys.press({Ctrl, Slash}) == "view.zoom-out");
    CHECK(keys.press({Ctrl, Y}) == "edit.undo");
    // {, €, Ü and Ctrl+ß
    CHECK(keys.press({AltGr, Seven}) == "");
    CHECK(keys.press({AltGr, E}) == "");
    CHECK(keys.press({LeftBracket}) == "");
    CHECK(keys.press({Ctrl, Minus}) == "");
}

TEST_CASE("on a French keyboard too, and its digits work with Shift or without") {
    Keyboard keys("fr");
    CHECK(keys.press({Ctrl, Six}) == "view.zoom-out");
    CHECK(keys.press({Ctrl, Shift, Equal}) == "view.zoom-in");
    CHECK(keys.press({AltGr, Five}) == "brush.smaller");
    CHECK(keys.press({AltGr, Minus}) == "brush.larger");
    CHECK(keys.press({Shift, Two}) == "brush.hp-2");
    CHECK(keys.press({Two}) == "brush.hp-2");
    CHECK(keys.press({Ctrl, Shift, Three}) == "view.power-ups");
    CHECK(keys.press({Ctrl, One}) == "view.grid");
    CHECK(keys.press({Ctrl, W}) == "edit.undo");
    CHECK(keys.press({M}) == "play.stepBack");
    CHECK(keys.press({Shift, Comma}) == "play.step");
}

TEST_CASE("on a Russian keyboard a letter is that of its place") {
    Keyboard keys("ru");
    CHECK(keys.press({Ctrl, Z}) == "edit.undo");
    CHECK(keys.press({Ctrl, Shift, Z}) == "edit.redo");
    CHECK(keys.press({E}) == "tool.eraser");
    CHECK(keys.press({RightBracket}) == "brush.larger");
    CHECK(keys.press({Slash}) == "play.step");
    CHECK(keys.press({Shift, Slash}) == "play.stepBack");
}

} // namespace brickyard::test
