#include "core/pack/pack_json.hpp"
#include "core/pack/share_code.hpp"
#include "tests/editor/document/desk.hpp"
#include "tests/support/messages.hpp"

namespace brickyard::test {

TEST_CASE("a quick drag paints every cell along the way, as one step") {
    Desk desk("..... ..... .....");
    desk.stroke({{0, 0}, {4, 0}, {2, 2}});
    CHECK(desk.picture() == "11111 ...1. ..1..");
    CHECK(desk.document().stepCount() == 1);
    desk.stroke({{-3, 0}, {1, 0}}, {.secondary = true});
    CHECK(desk.picture() == "..111 ...1. ..1..");
    CHECK(desk.document().stepLabel(1) == "Erase");
}

TEST_CASE("each shape is drawn between its corners") {
    const auto drawn = [](ToolId tool, bool filled, Cell to, Pointer with = {}) {
        Desk desk("..... ..... ..... ..... .....");
        desk.setTool(tool);
        desk.settings().filled = filled;
        desk.stroke({{0, 0}, {1, 4}, to}, with);
        return desk.picture();
    };
    CHECK(drawn(ToolId::Line, false, {4, 4}) == "1.... .1... ..1.. ...1. ....1");
    CHECK(drawn(ToolId::Line, false, {4, 1}, {.shift = true}) == "11111 ..... ..... ..... .....");
    CHECK(drawn(ToolId::Rectangle, false, {3, 2}) == "1111. 1..1. 1111. ..... .....");
    CHECK(drawn(ToolId::Rectangle, true, {2, 1}, {.shift = true}) == "111.. 111.. 111.. ..... .....");
    CHECK(drawn(ToolId::Ellipse, false, {4, 4}) == ".111. 1...1 1...1 1...1 .111.");
    CHECK(drawn(ToolId::Ellipse, true, {4, 4}) == ".111. 11111 11111 11111 .111.");
}

TEST_CASE("fill stops at walls unless it takes the whole level") {
    Desk desk("..#.. ..#..");
    desk.setTool(ToolId::Fill);
    desk.stroke({{0, 0}});
    CHECK(desk.picture() == "11#.. 11#..");
    desk.run("edit.undo");
    desk.settings().contiguous = false;
    desk.stroke({{0, 0}});
    CHECK(desk.picture() == "11#11 11#11");
}

TEST_CASE("a gradient shades the bricks that are there") {
    Desk desk("11.11");
    desk.setTool(ToolId::Gradient);
    desk.settings().gradientOver = GradientOver::Hp;
    desk.stroke({{0, 0}, {4, 0}});
    CHECK(desk.picture() == "12.45");

    desk.settings().gradientOver = GradientOver::Color;
    desk.settings().brush.brick.color = Color::hex(0x000000);
    desk.settings().gradientColor = Color::hex(0xff0080);
    desk.stroke({{0, 0}, {4, 0}});
    CHECK(desk.picture() == "12.45");
    CHECK(desk.level().grid.at({1, 0})->color == Color::hex(0x400020));
    CHECK(desk.level().grid.at({4, 0})->color == Color::hex(0xff0080));
}

TEST_CASE("a click with the gradient runs from the top brick to the bottom one") {
    Desk desk(". 1 1 1 . .");
    desk.setTool(ToolId::Gradient);
    desk.settings().gradientOver = GradientOver::Hp;
    desk.stroke({{0, 5}});
    CHECK(desk.picture() == ". 1 3 5 . .");
}

TEST_CASE("text is written in bricks around the pointer") {
    Desk desk("....... ....... ....... ....... .......");
    desk.setTool(ToolId::Text);
    desk.settings().text = "hi";
    desk.stroke({{3, 2}});
    CHECK(desk.picture() == "1.1.111 1.1..1. 111..1. 1.1..1. 1.1.111");
}

TEST_CASE("every tool previews exactly what its click does, mirrors it, and leaves nothing after Escape") {
    for (const ToolInfo& tool : tools) {
        CAPTURE(tool.label);
        if (tool.role == ToolRole::Arranges)
            continue;
        Desk desk("2......2 .3....3. ........ ........ .3....3. 2......2");
        desk.setTool(tool.id);
        desk.settings().symmetry = Symmetry::Both;
        desk.settings().gradientOver = GradientOver::Hp;
        desk.settings().stamp = gridOf({"44."});
        const std::string before = desk.picture();

        desk.hover(Pointer{{1, 1}});
        const std::string preview = Desk::pictureOf(desk.draft().grid());
        desk.press({{1, 1}});
        desk.drag({{2, 0}});
        desk.cancelGesture();
        desk.finishGesture();
        CHECK(desk.picture() == before);
        CHECK(Desk::pictureOf(desk.draft().grid()) == before);
        CHECK(desk.document().stepCount() == 0);
        CHECK(!desk.hasSelection());

        desk.stroke({{1, 1}});
        CHECK(desk.picture() == preview);
        const bool paints = tool.id != ToolId::Picker && tool.id != ToolId::Select && tool.id != ToolId::Wand;
        CHECK((desk.picture() != before) == paints);
        CHECK(desk.level().grid == transformed(desk.level().grid, Transform::FlipHorizontal));
        CHECK(desk.level().grid == transformed(desk.level().grid, Transform::FlipVertical));
        CHECK(desk.selection().count() == (paints || tool.id == ToolId::Picker ? 0 : 4));
    }
}

TEST_CASE("the brush paints only its ticked parts, and Alt picks a brick") {
    Desk desk("3.2");
    desk.settings().brush = {{.hp = 9, .drop = BrickDrop::always(PowerUp::Laser)}, BrushParts::only(&BrushParts::drop)};
    desk.stroke({{0, 0}, {2, 0}});
    CHECK(desk.picture() == "3.2");
    CHECK(desk.level().grid.at({2, 0})->drop == BrickDrop::always(PowerUp::Laser));
    desk.stroke({{0, 0}}, {.alt = true});
    CHECK(desk.settings().brush.brick == *desk.level().grid.at({0, 0}));
    CHECK(desk.document().stepCount() == 1);
}

TEST_CASE("every kind of brick can be painted with every power-up, and the file opens again") {
    Desk desk(Pack{.levels = {{.grid = BrickGrid(powerUpCount, brickKindCount)}}});
    allCellsOf(desk.level().grid).forEach([&](Cell cell) {
        desk.run("brush.hp-3");
        desk.run(fmt::format("brush.kind-{}", brickKinds[cell.row].name));
        desk.run(fmt::format("brush.drop-{}", powerUps[cell.column].name));
        desk.stroke({cell});
        const Brick& brick = *desk.level().grid.at(cell);
        CHECK(brick.kind == brickKinds[cell.row].id);
        CHECK((brick.drop == BrickDrop::always(powerUps[cell.column].id)) ==
              (!isUnbreakable(brick.kind) && brick.kind != BrickKind::Portal));
    });
    CHECK(valueOf(parsePack(formatPack(desk.pack()), "saved")) == desk.pack());
}

TEST_CASE("selections add and subtract, confine painting, and are edited at once") {
    Desk desk("1122 1122");
    desk.selectCells({0, 0}, {1, 0});
    desk.setTool(ToolId::Wand);
    desk.stroke({{3, 1}}, {.shift = true});
    desk.selectCells({3, 0}, {3, 1}, {.alt = true});
    desk.run("brush.hp-7");
    CHECK(desk.picture() == "7772 1172");
    desk.setTool(ToolId::Eraser);
    desk.stroke({{0, 1}, {3, 1}});
    CHECK(desk.picture() == "7772 11.2");
    desk.run("selection.invert");
    desk.run("selection.delete");
    CHECK(desk.picture() == "777. ....");
}

TEST_CASE("moved bricks harm nothing that they pass over, and come back from beyond the edge") {
    Desk desk("12#..");
    desk.selectCells({0, 0}, {1, 0});
    desk.run("selection.nudge-left");
    CHECK(desk.picture() == "2.#..");
    for (int step = 0; step < 4; ++step)
        desk.run("selection.nudge-right");
    CHECK(desk.picture() == "..#12");
    desk.stroke({{3, 0}, {0, 0}}, {.ctrl = true});
    CHECK(desk.picture() == "12#12");
    desk.run("edit.undo");
    CHECK(desk.selection().cells() == std::vector<Cell>{{3, 0}, {4, 0}});
}

TEST_CASE("a selection flips, turns full circle, and becomes a stamp") {
    Desk desk("...... 123... 4..... ......");
    desk.selectCells({0, 1}, {2, 2});
    desk.run("edit.flip-horizontal");
    CHECK(desk.picture() == "...... 321... ..4... ......");
    desk.run("edit.rotate-right");
    CHECK(desk.picture() == "...... .3.... .2.... 41....");
    for (int turn = 0; turn < 3; ++turn)
        desk.run("edit.rotate-right");
    CHECK(desk.picture() == "...... 321... ..4... ......");
    desk.run("tool.stamp");
    desk.stroke({{1, 1}, {4, 1}});
    CHECK(desk.picture() == "321321 324..4 ..4... ......");
}

TEST_CASE("bricks, levels and share codes travel between two editors as text") {
    Desk source(packOf({"12", "3#"}, Preset::Neon));
    source.document().editPack("Rules", [](Pack& pack) { pack.rules.set("ball.radius", 8); });
    source.document().editPack("Author", [](Pack& pack) { pack.author = "Zoë"; });
    Desk target("... ...");
    target.document().editPack("Rules", [](Pack& pack) { pack.rules.set("paddle.width", 99); });
    const auto carry = [&](const char* copy) {
        source.run(copy);
        target.clipboardText = source.clipboardText;
        target.run("edit.paste");
    };

    for (const char* copy : {"level.copy", "share.level", "share.pack"}) {
        CAPTURE(copy);
        const int count = target.document().levelCount();
        carry(copy);
        REQUIRE(target.document().levelCount() == count + 1);
        CHECK(target.picture() == "12 3#");
        CHECK(rulesFor(target.pack(), target.level(), 0) == source.rules());
        CHECK(themeFor(target.pack(), target.level()) == Theme::Neon);
        CHECK(target.level().author == "Zoë");
    }

    target.document().showLevel(0);
    source.selectCells({0, 1}, {1, 1});
    target.hover(Pointer{{2, 1}});
    carry("edit.cut");
    CHECK(source.picture() == "12 ..");
    CHECK(target.picture() == "... .3#");
}

TEST_CASE("a clipboard of anything else says so and changes nothing") {
    Desk desk("1.");
    const std::string code = toShareCode(desk.pack());
    for (const std::string& text :
         {std::string(), std::string("hello"), std::string("{\"rows\": 3}"), code.substr(0, code.size() - 9)}) {
        desk.clipboardText = text;
        desk.run("edit.paste");
        CHECK(desk.takeNotices().at(0).error);
        CHECK(!desk.document().modified());
    }
}

TEST_CASE("actions are found by their words, and a rebound key leaves its old action") {
    Desk desk("1");
    ActionRegistry& actions = desk.actions();
    CHECK(actions.search("dupl").at(0)->id == "level.duplicate");
    CHECK(actions.search("LEVEL add").at(0)->id == "level.add");
    CHECK(actions.search("zzz").empty());

    CHECK(actions.rebind("tool.line", "B").at(0)->id == "tool.brush");
    CHECK(actions.boundTo("B", desk)->id == "tool.line");
    CHECK(actions.boundTo("L", desk) == nullptr);
    actions.setBindings({});
    CHECK(actions.boundTo("B", desk)->id == "tool.brush");
}

TEST_CASE("a tool's row gives its action, its key and its options") {
    /// Changes every control that it is shown.
    struct Meddler : OptionsForm {
        void number(std::string_view, int& value, int most) override { value = most; }
        void color(std::string_view, Color& value) override { value = {}; }
        void words(const char*, std::string& value, std::string_view) override { value += "!"; }
        bool either(std::string_view, std::string_view, bool wasSecond) override { return !wasSecond; }
    };
    for (const ToolInfo& tool : tools) {
        CAPTURE(tool.name);
        Desk desk("11 11");
        desk.selectCells({0, 0}, {1, 0});
        const Action* action = desk.actions().boundTo(tool.shortcut, desk);
        REQUIRE(action == &desk.actions().get(tool.actionId()));
        CHECK_FALSE(action->icon.empty());
        desk.run(action->id);
        CHECK(desk.tool() == tool.id);

        const ToolSettings before = desk.settings();
        desk.run(action->id);
        CHECK(desk.settings().filled == (tool.id == ToolId::Rectangle || tool.id == ToolId::Ellipse));
        desk.settings() = before;
        if (Meddler form; tool.options != nullptr) {
            tool.options(form, desk.settings());
            CHECK(desk.settings() != before);
        }
    }
}

TEST_CASE("a move within a cell costs a tool that paints cells nothing") {
    Desk desk("...");
    desk.hover(Pointer{.cell = {1, 0}, .board = {50, 5}});
    const std::uint64_t previewed = desk.draftRevision();
    desk.hover(Pointer{.cell = {1, 0}, .board = {51, 6}});
    CHECK(desk.draftRevision() == previewed);
    desk.hover(Pointer{.cell = {2, 0}, .board = {90, 6}});
    CHECK(desk.draftRevision() != previewed);
}

} // namespace brickyard::test
