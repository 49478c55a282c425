#include "core/analysis/checks/piece_checks.hpp"

#include "core/analysis/checks/paddle_room.hpp"
#include "core/analysis/checks/wording.hpp"
#include "core/base/trig.hpp"

#include <fmt/core.h>

namespace brickyard {
namespace {

/// All its motions alike, so that it keeps its track, until no brick is faster than the ball.
std::optional<QuickFix> slowDown(const Stage& stage, int index) {
    const Part& part = stage.parts[index + 1];
    const Track::Bounds& most = part.track.bounds();
    const double fastest = most.speed + 2 * pi * (most.spin + most.meanPathSpin) * part.reach;
    double factor = std::max(2.0, std::ceil(fastest / stage.rules.ballSpeed));
    for (int attempt = 0; attempt < 24; ++attempt, factor *= 8) {
        Piece slower = stage.pieces[index];
        for (Motion& motion : slower.motion) {
            const double seconds = std::clamp(motion.seconds * factor, -limits::seconds, limits::seconds);
            motion.pause *= seconds / motion.seconds;
            motion.seconds = seconds;
        }
        if (!Part(slower, stage.layout).blur)
            return QuickFix{.label = "Slow Piece Down", .pieces = {{index, std::move(slower)}}};
    }
    return std::nullopt;
}

} // namespace

std::vector<BrickId> bricksOfPiece(const Stage& stage, int piece) {
    std::vector<BrickId> cells;
    const int first = gridNumberOf(stage.pieces, {piece, 0});
    for (int grid = first; grid < first + stage.pieces[piece].copies; ++grid)
        stage.gridOf(grid).forEachBrick([&](Cell cell, const Brick&) { cells.emplace_back(cell, grid); });
    return cells;
}

void findPiecesInPaddlesWay(const Stage& stage, const Reach& reach, std::vector<Problem>& problems) {
    for (int index = 0; index < std::ssize(stage.pieces); ++index) {
        std::optional<Intrusion> found = findIntrusion(stage, index, canMove(stage.parts[index + 1], reach.on));
        if (!found)
            continue;
        Problem& problem = problems.emplace_back(Problem{
            .code = ProblemCode::InPaddlesWay,
            .message = fmt::format("{} comes within a ball's width of the paddle. It must be {:g} units higher.",
                                   capitalised(pieceInWords(stage, index)), found->lift),
            .cells = std::move(found->cells)});
        Piece moved = stage.pieces[index];
        moved.at.y -= found->lift;
        if (moved.at.y >= -limits::distance)
            problem.fixes.push_back({.label = "Move Piece Up", .pieces = {{index, std::move(moved)}}});
    }
}

void findBlurs(const Stage& stage, const Reach& reach, std::vector<Problem>& problems) {
    for (int index = 0; index < std::ssize(stage.pieces); ++index) {
        const Part& part = stage.parts[index + 1];
        if (!part.blur || (part.whileChannel != 0 && !reach.on[part.whileChannel - 1]))
            continue;
        Problem& problem =
            problems.emplace_back(Problem{.code = ProblemCode::TooFast,
                                          .message = capitalised(pieceInWords(stage, index)) +
                                                     " moves too fast to be hit: balls and shots pass through it.",
                                          .cells = bricksOfPiece(stage, index)});
        if (auto fix = slowDown(stage, index))
            problem.fixes.push_back(std::move(*fix));
    }
}

} // namespace brickyard
