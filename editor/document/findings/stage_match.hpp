#pragma once

#include "core/sim/stage.hpp"

namespace brickyard {

/// Whether the stage holds just these, so that what was worked out from it still stands. Names do not count.
bool isStageOf(const Stage& stage, const BrickGrid& grid, std::span<const Piece> pieces, const Rules& rules);

inline bool isStageOf(const StagePtr& stage, const Level& level, const Rules& rules) {
    return stage && isStageOf(*stage, level.grid, level.pieces, rules);
}

} // namespace brickyard
