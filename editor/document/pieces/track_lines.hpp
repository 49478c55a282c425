#pragma once

#include "core/sim/pieces/track.hpp"

namespace brickyard {

/// Where the piece's centre goes in its longest period, in that order. A jump starts a new line.
std::vector<std::vector<Vec2>> trackLines(const Piece& piece, const Track& track);

/// The longest period of any piece. 0 if none moves.
double longestPeriod(std::span<const Piece> pieces);

} // namespace brickyard
