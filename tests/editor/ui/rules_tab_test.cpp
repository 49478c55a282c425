#include "tests/editor/ui/puppet.hpp"
#include "tests/support/grids.hpp"

#include <doctest/doctest.h>

namespace brickyard::test {
namespace {

/// The Rules tab of a window of 1280 by 720, on a classic pack.
struct RulesTab {
    static constexpr Vec2 wholePack = {1040, 125};
    static constexpr Vec2 thisLevel = {1200, 125};
    static constexpr Vec2 ruleSet = {1170, 160};
    static constexpr Vec2 onlyChanged = {1218, 194};
    static constexpr Vec2 resetAll = {1254, 194};
    static constexpr Vec2 blank = {800, 14};
    /// Of the first row under a filter.
    static constexpr Vec2 value = {1195, 249};
    static constexpr Vec2 reset = {1254, 249};

    const Screen screen{1280, 720};
    Puppet puppet{screen};
    Editor& editor = puppet.editor();

    RulesTab() {
        editor.document().reset(packOf({"111"}));
        find("");
    }

    void find(std::string_view words) {
        puppet.key(GLFW_KEY_F, {.ctrl = true});
        puppet.key(GLFW_KEY_A, {.ctrl = true});
        puppet.key(GLFW_KEY_BACKSPACE);
        puppet.type(words);
        puppet.key(GLFW_KEY_ENTER);
    }
    void choose(Vec2 list, int place) {
        puppet.click(list);
        puppet.click(list + Vec2{0, 32.0 + 22 * place});
    }
    void typeValue(std::string_view text) {
        puppet.click(blank); // Or ImGui would count on from the clicks before.
        puppet.doubleClick(value);
        puppet.key(GLFW_KEY_A, {.ctrl = true});
        puppet.type(text);
        puppet.key(GLFW_KEY_ENTER);
    }
};

} // namespace

TEST_CASE_FIXTURE(RulesTab, "a typed value is kept within its range, and its button resets it") {
    find("paddle.width");
    typeValue("72.5");
    CHECK(editor.pack().rules.get("paddle.width") == 72.5);
    typeValue("99999");
    CHECK(editor.pack().rules.get("paddle.width") == 4000);
    puppet.click(reset);
    CHECK_FALSE(editor.pack().rules.get("paddle.width"));
}

TEST_CASE_FIXTURE(RulesTab, "each drag of a value is one undo step") {
    find("paddle.width");
    puppet.drag(value, value + Vec2{60, 0});
    const double first = editor.rules().paddleWidth;
    CHECK(first > 56);
    puppet.drag(value + Vec2{20, 0}, value - Vec2{100, 0});
    CHECK(editor.rules().paddleWidth < first);
    editor.run("edit.undo");
    CHECK(editor.rules().paddleWidth == first);
    CHECK(editor.document().stepsDone() == 1);
}

TEST_CASE_FIXTURE(RulesTab, "a level's value leaves the pack's alone, and each scope is reset by itself") {
    find("paddle.width");
    typeValue("70");
    puppet.click(thisLevel);
    typeValue("90");
    CHECK(editor.pack().rules.get("paddle.width") == 70);
    CHECK(editor.rules().paddleWidth == 90);
    puppet.click(wholePack);
    puppet.click(resetAll);
    CHECK(editor.pack().rules.values.empty());
    CHECK(editor.rules().paddleWidth == 90);

    // In the reset button's place, one leads to the level's own value.
    puppet.click(reset);
    puppet.click(resetAll);
    CHECK(editor.rules().paddleWidth == 56);
}

TEST_CASE_FIXTURE(RulesTab, "a toggle, a choice, a drop's weight and the rule set are edited by their widgets") {
    find("carry speed");
    puppet.click(value - Vec2{20, 0});
    CHECK(editor.rules().ballCarrySpeed);

    find("score.mode");
    choose(value, 1);
    CHECK(editor.rules().scoring == Scoring::Streak);

    find("drops.weights.laser");
    typeValue("7");
    CHECK(editor.rules().dropWeights[PowerUp::Laser] == 7);

    choose(ruleSet, 1);
    CHECK(editor.pack().rules.preset == Preset::Arcade);
    CHECK(editor.rules().scoring == Scoring::Streak);
}

TEST_CASE_FIXTURE(RulesTab, "the list narrows to what differs from the rule set") {
    find("paddle.lift");
    typeValue("50");
    find("");
    puppet.click(onlyChanged);
    typeValue("60");
    CHECK(editor.pack().rules.values.size() == 1);
    CHECK(editor.rules().paddleLift == 60);
}

} // namespace brickyard::test
