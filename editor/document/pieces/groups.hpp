#pragma once

#include "editor/document/pieces/arrangement.hpp"

// Several pieces at once. A list of their numbers is in the order of picking.

namespace brickyard {

/// Without that piece if it was among them, and otherwise with it last.
std::vector<int> toggled(std::vector<int> pieces, int piece);
/// Both ends count, and `last` may be the lower.
std::vector<int> piecesFrom(int first, int last);
std::vector<int> inLevelOrder(std::vector<int> pieces);

/// Those of which any copy has a cell in the box, as they lie now.
std::vector<int> piecesTouching(const Arrangement& arrangement, const Box& box);
/// Of the box around them, without their motion. There is at least one.
Vec2 middleOfGroup(const std::vector<Piece>& pieces, const Layout& layout);

} // namespace brickyard
