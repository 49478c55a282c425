#include "core/analysis/checks/fixes.hpp"

#include <algorithm>
#include <deque>

namespace brickyard {
namespace {

constexpr int noCell = -1;

/// For each cell, the one before it on a way from the ball's space that crosses the fewest cells too tight for it.
std::vector<int> cheapestWays(const BrickGrid& grid, const BallSpace& space) {
    const int cells = static_cast<int>(grid.cells().size());
    const int columns = grid.columns();
    std::vector<int> before(cells, noCell);
    CellFlags seen(cells);
    std::deque<int> open;
    const auto visit = [&](int cell, int from) {
        if (seen[cell] != 0)
            return;
        seen[cell] = 1;
        before[cell] = from;
        if (space.fits[cell] != 0)
            open.push_front(cell);
        else
            open.push_back(cell);
    };
    for (int column = 0; column < columns; ++column) {
        visit(cells - columns + column, noCell);
        if (space.passesAbove[column] != 0)
            visit(column, noCell);
    }
    while (!open.empty()) {
        const int cell = open.front();
        open.pop_front();
        if (cell >= columns)
            visit(cell - columns, cell);
        if (cell % columns > 0)
            visit(cell - 1, cell);
        if (cell % columns < columns - 1)
            visit(cell + 1, cell);
        if (cell + columns < cells)
            visit(cell + columns, cell);
    }
    return before;
}

/// The cells of those ways to `goals`, each back to where the ball already goes.
std::vector<Cell> waysTo(const BrickGrid& grid, const BallSpace& space, std::span<const BrickId> goals) {
    const std::vector<int> before = cheapestWays(grid, space);
    CellFlags onWay(before.size());
    std::vector<Cell> way;
    for (const Cell goal : goals) {
        for (int cell = grid.indexOf(goal); cell != noCell && onWay[cell] == 0; cell = before[cell]) {
            onWay[cell] = 1;
            way.push_back({cell % grid.columns(), cell / grid.columns()});
            if (space.enters[cell] != 0)
                break;
        }
    }
    return way;
}

/// The obstacles in a block of cells just larger than the ball, as it is dragged along the way.
std::vector<BrickId> obstaclesAlong(const Stage& stage, std::span<const Cell> way) {
    const BrickGrid& grid = stage.grid;
    const auto cellsAcrossBall = [&](double cellSize, int most) {
        return static_cast<int>(std::min<double>(most, 2 * stage.layout.ballRadius / cellSize + 1));
    };
    const int width = cellsAcrossBall(stage.layout.cellWidth, grid.columns());
    const int height = cellsAcrossBall(stage.layout.cellHeight, grid.rows());

    // Each block marks only its corners, and running sums then count the blocks over each cell.
    const int stride = grid.columns() + 1;
    std::vector<int> blocks(stride * (grid.rows() + 1));
    for (const Cell cell : way) {
        const int left = std::clamp(cell.column - width / 2, 0, grid.columns() - width);
        const int top = std::clamp(cell.row - height / 2, 0, grid.rows() - height);
        ++blocks[top * stride + left];
        --blocks[top * stride + left + width];
        --blocks[(top + height) * stride + left];
        ++blocks[(top + height) * stride + left + width];
    }
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0, inRow = 0; column < grid.columns(); ++column) {
            inRow += blocks[row * stride + column];
            blocks[row * stride + column] = inRow + (row > 0 ? blocks[(row - 1) * stride + column] : 0);
        }
    }
    return stage.bricksWhere([&](BrickId cell, const Brick& brick) {
        return blocks[cell.row * stride + cell.column] > 0 && isObstacle(brick.kind);
    });
}

} // namespace

std::optional<QuickFix> openAWay(const Stage& stage, const BallSpace& space, std::span<const BrickId> sealed) {
    QuickFix fix = makeBreakable(stage, obstaclesAlong(stage, waysTo(stage.grid, space, sealed)), "Open a Way");
    Level opened{.grid = stage.grid};
    fix.applyTo(opened);
    const CellFlags breaks = findReach(stage.layout, stage.rules, opened.grid).breaksUnaided;
    const auto freed = [&](BrickId cell) { return breaks[stage.slotOf(cell)] != 0; };
    if (!std::all_of(sealed.begin(), sealed.end(), freed) ||
        !std::all_of(fix.changes.begin(), fix.changes.end(),
                     [&](const CellChange& change) { return freed(change.cell); }))
        return std::nullopt;
    return fix;
}

std::optional<QuickFix> removeBricks(const Stage& stage, std::span<const BrickId> cells) {
    if (std::ssize(cells) >= stage.field.breakableCount())
        return std::nullopt;
    QuickFix fix{cells.size() == 1 ? "Remove Brick" : "Remove Bricks"};
    for (const BrickId cell : cells)
        fix.changes.push_back({cell, std::nullopt});
    return fix;
}

QuickFix makeBreakable(const Stage& stage, std::span<const BrickId> cells, std::string label) {
    QuickFix fix{std::move(label)};
    for (const BrickId cell : cells) {
        Brick brick = *stage.designOf(cell);
        brick.kind = BrickKind::Normal;
        fix.changes.push_back({cell, brick});
    }
    return fix;
}

QuickFix removeDrops(const Stage& stage, std::span<const BrickId> cells) {
    QuickFix fix{cells.size() == 1 ? "Remove Drop" : "Remove Drops"};
    for (const BrickId cell : cells) {
        Brick brick = *stage.designOf(cell);
        brick.drop = {};
        fix.changes.push_back({cell, isSolid(brick.kind) ? std::optional(brick) : std::nullopt});
    }
    return fix;
}

} // namespace brickyard
