#include "core/pack/pack_json.hpp"
#include "core/sim/pieces/part.hpp"
#include "editor/document/pieces/motion_presets.hpp"
#include "editor/document/selection.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/random_pieces.hpp"

namespace brickyard::test {
namespace {

const Layout pieceLayout = layOut(Rules(), 9, 10);

/// No two of its cells are alike.
Piece numberedPiece(Random& random) {
    Piece piece = randomPiece(random, {pieceLayout.width, pieceLayout.height});
    allCellsOf(piece.grid).forEach([&](Cell cell) { piece.grid.set(cell, Brick{.points = piece.grid.indexOf(cell)}); });
    return piece;
}

/// Each brick's centre, in the order of their numbers, at each of a few times.
std::vector<Vec2> traceOf(const Piece& piece, int copy) {
    const Part part(piece, pieceLayout);
    std::vector<Vec2> trace;
    for (const double clock : {0.0, 0.37, 1.93, 4.41, 17.03}) {
        const std::size_t first = trace.size();
        trace.resize(first + piece.grid.cells().size());
        piece.grid.forEachBrick([&](Cell cell, const Brick& brick) {
            trace[first + *brick.points] = part.track.poseAt(copy, clock).toBoard(part.figure.centerOf(cell));
        });
    }
    return trace;
}

bool isMirrorImage(const Piece& piece, const Piece& image, Vec2 (*reflect)(Vec2)) {
    const auto alike = [&](Vec2 own, Vec2 other) { return length(reflect(own) - other) < 1e-4; };
    std::vector<std::vector<Vec2>> unmatched(image.copies);
    for (int copy = 0; copy < image.copies; ++copy)
        unmatched[copy] = traceOf(image, copy);
    for (int copy = 0; copy < piece.copies; ++copy) {
        const std::vector<Vec2> trace = traceOf(piece, copy);
        const auto twin = std::find_if(unmatched.begin(), unmatched.end(), [&](const std::vector<Vec2>& other) {
            return std::equal(trace.begin(), trace.end(), other.begin(), alike);
        });
        if (twin == unmatched.end())
            return false;
        unmatched.erase(twin);
    }
    return unmatched.empty();
}

} // namespace

TEST_CASE("a mirrored piece is the mirror image at every time, whatever its shape, motions and copies") {
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Piece piece = numberedPiece(random);
        piece.copies = random.inRange(1, 5);
        // On a loop of two points it faces about on the spot, and neither way round is the right one.
        for (Motion& motion : piece.motion)
            motion.turn = motion.turn && (motion.end != PathEnd::Loop || motion.points.size() > 2);
        if (random.chance(0.5))
            piece.motion.push_back({.seconds = random.between(2, 9), .phase = random.between(0, 1)});
        CHECK(isMirrorImage(piece, mirroredAcross(piece, 100), [](Vec2 at) { return Vec2{200 - at.x, at.y}; }));
        CHECK(isMirrorImage(piece, mirroredDown(piece, 150), [](Vec2 at) { return Vec2{at.x, 300 - at.y}; }));
    }
}

TEST_CASE("each starting motion moves any piece, on the board and clear of the paddle") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        for (const MotionPreset& preset : motionPresets) {
            CAPTURE(seed);
            CAPTURE(std::string(preset.name));
            Random random(seed);
            const Part part(withPreset(numberedPiece(random), preset, pieceLayout), pieceLayout);
            CHECK(part.track.moves());
            CHECK(!part.blur);
            CHECK(part.swept.top > -0.01);
            CHECK(part.swept.bottom < pieceLayout.paddleTop - 8 * pieceLayout.ballRadius);
            CHECK((preset.leavesBoard || (part.swept.left > -0.01 && part.swept.right < pieceLayout.width + 0.01)));
        }
    }
}

TEST_CASE("wild numbers become a piece that the reader accepts, and a good piece stays as it is") {
    Random random(3);
    for (const double wild : {0.0, -1.0, 1e-9, 1e99, -1e99, std::nan("")}) {
        const Piece good = numberedPiece(random);
        CHECK(keptValid(good, pieceLayout).motion == good.motion);
        Piece piece = {"", {wild, wild}, wild, Vec2{wild, wild}, PieceShape::Ring, wild, wild, {}, -3, 99, good.grid};
        for (const MotionKind kind : {MotionKind::Swing, MotionKind::Orbit, MotionKind::Path})
            piece.motion.push_back({kind, wild, wild, wild, {wild, wild}, {{}, {wild, wild}}, PathEnd::Loop, wild});
        const Level level = {.pieces = {keptValid(piece, pieceLayout)}};
        CHECK(valueOf(parseLevel(formatLevel(level), "saved")) == level);
    }
}

} // namespace brickyard::test
