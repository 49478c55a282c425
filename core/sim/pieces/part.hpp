#pragma once

#include "core/pack/layout.hpp"
#include "core/sim/pieces/figure.hpp"
#include "core/sim/pieces/track.hpp"

namespace brickyard {

/// A piece, or a level's own grid, made ready to play or to draw. Its copies share it.
struct Part {
    Figure figure;
    Track track;
    int whileChannel = 0;
    Field portals;    ///< In which they are the solid cells. Without any, it has no cells.
    double reach = 0; ///< From its centre to the farthest point at which it can have a brick.
    Box swept;        ///< Around all that its bricks can ever cover on the board.
    /// It moves too fast to be followed, so balls slip through it and shots pass.
    bool blur = false;

    /// The level's own grid.
    Part(const BrickGrid& grid, const Layout& layout);
    Part(const Piece& piece, const Layout& layout);
};

/// The bricks of a grid as a game starts, with `spareRows` more below for bricks to grow in.
Field startingField(const BrickGrid& grid, int spareRows = 0);

/// Whether some cell holds a brick for which `test` is true. Quick where the legend has none.
template <typename Test>
bool hasBrick(const BrickGrid& grid, Test test) {
    return std::any_of(grid.legend().begin(), grid.legend().end(),
                       [&](const LegendEntry& entry) { return test(entry.brick); }) &&
           std::any_of(grid.cells().begin(), grid.cells().end(),
                       [&](SortId sort) { return sort != noBrick && test(*grid.brickOf(sort)); });
}

inline bool hasTrait(const BrickGrid& grid, bool BrickKindInfo::*trait) {
    return hasBrick(grid, [trait](const Brick& brick) { return infoOf(brick.kind).*trait; });
}

} // namespace brickyard
