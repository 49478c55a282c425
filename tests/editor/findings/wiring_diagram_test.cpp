#include "editor/document/wiring/diagram.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

namespace brickyard::test {
namespace {

StagePtr wiredStage(const std::string& keys) {
    return makeStage(
        levelOf(R"({"legend": {"o": {}, "k": {"kind": "key", "channel": 1}, "=": {"kind": "gate", "channel": 1},
        "/": {"kind": "switch", "channel": 2}, "&": {"kind": "portal", "channel": 3}},)" +
                keys + "}"),
        quietRules());
}

} // namespace

TEST_CASE("gates that touch share one wire, also across a ring's seam") {
    const WiringDiagram diagram(*wiredStage(R"("rows": ["=====..==", ".........", "....k...."],
        "pieces": [{"at": [160, 200], "shape": "ring", "radius": 50, "rows": ["==oooo=="]}])"));
    REQUIRE(diagram.wires.size() == 3);
    std::vector<std::size_t> sizes;
    for (const Wire& wire : diagram.wires) {
        CHECK(diagram.terminals[wire.from].wiring == Wiring::Unlocks);
        sizes.push_back(diagram.terminals[wire.to].cells.size());
    }
    CHECK(sizes == std::vector<std::size_t>{5, 2, 4});
}

TEST_CASE("a switch leads to each copy of the piece that waits for it, and to no gate of another channel") {
    const WiringDiagram diagram(*wiredStage(R"("rows": ["/.=......"],
        "pieces": [{"at": [160, 200], "rows": ["o"], "while": 2, "copies": 2}])"));
    REQUIRE(diagram.wires.size() == 2);
    CHECK(diagram.terminals[diagram.wires[0].to].grid == 1);
    CHECK(diagram.terminals[diagram.wires[1].to].grid == 2);
    CHECK(diagram.switchable == std::vector{1, 2});
}

TEST_CASE("a portal's wire ends where a ball comes out") {
    const StagePtr stage = wiredStage(R"("rows": ["&...o...&"], "pieces": [{"at": [160, 200], "rows": ["&"]}])");
    const WiringDiagram diagram(*stage);
    const Game game(stage, 1);
    REQUIRE(diagram.wires.size() == 3);
    for (const Wire& wire : diagram.wires) {
        const Terminal& from = diagram.terminals[wire.from];
        const Terminal& to = diagram.terminals[wire.to];
        const Vec2 exit = exitFrom(game.state(), {from.cells[0], from.grid}, 0).value();
        CHECK(length(game.poseOf(to.grid, 0).toBoard(to.place) - exit) < 1e-9);
    }
}

TEST_CASE("thousands of scattered wired bricks get a few wires, which join all their terminals") {
    Level level = {.grid = BrickGrid(200, 100)};
    for (int index = 0; index < 5000; ++index)
        level.grid.set({index % 100 * 2, index / 100 * 2}, Brick{.kind = index % 3 ? BrickKind::Gate : BrickKind::Key});
    const WiringDiagram diagram(*makeStage(level, quietRules()));
    REQUIRE(diagram.terminals.size() == 2 * WiringDiagram::mostTerminals);
    REQUIRE(diagram.wires.size() == diagram.terminals.size() - 1);
    std::vector<bool> joined(diagram.terminals.size());
    joined[0] = true;
    for (const Wire& wire : diagram.wires) {
        CHECK(joined[wire.from]);
        CHECK_FALSE(joined[wire.to]);
        joined[wire.to] = true;
    }
}

} // namespace brickyard::test
