#include "core/pack/channels.hpp"
#include "editor/ui/playtest/play_mode.hpp"
#include "editor/ui/widgets/style.hpp"
#include "tests/editor/ui/puppet.hpp"
#include "tests/support/grids.hpp"

#include <doctest/doctest.h>

namespace brickyard::test {
namespace {

struct WiringBench {
    const Screen screen{1280, 720};
    Puppet puppet{screen};
    Editor& editor = puppet.editor();

    /// Whether the canvas has a line of that channel's colour that reaches the brick at that pixel.
    bool wireNear(int channel, Vec2 pixel) {
        puppet.window().build();
        const double reach = 0.7 * puppet.shell().canvasView().cellPixels({}).width();
        const ImDrawData& drawn = *ImGui::GetDrawData();
        for (int list = 0; list < drawn.CmdListsCount; ++list) {
            for (const ImDrawVert& vertex : drawn.CmdLists[list]->VtxBuffer) {
                if ((vertex.col & ~IM_COL32_A_MASK) == ui::packed(channelInfo(channel).color, 0) &&
                    length(ui::toVec(vertex.pos) - pixel) < reach)
                    return true;
            }
        }
        return false;
    }
};

} // namespace

TEST_CASE_FIXTURE(WiringBench, "a gate and its key are painted from the Brush tab, and a wire joins them") {
    constexpr Vec2 gateSwatch = {1158, 232};
    constexpr Vec2 keySwatch = {1116, 232};
    constexpr Vec2 secondChannel = {1082, 294};
    constexpr Vec2 startsOpen = {1220, 359};
    for (const Vec2 control : {gateSwatch, secondChannel, startsOpen, puppet.pixelOf({1, 5})})
        puppet.click(control);
    CHECK(*editor.level().grid.at({1, 5}) == Brick{.kind = BrickKind::Gate, .channel = 2, .open = true});
    CHECK_FALSE(wireNear(2, puppet.pixelOf({1, 5})));

    puppet.click(keySwatch);
    puppet.click(puppet.pixelOf({7, 7}));
    CHECK(*editor.level().grid.at({7, 7}) == Brick{.kind = BrickKind::Key, .channel = 2});
    CHECK(wireNear(2, puppet.pixelOf({1, 5})));
    CHECK(wireNear(2, puppet.pixelOf({7, 7})));

    puppet.key(GLFW_KEY_4, {.ctrl = true});
    CHECK_FALSE(puppet.shell().preferences().showsWiring);
    CHECK_FALSE(wireNear(2, puppet.pixelOf({1, 5})));
}

TEST_CASE_FIXTURE(WiringBench, "in a play-test, wires and the brush follow a piece to where the game has it") {
    editor.document().reset(Pack{.levels = {levelOf(R"({
        "legend": {"o": {}, "&": {"kind": "portal", "channel": 3}}, "rows": ["&oo......"],
        "pieces": [{"at": [160, 200], "rows": ["&o"], "motion": [{"kind": "orbit", "radius": [90, 0], "seconds": 2}]}]})")}});
    auto& mode = dynamic_cast<PlayMode&>(*puppet.shell().viewOf(Mode::Playing).owner);
    mode.start();
    mode.step(ticksPerSecond);
    puppet.window().build();
    const auto pixelOf = [&](BrickId brick, double time) {
        return puppet.shell().canvasView().camera.toPixels(mode.playtest().game().centerOf(brick, time));
    };
    CHECK(wireNear(3, pixelOf({0, 0, 1}, 1)));
    CHECK_FALSE(wireNear(3, pixelOf({0, 0, 1}, 0)));

    editor.run("brush.hp-4");
    puppet.click(pixelOf({1, 0, 1}, 1));
    puppet.window().build();
    CHECK(mode.playtest().game().brickAt({1, 0, 1}).hp == 4);
}

} // namespace brickyard::test
