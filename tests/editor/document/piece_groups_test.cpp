#include "tests/editor/document/piece_desk.hpp"

namespace brickyard::test {
namespace {

using Picks = std::vector<int>;

/// A boss in a ring, a slanted arm below them, and a block far off.
struct BossDesk : PieceDesk {
    static constexpr Vec2 onBoss = {96, 110};
    static constexpr Vec2 onRing = {96, 55};
    static constexpr Vec2 onArm = {176, 200};

    BossDesk() : PieceDesk(bossPack()) { setTool(ToolId::Arrange); }

    static Pack bossPack() {
        std::vector<Piece> pieces(4, {.at = onBoss, .grid = gridOf({"12"})});
        pieces[1].shape = PieceShape::Ring;
        pieces[1].radius = 60;
        pieces[1].grid = gridOf({"1111"});
        pieces[2].at = onArm;
        pieces[2].angle = 45;
        pieces[3].at = {272, 56};
        return {.levels = {{.grid = BrickGrid(10, 10), .pieces = pieces}}};
    }
    void pickThree() {
        for (const Vec2 point : {onArm, onRing, onBoss})
            sweep({point}, {.shift = true});
    }
};

} // namespace

TEST_CASE("Shift+click, a marquee and Ctrl+A pick several pieces, and that is no edit") {
    BossDesk desk;
    desk.pickThree();
    CHECK(desk.pickedPieces() == Picks{2, 1, 0});
    desk.sweep({BossDesk::onArm}, {.shift = true});
    desk.sweep({{20, 300}}, {.shift = true});
    CHECK(desk.pickedPieces() == Picks{1, 0});
    desk.sweep({BossDesk::onRing});
    CHECK(desk.pickedPieces() == Picks{1});
    desk.key("Ctrl+A");
    CHECK(desk.pickedPieces() == Picks{0, 2, 3, 1});
    CHECK(!desk.hasSelection());
    desk.key("Escape");
    CHECK(desk.pickedPieces().empty());

    // Inside the ring, and then in a corner that the slanted arm leaves free.
    desk.sweep({{90, 80}, {100, 104}});
    CHECK(desk.pickedPieces() == Picks{0});
    desk.sweep({{230, 160}, {196, 184}});
    CHECK(desk.pickedPieces().empty());
    desk.sweep({{250, 300}, {100, 150}});
    CHECK(desk.pickedPieces() == Picks{1, 2});
    desk.sweep({{310, 10}, {290, 52}}, {.shift = true});
    CHECK(desk.pickedPieces() == Picks{1, 2, 3});
    desk.pull({{310, 300}, {0, 0}}, {.shift = true});
    desk.cancelGesture();
    CHECK(desk.pickedPieces() == Picks{1, 2, 3});
    CHECK(desk.document().stepCount() == 0);
}

TEST_CASE("picked pieces are dragged and nudged as one, and a handle is the last one's alone") {
    BossDesk desk;
    const std::vector<Piece> before = desk.level().pieces;
    const auto checkMoved = [&](int first, Vec2 by) {
        for (int index = 0; index < 3; ++index)
            CHECK(desk.piece(first + index).at == before[index].at + by);
        CHECK(desk.piece(3) == before[3]);
    };
    desk.pickThree();
    desk.pull({BossDesk::onArm, {100, 300}});
    desk.cancelGesture();
    CHECK(desk.draft().level().pieces == before);

    desk.sweep({BossDesk::onArm, {100, 300}, BossDesk::onArm + Vec2{33, 19}});
    checkMoved(0, {32, 18});
    desk.key("Left");
    checkMoved(0, {31, 18});
    CHECK(desk.document().stepLabel(0) == "Move Pieces");
    CHECK(desk.document().stepCount() == 2);
    desk.travelTo(0);
    desk.sweep({BossDesk::onArm, BossDesk::onArm + Vec2{32, 36}}, {.ctrl = true});
    checkMoved(0, {});
    checkMoved(4, {32, 36});
    CHECK(desk.pickedPieces() == Picks{4, 5, 6});

    desk.travelTo(0);
    desk.sweep({desk.handle(HandleKind::Turn), BossDesk::onArm + Vec2{80, 0}});
    CHECK(desk.piece(2).angle == 90);
    CHECK(desk.piece(0) == before[0]);
    CHECK(desk.pickedPieces().size() == 3);
}

TEST_CASE("a command acts on all the picked pieces as one step, and undoing it picks them again") {
    BossDesk desk;
    const std::vector<Piece> before = desk.level().pieces;
    desk.pickPieces({3, 0});
    const auto checkStep = [&](std::string_view shortcut, const std::vector<Vec2>& places, const Picks& picked) {
        CAPTURE(shortcut);
        desk.key(shortcut);
        std::vector<Vec2> found;
        for (const Piece& piece : desk.level().pieces)
            found.push_back(piece.at);
        CHECK(found == places);
        CHECK(desk.pickedPieces() == picked);
        CHECK(desk.document().stepsDone() == 1);
        desk.travelTo(0);
        CHECK(desk.level().pieces == before);
        CHECK(desk.pickedPieces() == Picks{3, 0});
    };
    const Vec2 boss = before[0].at;
    const Vec2 arm = before[2].at;
    const Vec2 block = before[3].at;
    checkStep("Delete", {boss, arm}, {});
    checkStep("Ctrl+D", {boss, boss, arm, block, {128, 128}, {304, 74}}, {4, 5});
    checkStep("Shift+M", {boss, boss, arm, block, {224, 110}, {48, 56}}, {4, 5});
    checkStep("Shift+H", {{272, 110}, boss, arm, {96, 56}}, {3, 0});
    checkStep("Shift+V", {{96, 56}, boss, arm, {272, 110}}, {3, 0});
    checkStep("Ctrl+X", {boss, arm}, {});
    desk.hover(desk.locate({.board = {168, 263}}));
    checkStep("Ctrl+V", {boss, boss, arm, block, {80, 290}, {256, 236}}, {4, 5});
}

TEST_CASE("no piece stays picked once it has gone") {
    BossDesk desk;
    desk.pickPieces({3, 0});
    desk.key("Shift+P");
    CHECK(desk.pickedPieces().empty());
    desk.pickPieces({2, 0});
    CHECK(desk.document().editLevel(0, "Trim", [](Level& level) { level.pieces.pop_back(); }).has_value());
    CHECK(desk.pickedPieces() == Picks{0});

    // The key ends the click, which puts the only picked piece down.
    for (const char* shortcut : {"Ctrl+D", "Shift+P", "Delete", "Left"}) {
        BossDesk clicking;
        clicking.pickPiece({2});
        clicking.pull({BossDesk::onArm}, {.shift = true});
        clicking.key(shortcut);
        CHECK(clicking.document().stepCount() == 0);
    }
}

} // namespace brickyard::test
