#pragma once

#include "core/base/geometry.hpp"
#include "core/base/random.hpp"
#include "core/pack/generator_recipe.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

// A pattern is a picture of the whole grid, with an order in which its cells fill. So one motif serves every density.
// Patterns use whole numbers only, which every compiler computes alike.

namespace brickyard::generation {

enum class Role : std::uint8_t {
    Body,     ///< Takes its colour from the palette's ramp.
    Accent,   ///< Eyes, windows, treasure. The first to get power-ups.
    Backdrop, ///< What surrounds a figure: muted, and never armoured.
};

/// What a pattern says of one cell. Only the order of each number matters.
struct Spot {
    int rank = 0;  ///< The lowest fill first, and equal ones together where the density allows.
    int tone = 0;  ///< Along the ramp.
    int armor = 0; ///< The highest get the most hit points, and turn to steel first.
    Role role = Role::Body;
};

/// Ranks from this one on lie outside a pattern's figure.
inline constexpr int outsideRank = 1'000'000;

/// Fills after every cell of the figure, in its own `order`.
inline Spot backdrop(int order) {
    return {.rank = 2 * outsideRank + order, .role = Role::Backdrop};
}

struct Pattern {
    int columns = 0;
    int rows = 0;
    std::vector<Spot> spots;

    const Spot& at(int column, int row) const { return spots[row * columns + column]; }
};

/// The area that a family draws on.
struct Canvas {
    int columns = 0;
    int rows = 0;
    int densityPercent = 0; ///< Lets a family choose a motif that is whole at about that density.
    bool mirrored = false;  ///< Only the left half will be used.

    int halfColumns() const { return (columns + 1) / 2; }
    int halfRows() const { return (rows + 1) / 2; }
    /// Cells from the middle column, or from the nearer of the two middle ones.
    int across(int column) const { return std::abs(2 * column - (columns - 1)) / 2; }
    int along(int row) const { return std::abs(2 * row - (rows - 1)) / 2; }
    /// How many cells make one stroke of a motif, so that a large grid gets bold shapes.
    int stroke() const { return std::max(1, std::min(columns / 12, rows / 9)); }

    template <typename SpotAt>
    Pattern paint(SpotAt spotAt) const {
        Pattern pattern = {columns, rows, {}};
        pattern.spots.reserve(columns * rows);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column)
                pattern.spots.push_back(spotAt(column, row));
        }
        return pattern;
    }
};

/// Rises from 0 to `height` and falls back, over and over.
inline int zigzag(int position, int height) {
    return height - std::abs(position % (2 * height) - height);
}

Pattern drawWall(const Canvas& canvas, Random& random);
Pattern drawBands(const Canvas& canvas, Random& random);
Pattern drawPyramid(const Canvas& canvas, Random& random);
Pattern drawDiamond(const Canvas& canvas, Random& random);
Pattern drawRings(const Canvas& canvas, Random& random);
Pattern drawFort(const Canvas& canvas, Random& random);
Pattern drawSprite(const Canvas& canvas, Random& random);
Pattern drawCave(const Canvas& canvas, Random& random);
Pattern drawMaze(const Canvas& canvas, Random& random);

/// The pattern of a resolved recipe. Where the recipe mirrors, only the left or upper half counts.
Pattern drawPattern(const GeneratorRecipe& recipe, Random& random);

} // namespace brickyard::generation
