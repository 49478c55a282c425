#pragma once

#include "core/base/result.hpp"
#include "core/pack/pack.hpp"

// What a piece's keys must keep to between them. The reader refuses the rest, so an editor must never make it.

namespace brickyard {

Result<> checkMotion(const Motion& motion);
/// `cellHeight` is the piece's own, or else the level's.
Result<> checkRing(const Piece& piece, double cellHeight);

/// What a level's pieces use up of its limits, copies included.
class PieceBudget {
public:
    Result<> add(const Piece& piece, std::int64_t cells);

private:
    int m_pieces = 0;
    std::int64_t m_cells = 0;
    std::int64_t m_points = 0;
};

/// The height of a cell for a piece that sets none.
double levelCellHeight(const RuleOverrides& packRules, const Level& level);

/// All of those. The error names the piece.
Result<> checkPieces(const RuleOverrides& packRules, const Level& level);

} // namespace brickyard
