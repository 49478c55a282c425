#include "core/pack/pack_json.hpp"
#include "editor/document/commands/commands.hpp"
#include "editor/document/pieces/piece_tools.hpp"
#include "editor/document/wiring/diagram.hpp"
#include "runtime/look/look.hpp"
#include "tests/editor/document/piece_desk.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/random_pieces.hpp"

namespace brickyard::test {

TEST_CASE("selected bricks become a piece where they lie and as they look, and go back") {
    PieceDesk desk("1.... ..... .23.. ..#..");
    const Level before = desk.level();
    const Vec2 place = desk.centerOf({2, 2});
    desk.selectCells({1, 1}, {4, 3});
    desk.key("P");
    CHECK(desk.picture() == "1.... ..... ..... .....");
    CHECK(Desk::pictureOf(desk.piece().grid) == "23 .#");
    CHECK(length(desk.centerOf({1, 0}, {0}) - place) < 1e-9);
    const Look& look = lookFor(desk.pack(), desk.level());
    CHECK(brickColor(*desk.piece().grid.at({1, 0}), 0, look) == brickColor(*before.grid.at({2, 2}), 2, look));
    CHECK(desk.editedPiece() == 0);
    CHECK(desk.document().stepCount() == 1);

    desk.key("Shift+P");
    CHECK(desk.picture() == Desk::pictureOf(before.grid));
    CHECK(desk.level().pieces.empty());
    CHECK(desk.notice().empty());
    desk.travelTo(0);
    CHECK(desk.level() == before);
}

TEST_CASE("a piece keeps its size when the level's grid is resized") {
    PieceDesk desk("1.... ..... .23..");
    desk.selectCells({1, 2}, {2, 2});
    desk.key("P");
    const Level before = desk.level();
    const Vec2 place = desk.centerOf({1, 0}, {0});
    resizeLevel(desk, 20, 3);
    CHECK(desk.centerOf({1, 0}, {0}) == place);
    desk.run("edit.undo");
    CHECK(desk.level() == before);
}

TEST_CASE("putting a piece back says what is lost, adds rows, and overwrites nothing") {
    PieceDesk desk("..... ..2..");
    desk.draw(ToolId::Block, desk.centerOf({2, 1}), desk.centerOf({2, 1}));
    desk.run("motion.add-swing");
    desk.key("Shift+P");
    CHECK(desk.picture() == ".111. .121. .111.");
    CHECK(desk.notice() ==
          "The piece is in the grid, without 1 brick that found no free cell and its motion. Undo brings it back.");
}

TEST_CASE("a stroke goes to the grid that it starts on, at its angle, on any copy and at the scrubbed time") {
    PieceDesk desk;
    desk.draw(ToolId::Bar, {64, 74}, {154, 164});
    REQUIRE(desk.piece().angle == 45);
    REQUIRE(Desk::pictureOf(desk.piece().grid) == "1111");
    changePiece(desk, "Move", [](Piece& piece) {
        piece.motion = {{.kind = MotionKind::Orbit, .radius = {60, 0}}};
        piece.copies = 2;
    });
    desk.arrangement().setClock(0.5);
    desk.key("Escape");
    desk.key("B");
    desk.key("3");
    desk.sweep({desk.centerOf({2, 0}, {0, 1}), desk.centerOf({5, 0}, {0, 1})});
    CHECK(Desk::pictureOf(desk.piece().grid) == "1133");
    CHECK(desk.level().grid.brickCount() == 0);
    CHECK(desk.editedPlace() == GridPlace{0, 1});

    desk.key("Ctrl+Z");
    CHECK(desk.takePointedOut() == std::vector<BrickId>{{2, 0, 1}, {2, 0, 2}, {3, 0, 1}, {3, 0, 2}});
    desk.sweep({desk.centerOf({9, 9}), desk.centerOf({9, 8})});
    CHECK(desk.level().grid.brickCount() == 2);
    CHECK(desk.editedPiece() == -1);
}

TEST_CASE("in a ring, strokes, fills, mirrors and moved bricks cross the seam") {
    PieceDesk desk;
    desk.draw(ToolId::Ring, {160, 200}, {200, 200});
    const auto picture = [&] { return Desk::pictureOf(desk.piece().grid); };
    const auto at = [&](int column) { return desk.centerOf({column, 0}, {0}); };
    REQUIRE(picture() == "11111111");
    desk.key("B");
    desk.key("2");
    desk.sweep({at(6), at(1)});
    CHECK(picture() == "22111122");
    desk.key("G");
    desk.key("3");
    desk.sweep({at(0)});
    CHECK(picture() == "33111133");
    desk.key("X");
    desk.key("E");
    desk.sweep({at(2)});
    CHECK(picture() == "33.11.33");
    desk.key("X");
    desk.key("M");
    desk.sweep({at(7)});
    desk.key("5");
    desk.key("Right");
    CHECK(picture() == "53.11.3.");
    desk.key("Ctrl+C");
    desk.hover(desk.locate({.board = at(2)}));
    desk.key("Ctrl+V");
    CHECK(picture() == "53511.3.");
}

TEST_CASE("handles move, turn and size a piece, each drag is one step, and Escape cancels") {
    PieceDesk desk;
    desk.draw(ToolId::Bar, {64, 200}, {128, 200});
    const Piece drawn = desk.piece();
    desk.pull({drawn.at, {200, 100}});
    CHECK(desk.liveLevel().pieces[0].at != drawn.at);
    desk.cancelGesture();
    CHECK(desk.draft().level().pieces == std::vector{drawn});
    CHECK(desk.document().stepCount() == 1);

    desk.sweep({drawn.at, {120, 190}, {157, 203}});
    CHECK(desk.piece().at == Vec2{160, 200});
    desk.sweep({{160, 200}, {165, 200}}, {.alt = true});
    desk.key("Left");
    CHECK(desk.piece().at == Vec2{164, 200});
    desk.dragHandle(HandleKind::Side, {1, 0}, {60, 0});
    CHECK(Desk::pictureOf(desk.piece().grid) == "1111");
    CHECK(desk.piece().at == Vec2{196, 200});
    desk.dragHandle(HandleKind::Corner, {1, 1}, {-48, 6});
    CHECK(desk.piece().cell == Vec2{20, 24});
    CHECK(desk.piece().at == Vec2{172, 203});
    desk.sweep({desk.handle(HandleKind::Turn), desk.piece().at + Vec2{50, -52}});
    CHECK(desk.piece().angle == 45);
    CHECK(desk.document().stepCount() == 7);

    desk.draw(ToolId::Ring, {160, 92}, {200, 92});
    desk.dragHandle(HandleKind::Radius, {}, {0, 20});
    desk.dragHandle(HandleKind::Bands, {}, {0, -15});
    desk.sweep({desk.handle(HandleKind::Arc), {60, 94}});
    CHECK(desk.piece(1).radius == 60);
    CHECK(desk.piece(1).grid.rows() == 2);
    CHECK(desk.piece(1).arc == 270);
}

TEST_CASE("a path is clicked out, closed, and has points moved, added and removed") {
    PieceDesk desk;
    desk.draw(ToolId::Block, {64, 92}, {64, 92});
    const auto points = [&] { return desk.piece().motion.at(0).points; };
    desk.key("C");
    desk.sweep({{256, 92}});
    desk.sweep({{256, 200}});
    desk.sweep({{64, 92}});
    CHECK(points() == std::vector<Vec2>{{0, 0}, {192, 0}, {192, 108}});
    CHECK(desk.piece().motion[0].end == PathEnd::Loop);
    desk.sweep({{256, 200}, {224, 200}});
    desk.sweep({desk.handle(HandleKind::NewPoint, {}, 1), {160, 56}});
    desk.sweep({{256, 92}}, {.secondary = true});
    CHECK(points() == std::vector<Vec2>{{0, 0}, {96, -36}, {160, 108}});
    desk.sweep({{160, 56}}, {.secondary = true});
    desk.sweep({{224, 200}}, {.secondary = true});
    CHECK(desk.piece().motion.empty());
}

TEST_CASE("a click on the first point placed closes a loop of the placed points, and the piece starts there") {
    PieceDesk desk;
    desk.draw(ToolId::Block, {160, 146}, {160, 146});
    desk.key("C");
    // The first click is out of reach of the point that it snaps to.
    for (const Vec2 corner : {Vec2{70, 93}, {256, 92}, {256, 200}, {64, 200}})
        desk.sweep({corner});
    const Piece open = desk.piece();
    CHECK(loopAdviceFor(open, {.kind = HandleKind::Point, .point = 1}).starts_with("Click: close the loop here"));
    CHECK(loopAdviceFor(open, {.kind = HandleKind::Point, .point = 2}).empty());

    desk.sweep({{70, 93}});
    CHECK(desk.piece().at == Vec2{64, 92});
    CHECK(desk.piece().motion[0].points == std::vector<Vec2>{{0, 0}, {192, 0}, {192, 108}, {0, 108}});
    CHECK(desk.piece().motion[0].end == PathEnd::Loop);
    const Piece closed = desk.piece();
    desk.sweep({{256, 92}});
    CHECK(desk.piece() == closed);

    desk.key("Ctrl+Z");
    CHECK(desk.piece() == open);
    desk.sweep({open.at});
    CHECK(desk.piece().at == open.at);
    CHECK(desk.piece().motion[0].points == open.motion[0].points);
    CHECK(desk.piece().motion[0].end == PathEnd::Loop);
}

TEST_CASE("a pendulum near a wall swings in place, and a motion that shifts a piece says so") {
    PieceDesk desk;
    for (const double x : {64.0, 96.0, 160.0, 256.0}) {
        desk.draw(ToolId::Bar, {x, 200}, {x, 200});
        desk.run("motion.pendulum");
        CHECK(length(desk.arrangement().poseOf(desk.editedPlace()).at - Vec2{x, 200}) < 0.01);
        CHECK(desk.notice().empty());
    }
    desk.draw(ToolId::Bar, {16, 200}, {16, 200});
    desk.run("motion.pendulum");
    CHECK(desk.notice() == "The piece has shifted, to fit the board as it moves.");
    desk.run("motion.patrol");
    CHECK(desk.notice().empty());
}

TEST_CASE("a piece with no bricks has no wire") {
    Level level = {.grid = BrickGrid(10, 10), .pieces = {{.at = {160, 200}, .whileChannel = 1, .grid = gridOf({"1"})}}};
    level.grid.set({0, 0}, Brick{.kind = BrickKind::Switch, .channel = 1});
    CHECK(WiringDiagram(*makeStage(level, Rules())).wires.size() == 1);
    level.pieces[0].grid.setSort({0, 0}, noBrick);
    CHECK(WiringDiagram(*makeStage(level, Rules())).wires.empty());
}

TEST_CASE("a piece keeps its size through the clipboard, and level commands cover pieces") {
    PieceDesk from;
    from.draw(ToolId::Bar, {32, 200}, {96, 200});
    from.run("motion.patrol");
    const Piece piece = from.piece();
    from.key("Ctrl+X");
    CHECK(from.level().pieces.empty());

    PieceDesk desk("1...");
    desk.clipboardText = from.clipboardText;
    desk.key("Ctrl+V");
    CHECK(desk.piece().cell == Vec2{32, 18});
    CHECK(desk.piece().motion == piece.motion);
    desk.key("Escape");
    CHECK(sortsInUse(desk.pack().levels)[0].second == 3);
    CHECK(replaceBricks(desk, {}, Brick{.hp = 4}, false) == 3);
    desk.key("Shift+H");
    CHECK(desk.piece().at.x == 320 - piece.at.x);
    desk.key("Ctrl+C");
    desk.key("Ctrl+V");
    CHECK(desk.pack().levels.at(1).pieces == desk.pack().levels[0].pieces);
    desk.run("level.clear");
    CHECK(desk.level().pieces.empty());
}

TEST_CASE("history keeps only what changed among many pieces, and one too many is refused with a reason") {
    const Piece block = {.at = {160, 200}, .grid = gridOf({"1111", "1111"})};
    PieceDesk desk(Pack{.levels = {{.grid = BrickGrid(10, 10), .pieces = std::vector(512, block)}}});
    desk.key("2");
    desk.sweep({{150, 195}});
    desk.key("Up");
    CHECK(desk.document().editLevel(0, "Rename", [](Level& level) { level.name = "Many"; }));
    CHECK(desk.document().stepCount() == 3);
    CHECK(desk.document().historyBytes() < 6000);
    desk.key("Ctrl+D");
    CHECK(desk.notice().find("too many pieces") != std::string::npos);
    CHECK(desk.document().stepCount() == 3);
}

TEST_CASE("whatever is done to pieces, the pack opens again as it is, and undo and redo retrace it") {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Random random(seed);
        PieceDesk desk(Pack{.levels = {randomMovingLevel(random, {320, 480})}});
        std::vector<std::string> ids = {"edit.copy", "edit.paste", "edit.flip-horizontal", "edit.flip-vertical",
                                        "selection.all"};
        for (const Action& action : desk.actions().all()) {
            if (action.id.starts_with("piece.") || action.id.starts_with("motion.") || action.id.starts_with("tool.") ||
                action.id.starts_with("symmetry."))
                ids.push_back(action.id);
        }
        const auto anywhere = [&] { return Vec2{random.between(-40, 360), random.between(-40, 400)}; };
        std::map<int, Pack> states = {{0, desk.pack()}};
        for (int move = 0; move < 300; ++move) {
            const std::vector<Handle> handles = shownHandles(desk, 4);
            const Vec2 start = handles.empty() || random.chance(0.3)
                                   ? anywhere()
                                   : handles[random.below(static_cast<int>(handles.size()))].at;
            if (random.chance(0.5))
                desk.run(ids[random.below(static_cast<int>(ids.size()))]);
            else
                desk.sweep({start, anywhere()},
                           {{}, random.chance(0.1), random.chance(0.2), random.chance(0.2), random.chance(0.2)});
            desk.arrangement().setClock(random.between(0, 9));
            states[desk.document().stepsDone()] = desk.pack();
        }
        CHECK(states.size() > 50);
        CHECK(valueOf(parsePack(formatPack(desk.pack()), "saved")) == desk.pack());
        for (auto state = states.rbegin(); state != states.rend(); ++state) {
            desk.travelTo(state->first);
            REQUIRE(desk.pack() == state->second);
        }
        desk.travelTo(states.rbegin()->first);
        CHECK(desk.pack() == states.rbegin()->second);
    }
}

} // namespace brickyard::test
