#include "tests/editor/document/piece_desk.hpp"

namespace brickyard::test {
namespace {

std::string picturesOfPieces(const Level& level) {
    std::string text;
    for (const Piece& piece : level.pieces)
        text.append(text.empty() ? "" : " | ").append(Desk::pictureOf(piece.grid));
    return text;
}

} // namespace

TEST_CASE("a mirrored stroke goes to a piece's twin, in the preview and in one undo step") {
    PieceDesk desk;
    desk.key("X");
    desk.draw(ToolId::Bar, {16, 200}, {106, 290});
    const Level drawn = desk.level();
    desk.key("B");
    desk.key("3");
    desk.hover(desk.locate({.board = desk.centerOf({3, 0}, {0})}));
    CHECK(picturesOfPieces(desk.draft().level()) == "1113 | 3111");
    desk.hover(desk.locate({.board = desk.centerOf({1, 0}, {1})}));
    CHECK(picturesOfPieces(desk.draft().level()) == "1131 | 1311");
    desk.pull({desk.centerOf({0, 0}, {0})});
    desk.cancelGesture();
    CHECK(picturesOfPieces(desk.draft().level()) == "1111 | 1111");

    desk.sweep({desk.centerOf({3, 0}, {0})});
    CHECK(picturesOfPieces(desk.level()) == "1113 | 3111");
    desk.key("Ctrl+Z");
    CHECK(desk.level() == drawn);
    desk.sweep({desk.centerOf({2, 0}, {0})}, {.secondary = true});
    desk.key("G");
    desk.sweep({desk.centerOf({0, 0}, {0})});
    CHECK(picturesOfPieces(desk.level()) == "33.1 | 1.33");

    // Once it is elsewhere it is no twin, and nothing is mirrored.
    desk.pickPiece({1});
    changePiece(desk, "Move", [](Piece& piece) { piece.at.y -= 36; });
    desk.key("B");
    desk.key("5");
    desk.sweep({desk.centerOf({0, 0}, {0})});
    CHECK(picturesOfPieces(desk.level()) == "53.1 | 1.33");
}

TEST_CASE("twins of every shape are painted where the mirror shows the stroke") {
    for (const ToolId tool : {ToolId::Bar, ToolId::Block, ToolId::Ring, ToolId::Pegs}) {
        for (const bool upsideDown : {false, true}) {
            PieceDesk desk;
            desk.key("X");
            desk.key("Shift+X");
            desk.draw(tool, {48, 56}, {100, 83});
            REQUIRE(desk.level().pieces.size() == 4);
            if (upsideDown && tool != ToolId::Ring)
                changePiece(desk, "Turn", [](Piece& piece) { piece.angle += 180; });
            desk.key("B");
            desk.key("7");
            const Vec2 middle = desk.arrangement().poseOf(0).at;
            const Vec2 stroke = desk.centerOf({0, 0}, {0});
            desk.sweep({stroke});
            int painted = 0;
            for (int piece = 0; piece < 4; ++piece) {
                desk.piece(piece).grid.forEachBrick([&](Cell cell, const Brick& brick) {
                    if (brick.hp != 7)
                        return;
                    ++painted;
                    const Vec2 offset = desk.centerOf(cell, {piece}) - middle;
                    CHECK(std::abs(offset.x) == doctest::Approx(std::abs(stroke.x - middle.x)));
                    CHECK(std::abs(offset.y) == doctest::Approx(std::abs(stroke.y - middle.y)));
                });
            }
            CHECK(painted == 4);
        }
    }
}

} // namespace brickyard::test
