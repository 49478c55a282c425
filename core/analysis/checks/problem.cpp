#include "core/analysis/checks/problem.hpp"

#include <algorithm>

namespace brickyard {

void QuickFix::applyTo(Level& level) const {
    for (const CellChange& change : changes)
        level.grid.set(change.cell, change.brick);
    if (removesProof)
        level.proof.reset();
}

bool hasErrors(std::span<const Problem> problems) {
    return std::any_of(problems.begin(), problems.end(),
                       [](const Problem& problem) { return problem.severity() == Severity::Error; });
}

} // namespace brickyard
