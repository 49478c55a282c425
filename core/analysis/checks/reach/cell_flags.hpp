#pragma once

#include "core/base/geometry.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace brickyard {

/// A yes or no for each cell of a grid, row by row, or for each slot of a stage.
using CellFlags = std::vector<std::uint8_t>;

/// From one cell up to another, which is not part of it.
struct CellBlock {
    Cell from;
    Cell to;

    int columns() const { return to.column - from.column; }
    int rows() const { return to.row - from.row; }
    bool empty() const { return columns() <= 0 || rows() <= 0; }
};

/// The cells that are in any of the blocks, in a time that does not depend on their sizes.
CellFlags coveredBy(int columns, int rows, std::span<const CellBlock> blocks);

/// The cells that are joined by their sides to the last row or to one of `seeds`, which may have no cells.
CellFlags floodFromBelow(int columns, const CellFlags& blocked, const CellFlags& seeds);

inline constexpr int noCell = -1;

/// For each cell, the one before it on a way from `starts` that crosses the fewest cells that are not `free`.
std::vector<int> cheapestWays(int columns, const CellFlags& free, std::span<const int> starts);

/// The cells of those ways to `goals`, each back to the first that is `reached`.
std::vector<int> waysBack(std::span<const int> before, std::span<const int> goals, const CellFlags& reached);

} // namespace brickyard
