#include "core/pack/layout.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {

Cell Layout::cellAt(Vec2 point) const {
    return {static_cast<int>(std::floor(point.x / cellWidth)),
            static_cast<int>(std::floor((point.y - gridTop) / cellHeight))};
}

Layout layOut(const Rules& rules, int columns, int rows) {
    Layout layout{.width = rules.boardWidth, .height = rules.boardHeight, .columns = columns, .rows = rows};
    layout.ballRadius = std::min(rules.ballRadius, std::min(layout.width, layout.height) / 10);

    const double lift = std::min(rules.paddleLift, layout.height / 3);
    layout.paddleTop = layout.height - lift;
    layout.paddleHeight = std::min(rules.paddleHeight, lift - 2);
    layout.floorY = layout.paddleTop + layout.paddleHeight + 2;

    const double gridEnd =
        layout.paddleTop - std::clamp(rules.gridClearance, layout.roomToServe(), layout.paddleTop * 0.8);
    layout.gridTop = std::min(rules.gridTop, gridEnd * 0.9);
    layout.cellWidth = layout.width / columns;
    layout.cellHeight = std::min(rules.gridRowHeight, (gridEnd - layout.gridTop) / rows);
    layout.columnsPerUnit = 1 / layout.cellWidth;
    layout.rowsPerUnit = 1 / layout.cellHeight;
    return layout;
}

} // namespace brickyard
