#pragma once

#include "core/sim/stage.hpp"

#include <cstdint>
#include <vector>

namespace brickyard {

/// Where things happened, summed over games.
struct PlayMaps {
    struct BrickTally {
        double secondsSum = 0; ///< Of the times at which it fell.
        int falls = 0;
        int leftLast = 0; ///< The games in which it was one of the last bricks, or stood when time ran out.

        bool operator==(const BrickTally&) const = default;
    };

    int games = 0;
    std::vector<BrickTally> bricks; ///< By the stage's slots.

    double patchSize = 0; ///< The side of the square patches that cover the board, in board units.
    int patchColumns = 0;
    int patchRows = 0;
    std::vector<std::uint32_t> ballVisits; ///< By patch, row by row: in proportion to the distance flown in it.

    PlayMaps() = default;
    explicit PlayMaps(const Stage& stage);

    void add(const PlayMaps& other);
    /// Notes a straight flight, and gives the number of visits that it added.
    int addFlight(Vec2 from, Vec2 to);

    bool operator==(const PlayMaps&) const = default;
};

} // namespace brickyard
