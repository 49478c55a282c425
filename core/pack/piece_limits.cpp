#include "core/pack/piece_limits.hpp"

#include "core/pack/layout.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_limits.hpp"

#include <cmath>

namespace brickyard {

Result<> checkMotion(const Motion& motion) {
    if (motion.seconds == 0)
        return fail("\"seconds\" is its period, and cannot be 0. For a piece that stands still, leave the motion out.");
    if (motion.kind != MotionKind::Path)
        return {};
    if (motion.points.size() < 2)
        return fail("a path needs two or more points, and this has {}", motion.points.size());
    if (motion.pause * motion.visits() >= std::abs(motion.seconds)) {
        return fail("its {} pauses of {:g} s leave no time to move in a period of {:g} s", motion.visits(),
                    motion.pause, std::abs(motion.seconds));
    }
    return {};
}

Result<> checkRing(const Piece& piece, double cellHeight) {
    const double thickness = piece.grid.rows() * cellHeight;
    if (piece.shape == PieceShape::Ring && thickness > piece.radius * (1 + 1e-9)) {
        return fail("the ring is thicker than its radius: its rows come to {:g} units, and the radius is {:g}. Give it "
                    "a larger radius, lower cells or fewer rows.",
                    thickness, piece.radius);
    }
    return {};
}

Result<> PieceBudget::add(const Piece& piece, std::int64_t cells) {
    m_pieces += piece.copies;
    m_cells += cells * piece.copies;
    for (const Motion& motion : piece.motion)
        m_points += motion.kind == MotionKind::Path ? std::ssize(motion.points) : 0;
    if (m_pieces > limits::pieces)
        return fail("too many pieces: the limit is {} a level, copies included", limits::pieces);
    if (m_cells > limits::pieceCells)
        return fail("too many cells in pieces: the limit is {} a level, copies included", limits::pieceCells);
    if (m_points > limits::pathPoints)
        return fail("too many points in paths: the limit is {} a level", limits::pathPoints);
    if (std::ssize(piece.motion) > limits::motions)
        return fail("too many motions: the limit is {} a piece", limits::motions);
    return {};
}

double levelCellHeight(const RuleOverrides& packRules, const Level& level) {
    return layOut(combineRules(packRules, level.rules), level.grid.columns(), level.grid.rows()).cellHeight;
}

Result<> checkPieces(const RuleOverrides& packRules, const Level& level) {
    PieceBudget budget;
    for (std::size_t index = 0; index < level.pieces.size(); ++index) {
        const Piece& piece = level.pieces[index];
        Result<> fits = checkGridSize(piece.grid.columns(), piece.grid.rows()).and_then([&] {
            return budget.add(piece, std::ssize(piece.grid.cells()));
        });
        if (fits && piece.shape == PieceShape::Ring)
            fits = checkRing(piece, piece.cell ? piece.cell->y : levelCellHeight(packRules, level));
        for (const Motion& motion : piece.motion)
            fits = fits ? checkMotion(motion) : fits;
        if (!fits)
            return fail("piece {}: {}", index + 1, fits.error().message);
    }
    return {};
}

} // namespace brickyard
