#include "core/analysis/checks/fixes.hpp"

#include <algorithm>

namespace brickyard {
namespace {

/// The cells of the cheapest ways from where the ball goes to `goals`, in a level without pieces.
std::vector<int> waysInGrid(const BrickGrid& grid, const BallSpace& space, std::span<const BrickId> goals) {
    std::vector<int> starts;
    for (int column = 0; column < grid.columns(); ++column) {
        starts.push_back(grid.indexOf({column, grid.rows() - 1}));
        if (space.passesAbove[column] != 0)
            starts.push_back(column);
    }
    grid.forEachBrick([&](Cell cell, const Brick& brick) {
        if (infoOf(brick.kind).wiring == Wiring::Leads && space.enters[grid.indexOf(cell)] != 0)
            starts.push_back(grid.indexOf(cell));
    });
    std::vector<int> ends(goals.size());
    std::transform(goals.begin(), goals.end(), ends.begin(), [&](Cell goal) { return grid.indexOf(goal); });
    return waysBack(cheapestWays(grid.columns(), space.fits, starts), ends, space.enters);
}

/// The walls in a block of cells just larger than the ball, as it is dragged along those ways.
std::vector<BrickId> wallsToOpenInGrid(const Stage& stage, const Access& access, std::span<const BrickId> goals) {
    const BrickGrid& grid = stage.grid;
    const auto cellsAcrossBall = [&](double cellSize, int most) {
        return static_cast<int>(std::min<double>(most, 2 * stage.layout.ballRadius / cellSize + 1));
    };
    const int width = cellsAcrossBall(stage.layout.cellWidth, grid.columns());
    const int height = cellsAcrossBall(stage.layout.cellHeight, grid.rows());
    std::vector<CellBlock> blocks;
    for (const int cell : waysInGrid(grid, access.grid, goals)) {
        const int left = std::clamp(cell % grid.columns() - width / 2, 0, grid.columns() - width);
        const int top = std::clamp(cell / grid.columns() - height / 2, 0, grid.rows() - height);
        blocks.push_back({{left, top}, {left + width, top + height}});
    }
    const CellFlags swept = coveredBy(grid.columns(), grid.rows(), blocks);
    return stage.bricksWhere([&](BrickId cell, const Brick&) {
        return swept[grid.indexOf(cell)] != 0 && access.walls[grid.indexOf(cell)] != 0;
    });
}

/// The same in tiles, for a level with pieces.
std::vector<BrickId> wallsToOpenOnBoard(const Stage& stage, const Access& access, std::span<const BrickId> goals) {
    const BoardTiles tiles(stage.layout);
    const auto placed = [&](BrickId cell) {
        return PlacedCell{stage.partOf(cell.grid).figure, cell, startingPose(stage, cell.grid)};
    };
    std::vector<int> starts;
    CellFlags free(tiles.count());
    for (int tile = 0; tile < tiles.count(); ++tile) {
        free[tile] = access.blockedTiles[tile] == 0;
        if (access.reachedTiles[tile] != 0)
            starts.push_back(tile);
    }
    // A way keeps off the board's edges, where no change of bricks makes room.
    const CellFlags edges = tiles.blockedBy({});
    std::vector<int> ends(goals.size());
    std::transform(goals.begin(), goals.end(), ends.begin(),
                   [&](BrickId goal) { return tiles.tileAt(placed(goal).center()); });
    CellFlags tight(tiles.count());
    for (const int tile : waysBack(cheapestWays(tiles.columns(), free, starts), ends, access.reachedTiles))
        tight[tile] = free[tile] == 0 && edges[tile] == 0;

    const TileArea way(tiles, tight);
    Effort effort(std::numeric_limits<int>::max());
    return stage.bricksWhere([&](BrickId cell, const Brick&) {
        return access.walls[stage.slotOf(cell)] != 0 && way.isNear(placed(cell), stage.layout.ballRadius, effort);
    });
}

Stage stageAfter(const Stage& stage, const QuickFix& fix) {
    Level level{.grid = stage.grid, .pieces = stage.pieces};
    fix.applyTo(level);
    return {std::move(level.grid), std::move(level.pieces), stage.rules};
}

} // namespace

std::optional<QuickFix> openAWay(const Stage& stage, const Access& access, std::span<const BrickId> sealed) {
    const auto wallsToOpen = stage.pieces.empty() ? wallsToOpenInGrid : wallsToOpenOnBoard;
    QuickFix fix = changeKind(stage, wallsToOpen(stage, access, sealed), BrickKind::Normal, "Open a Way");
    if (fix.changes.empty())
        return std::nullopt;
    const Stage opened = stageAfter(stage, fix);
    const Reach reach = findReach(opened);
    const auto freed = [&](BrickId cell) { return reach.breaksUnaided[stage.slotOf(cell)] != 0; };
    const auto wasWall = [&](BrickId cell) { return isObstacle(stage.designOf(cell)->kind); };
    const std::vector<BrickId> left = strandedBricks(opened, reach.breaksUnaided);
    if (!std::all_of(sealed.begin(), sealed.end(), freed) || std::any_of(left.begin(), left.end(), wasWall))
        return std::nullopt;
    // A switch that is gone may have been the way to other bricks.
    const auto wasSwitch = [&](const CellChange& change) {
        return infoOf(stage.designOf(change.cell)->kind).wiring == Wiring::Flips;
    };
    if (!left.empty() && std::any_of(fix.changes.begin(), fix.changes.end(), wasSwitch))
        return std::nullopt;
    return fix;
}

std::optional<QuickFix> removeBricks(const Stage& stage, std::span<const BrickId> cells, std::size_t stranded) {
    if (std::ssize(cells) >= stage.toBreak)
        return std::nullopt;
    QuickFix fix = emptyCells(cells, cells.size() == 1 ? "Remove Brick" : "Remove Bricks");
    // Other bricks may hang on a key, or on another copy of a brick.
    if (!stage.pieces.empty() || hasBrick(stage.grid, isWired)) {
        const Stage after = stageAfter(stage, fix);
        if (after.toBreak == 0 || after.goals.empty() != stage.goals.empty() ||
            strandedBricks(after, findReach(after).breaks).size() > stranded)
            return std::nullopt;
    }
    return fix;
}

QuickFix emptyCells(std::span<const BrickId> cells, std::string label) {
    QuickFix fix{std::move(label)};
    for (const BrickId cell : cells)
        fix.changes.push_back({cell, std::nullopt});
    return fix;
}

QuickFix changeKind(const Stage& stage, std::span<const BrickId> cells, BrickKind kind, std::string label) {
    QuickFix fix{std::move(label)};
    for (const BrickId cell : cells) {
        Brick brick = tidied(*stage.designOf(cell));
        brick.kind = kind;
        fix.changes.push_back({cell, tidied(brick)});
    }
    return fix;
}

QuickFix removeDrops(const Stage& stage, std::span<const BrickId> cells) {
    QuickFix fix{cells.size() == 1 ? "Remove Drop" : "Remove Drops"};
    for (const BrickId cell : cells) {
        Brick brick = *stage.designOf(cell);
        brick.drop = {};
        fix.changes.push_back({cell, brick.kind != BrickKind::Empty ? std::optional(tidied(brick)) : std::nullopt});
    }
    return fix;
}

std::optional<QuickFix> addBrick(const Stage& stage, const Access& access, const Brick& brick, Vec2 place,
                                 std::string label) {
    const BrickGrid& grid = stage.grid;
    // One that never breaks must not stop up a gap.
    const auto besideWall = [&](Cell cell) {
        bool found = false;
        forEachAround(stage.parts[0].figure, cell, [&](Cell next) {
            found = found || (grid.at(next) != nullptr && isObstacle(grid.at(next)->kind));
        });
        return found;
    };
    std::optional<Cell> best;
    double nearest = never;
    for (int slot = 0; slot < std::ssize(grid.cells()); ++slot) {
        if (grid.cells()[slot] != noBrick || access.touched[slot] == 0 || access.grid.enters[slot] == 0)
            continue;
        const Cell cell = {slot % grid.columns(), slot / grid.columns()};
        const double distance = length(stage.layout.cellBox(cell).center() - place);
        if (distance < nearest && !(isObstacle(brick.kind) && besideWall(cell))) {
            nearest = distance;
            best = cell;
        }
    }
    if (!best)
        return std::nullopt;
    return QuickFix{std::move(label), {{BrickId(*best, 0), brick}}};
}

} // namespace brickyard
