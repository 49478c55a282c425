#pragma once

#include "core/pack/generator_recipe.hpp"
#include "editor/document/pieces/arrangement.hpp"

// What the mirror tools do in a piece. They mirror the board, so where the image of a piece is matters.

namespace brickyard {

/// Another piece that has the place, size and shape of one's mirror image. Its bricks and motion may differ.
struct Twin {
    int piece = 0;
    bool flipsColumns = false;
    bool flipsRows = false;

    Cell imageOf(Cell cell, const BrickGrid& grid) const {
        return {flipsColumns ? grid.columns() - 1 - cell.column : cell.column,
                flipsRows ? grid.rows() - 1 - cell.row : cell.row};
    }
};

/// The axes of `symmetry` that a piece with that centre lies on. In those it is mirrored within itself.
Symmetry axesThrough(Vec2 center, const Arrangement& arrangement, Symmetry symmetry);
/// The rest of them.
Symmetry axesBeside(Vec2 center, const Arrangement& arrangement, Symmetry symmetry);

/// A piece's twins across the axes that it lies beside.
std::vector<Twin> twinsOf(const Level& level, int piece, const Arrangement& arrangement, Symmetry symmetry);

} // namespace brickyard
