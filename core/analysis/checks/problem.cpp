#include "core/analysis/checks/problem.hpp"

#include <algorithm>

namespace brickyard {

void QuickFix::applyTo(Level& level) const {
    for (const CellChange& change : changes)
        level.gridOf(placeOfGrid(level.pieces, change.cell.grid).piece).set(change.cell, change.brick);
    for (const PieceChange& change : pieces)
        level.pieces[change.index] = change.piece;
    if (removesProof)
        level.proof.reset();
}

bool hasErrors(std::span<const Problem> problems) {
    return std::any_of(problems.begin(), problems.end(),
                       [](const Problem& problem) { return problem.severity() == Severity::Error; });
}

} // namespace brickyard
