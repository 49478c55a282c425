#include "core/pack/pack_json.hpp"
#include "core/pack/pack_limits.hpp"
#include "core/pack/share_code.hpp"
#include "core/sim/stage.hpp"
#include "tests/support/command.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/random_pieces.hpp"

namespace brickyard::test {
namespace {

std::string textWithPieces(const std::string& pieces, const std::string& legend = R"("o": {})") {
    return R"({"format": "brickyard-pack", "version": 2, "levels": [{"pieces": [)" + pieces + R"(], "legend": {)" +
           legend + R"(}, "rows": ["."]}]})";
}

std::string refusalOfPieces(const std::string& pieces, const std::string& legend = R"("o": {})") {
    return messageOf(parsePack(textWithPieces(pieces, legend), "p.json"));
}

std::string movedBy(const std::string& motion) {
    return R"({"at": [1, 2], "rows": ["o"]}, {"at": [1, 2], "rows": ["o"], "motion": [)" + motion + "]}";
}

} // namespace

TEST_CASE("a level with pieces comes back whole from its file, its share code and the clipboard") {
    for (int seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Pack pack = {.levels = {randomMovingLevel(random, {640, 480})}};
        REQUIRE(checkLimits(pack));
        const std::string text = formatPack(pack);
        const Pack opened = valueOf(parsePack(text, "p.json"));
        REQUIRE(opened == pack);
        REQUIRE(formatPack(opened) == text);
        REQUIRE(valueOf(fromShareCode(toShareCode(pack))) == pack);
        REQUIRE(valueOf(parseLevel(formatLevel(pack.levels[0]), "clipboard")) == pack.levels[0]);
    }
}

TEST_CASE("what a kind does not read is neither saved nor part of a proof") {
    Pack pack = valueOf(parsePack(contentOf(sourcePath("tests/data/mill.json")), "mill.json"));
    const std::string text = formatPack(pack);
    const std::uint64_t hash = makeStage(pack, 0)->hash();
    Piece& piece = pack.levels[0].pieces[0];
    piece.radius = 50;
    piece.motion[0].points = {{1, 2}};
    CHECK(formatPack(pack) == text);
    CHECK(makeStage(pack, 0)->hash() == hash);
    piece.motion[0].phase = 0.5;
    CHECK(makeStage(pack, 0)->hash() != hash);
}

TEST_CASE("a pack is saved with the lowest version that holds it") {
    Pack pack = packOf({"11"});
    const std::string plain = formatPack(pack);
    checkMentions(plain, R"("version": 1)");
    for (const Brick& brick : {Brick{.kind = BrickKind::Portal}, Brick{.goal = true},
                               Brick{.drop = BrickDrop::always(PowerUp::Wide), .every = 1}}) {
        pack.levels[0].grid.set({0, 0}, brick);
        checkMentions(formatPack(pack), R"("version": 2)");
    }
    pack.levels[0].grid.set({0, 0}, Brick{});
    CHECK(formatPack(pack) == plain);
    pack.levels[0].pieces.emplace_back();
    checkMentions(formatPack(pack), R"("version": 2)");
}

TEST_CASE("a piece keeps the symbol that it was drawn with") {
    const std::string text = textWithPieces(R"({"at": [1, 2], "rows": ["ba"]})", R"("a": {}, "b": {})");
    checkMentions(formatPack(valueOf(parsePack(text, "p.json"))), R"("ba")");
}

TEST_CASE("a bad piece gets a message that names its place") {
    const auto check = [](const std::string& message, const char* part) {
        checkMentions(message, "p.json: line 1, column ");
        checkMentions(message, part);
    };
    check(refusalOfPieces(movedBy(R"({"kind": "spin", "seconds": 0})")),
          R"(level 1, piece 2, motion 1: "seconds" is its period, and cannot be 0)");
    check(refusalOfPieces(movedBy(R"({"kind": "spin"})")), R"(piece 2, motion 1: the key "seconds" is missing)");
    check(refusalOfPieces(movedBy(R"({"kind": "orbit", "seconds": 1})")), R"(the key "radius" is missing)");
    check(refusalOfPieces(movedBy(R"({"kind": "spin", "seconds": 1, "degrees": 9})")),
          R"("degrees" is only for a swing)");
    check(refusalOfPieces(movedBy(R"({"kind": "path", "seconds": 1, "points": [[0, 0]]})")),
          "level 1, piece 2, motion 1: a path needs two or more points, and this has 1");
    check(refusalOfPieces(movedBy(R"({"kind": "path", "seconds": 1, "points": [[0, 0], [1]]})")),
          "motion 1, point 2: must be two numbers, as [x, y], not 1");
    check(refusalOfPieces(movedBy(R"({"kind": "path", "seconds": 1, "pause": 0.5, "points": [[0, 0], [1, 1]]})")),
          "leave no time to move");
    check(refusalOfPieces(movedBy(R"({"kind": "orbit", "seconds": 1, "radius": 40})")),
          "radius: must be two numbers, as [rx, ry], not a number");
    check(refusalOfPieces(R"({"at": [1, "2"], "rows": ["o"]})"), "piece 1, at, number 2: must be a number");
    check(refusalOfPieces(R"({"rows": ["o"]})"), R"(piece 1: the key "at" is missing)");
    check(refusalOfPieces(R"({"at": [1, 2], "rows": ["ox"]})"), R"(level 1, piece 1: row 1, cell 2: the symbol "x")");
    check(refusalOfPieces(R"({"at": [1, 2], "rows": ["oo", "o"]})"), "level 1, piece 1: row 2 has 1 character");
    check(refusalOfPieces(R"({"at": [1, 2], "rows": ["o"], "shape": "ring"})"), R"(the key "radius" is missing)");
    check(refusalOfPieces(R"({"at": [1, 2], "rows": ["o"], "radius": 5})"),
          R"(only for a piece whose "shape" is "ring")");
    check(refusalOfPieces(R"({"at": [1, 2], "rows": ["o", "o"], "shape": "ring", "radius": 35})"),
          "level 1, piece 1: the ring is thicker than its radius: its rows come to 36 units");
    check(refusalOfPieces(R"({"at": [1, 2], "rows": ["o"], "copies": 512}, {"at": [1, 2], "rows": ["o"]})"),
          "level 1, piece 2: too many pieces: the limit is 512");
    check(refusalOfPieces(R"({"at": [1, 2], "rows": [")" + std::string(33, 'o') + R"("], "copies": 512})"),
          "level 1, piece 1: too many cells in pieces: the limit is 16384");
}

TEST_CASE("bad wiring gets a message that names its place") {
    checkMentions(refusalOfPieces("", R"("o": {"kind": "gate"})"), R"(legend "o": the key "channel" is missing)");
    checkMentions(refusalOfPieces("", R"("o": {"kind": "key", "channel": 9})"), "from 1 to 8, not 9");
    checkMentions(refusalOfPieces("", R"("o": {"channel": 1})"), "only for a switch, a key, a gate or a portal");
    checkMentions(refusalOfPieces("", R"("o": {"kind": "steel", "goal": true})"),
                  "only for a brick that any ball breaks");
    checkMentions(refusalOfPieces("", R"("o": {"every": 2})"), R"(with a power-up as its "drop")");
}

TEST_CASE("no edit can make a piece that the reader would refuse") {
    Pack pack = packOf({"1"});
    pack.levels[0].pieces = {{.shape = PieceShape::Ring, .radius = 20}};
    CHECK(checkLimits(pack));
    pack.rules.set("grid.rowHeight", 21);
    checkMentions(messageOf(checkLimits(pack)), "level 1, piece 1: the ring is thicker than its radius");
}

} // namespace brickyard::test
