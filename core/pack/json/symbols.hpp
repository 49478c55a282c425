#pragma once

#include "core/pack/brick_grid.hpp"

namespace brickyard {

/// The symbol that each SortId is saved with, the dots of `noBrick` first. Empty for a sort that is not saved.
///
/// A sort keeps the symbol that it came with. The others get theirs in legend order, whether or not a cell uses them,
/// so that an edit leaves the rest of the level's text alone. All grow wider only when the saved sorts do not fit.
std::vector<std::string> symbolsFor(const BrickGrid& grid);

} // namespace brickyard
