#include "editor/document/findings/stage_match.hpp"

#include <algorithm>

namespace brickyard {
namespace {

bool sameButForName(const Piece& a, const Piece& b) {
    if (a.name == b.name)
        return a == b;
    Piece renamed = a;
    renamed.name = b.name;
    return renamed == b;
}

} // namespace

bool isStageOf(const Stage& stage, const BrickGrid& grid, std::span<const Piece> pieces, const Rules& rules) {
    return stage.rules == rules && stage.grid == grid &&
           std::equal(pieces.begin(), pieces.end(), stage.pieces.begin(), stage.pieces.end(), sameButForName);
}

} // namespace brickyard
