#include "core/base/random.hpp"
#include "core/pack/pack_json.hpp"
#include "tests/editor/document/desk.hpp"

namespace brickyard::test {

TEST_CASE("the brush paints a wired brick in its channel's colour, and the picker takes it up") {
    Desk desk("... ...");
    desk.settings().brush.brick.color = Color::hex(0xffffff);
    for (const char* action : {"brush.kind-gate", "brush.channel-3", "brush.open", "brush.goal"})
        REQUIRE(desk.run(action));
    desk.stroke({{0, 0}});
    const Brick gate = {.kind = BrickKind::Gate, .channel = 3, .open = true};
    CHECK(*desk.level().grid.at({0, 0}) == gate);

    desk.run("brush.kind-normal");
    desk.stroke({{1, 0}});
    CHECK(*desk.level().grid.at({1, 0}) == Brick{.color = Color::hex(0xffffff), .goal = true});

    desk.stroke({{0, 0}}, {.alt = true});
    desk.stroke({{2, 0}});
    CHECK(*desk.level().grid.at({2, 0}) == gate);
}

TEST_CASE("whatever a brush paints, and over whatever, is saved and read back as it is") {
    Random random(3);
    Desk desk(".... .... ....");
    for (int stroke = 0; stroke < 400; ++stroke) {
        const auto often = [&] { return random.below(4) > 0; };
        desk.settings().brush = {{.kind = static_cast<BrickKind>(random.below(brickKindCount)),
                                  .hp = random.inRange(1, 3),
                                  .drop = often() ? BrickDrop::always(PowerUp::Laser) : BrickDrop(),
                                  .channel = static_cast<std::uint8_t>(random.inRange(1, 8)),
                                  .open = often(),
                                  .goal = often(),
                                  .every = often() ? 1.5 : 0},
                                 {often(), often(), often(), often(), often(), often(), often()}};
        desk.stroke({{random.below(4), random.below(3)}});
        REQUIRE(parsePack(formatPack(desk.pack()), "").value().levels[0].grid == desk.level().grid);
    }
}

TEST_CASE("a partial brush and an edit of the selection change only their own part of the wiring") {
    const Brick gate = {.kind = BrickKind::Gate, .channel = 2, .open = true};
    const Brick boss = {.hp = 5, .drop = BrickDrop::always(PowerUp::Laser), .goal = true, .every = 3};
    Pack pack = packOf({"..1"});
    pack.levels[0].grid.set({0, 0}, gate);
    pack.levels[0].grid.set({1, 0}, boss);
    Desk desk(pack);
    const auto at = [&](int column) { return *desk.level().grid.at({column, 0}); };

    desk.settings().brush = {{.hp = 5, .color = Color::hex(0xffffff)}, BrushParts::only(&BrushParts::hp)};
    desk.stroke({{0, 0}, {2, 0}});
    CHECK(at(0) == gate);
    CHECK(at(1) == boss);

    desk.selectCells({0, 0}, {2, 0});
    desk.run("brush.channel-5");
    CHECK(at(0) == Brick{.kind = BrickKind::Gate, .channel = 5, .open = true});
    CHECK(at(1) == boss);
    desk.run("brush.goal");
    CHECK_FALSE(at(1).goal);
    CHECK(at(1).every == 3);
    desk.run("brush.goal");
    CHECK(at(2) == Brick{.hp = 5, .goal = true});
    CHECK_FALSE(at(0).goal);
}

TEST_CASE("a wired brick is described in words") {
    CHECK(describeBrick({.kind = BrickKind::Gate, .channel = 2}) == "Gate opened by channel 2 (sky triangle)");
    CHECK(describeBrick({.kind = BrickKind::Gate, .open = true}) == "Gate shut by channel 1 (gold disc)");
    CHECK(describeBrick({.drop = BrickDrop::always(PowerUp::Laser), .goal = true, .every = 2.5}) ==
          "Normal, a goal, 1 hit point, drops Laser every 2.5 s");
}

} // namespace brickyard::test
