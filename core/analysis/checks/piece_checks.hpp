#pragma once

#include "core/analysis/checks/problem.hpp"
#include "core/analysis/checks/reach/reach.hpp"

// Each adds a problem for every piece or channel that has it.

namespace brickyard {

void findPiecesInPaddlesWay(const Stage& stage, const Reach& reach, std::vector<Problem>& problems);
void findBlurs(const Stage& stage, const Reach& reach, std::vector<Problem>& problems);

/// Lone portals, gates and pieces that nothing works, and switches and keys that work nothing.
void findLooseWiring(const Stage& stage, const Reach& reach, std::vector<Problem>& problems);

/// Those of each of its copies.
std::vector<BrickId> bricksOfPiece(const Stage& stage, int piece);

} // namespace brickyard
