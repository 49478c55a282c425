#include "core/analysis/findings/play_maps.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {

PlayMaps::PlayMaps(const Stage& stage) : bricks(stage.slotCount()) {
    const Layout& layout = stage.layout;
    constexpr double patchesOnLongSide = 80;
    patchSize = std::max(layout.width, layout.height) / patchesOnLongSide;
    patchColumns = static_cast<int>(std::ceil(layout.width / patchSize));
    patchRows = static_cast<int>(std::ceil(layout.height / patchSize));
    ballVisits.resize(patchColumns * patchRows);
}

void PlayMaps::add(const PlayMaps& other) {
    games += other.games;
    for (std::size_t cell = 0; cell < bricks.size(); ++cell) {
        bricks[cell].secondsSum += other.bricks[cell].secondsSum;
        bricks[cell].falls += other.bricks[cell].falls;
        bricks[cell].leftLast += other.bricks[cell].leftLast;
    }
    for (std::size_t patch = 0; patch < ballVisits.size(); ++patch)
        ballVisits[patch] += other.ballVisits[patch];
}

int PlayMaps::addFlight(Vec2 from, Vec2 to) {
    const Vec2 way = (to - from) * (1 / patchSize);
    const int steps = static_cast<int>(std::lround(std::sqrt(dot(way, way))));
    if (steps == 0)
        return 0;
    const Vec2 step = way * (1.0 / steps);
    Vec2 point = from * (1 / patchSize) + step * 0.5;
    for (int count = 0; count < steps; ++count, point = point + step) {
        const auto column = static_cast<int>(point.x);
        const auto row = static_cast<int>(point.y);
        if (column >= 0 && column < patchColumns && row >= 0 && row < patchRows)
            ++ballVisits[row * patchColumns + column];
    }
    return steps;
}

} // namespace brickyard
