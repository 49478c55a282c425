#include "core/pack/pack_file.hpp"
#include "tests/editor/ui/puppet.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/messages.hpp"

namespace brickyard::test {
namespace {

/// The Level tab of a window of 1280 by 720.
struct LevelTab {
    static constexpr Vec2 levelName = {1170, 153};
    static constexpr Vec2 levelNotes = {1170, 225};
    static constexpr Vec2 rows = {1130, 329};
    static constexpr Vec2 title = {1170, 425};
    static constexpr Vec2 packNotes = {1170, 497};
    static constexpr Vec2 secondLevel = {100, 200};

    const Screen screen{1280, 720};
    Puppet puppet{screen};
    Editor& editor = puppet.editor();

    LevelTab() { editor.run("level.details"); }

    void typeInto(Vec2 field, std::string_view text) {
        puppet.click(field);
        puppet.key(GLFW_KEY_A, {.ctrl = true});
        puppet.type(text);
    }
};

} // namespace

TEST_CASE_FIXTURE(LevelTab, "Escape leaves a field and keeps its text, as one undo step") {
    const Pack before = editor.pack();
    for (const Vec2 field : {levelName, levelNotes, rows, title, packNotes}) {
        typeInto(field, "12");
        puppet.key(GLFW_KEY_ESCAPE);
        CHECK_FALSE(ImGui::GetIO().WantTextInput);
    }
    for (const std::string& text :
         {editor.level().name, editor.level().notes, editor.pack().title, editor.pack().notes})
        CHECK(text == "12");
    CHECK(editor.level().grid.rows() == 12);
    CHECK(editor.document().stepCount() == 5);
    editor.travelTo(0);
    CHECK(editor.pack() == before);
}

TEST_CASE_FIXTURE(LevelTab, "a number that is being typed goes to its own level, however the field is left") {
    typeInto(rows, "12");
    SUBCASE("for another level") {
        puppet.click(secondLevel);
        CHECK(editor.levelIndex() == 1);
    }
    SUBCASE("for a new level") {
        puppet.key(GLFW_KEY_L, {.ctrl = true});
        CHECK(editor.levelIndex() == 1);
    }
    SUBCASE("by closing the window") {
        puppet.send({.kind = InputEvent::Kind::Close});
        CHECK_FALSE(puppet.shell().closed());
        CHECK(puppet.shell().dialogs().title() == "Save changes?");
    }
    CHECK(editor.pack().levels[0].grid.rows() == 12);
    CHECK(editor.pack().levels.back().grid.rows() == 10);
}

TEST_CASE_FIXTURE(LevelTab, "an open field writes nothing into a pack that is dropped on the window") {
    Pack dropped = packOf({"11"});
    dropped.title = "Theirs";
    valueOf(savePack(screen.home() / "pack.json", dropped));
    puppet.click(title);
    puppet.drop(screen.home() / "pack.json");
    CHECK(editor.pack() == dropped);
}

} // namespace brickyard::test
