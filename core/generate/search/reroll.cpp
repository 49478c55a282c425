#include "core/generate/search/reroll.hpp"

#include "core/analysis/checks/checks.hpp"
#include "core/generate/generator.hpp"

namespace brickyard {
namespace {

std::vector<BrickId> unreachableBricks(const Level& level, const Placement& placement) {
    std::vector<BrickId> bricks;
    for (const Problem& problem : checkLayout(*placement.stage(level))) {
        if (problem.code == ProblemCode::Unreachable)
            bricks.insert(bricks.end(), problem.cells.begin(), problem.cells.end());
    }
    return bricks;
}

/// For each cell of the level's grid, whether it must stay as it is.
std::vector<bool> keptCells(const Level& level, std::span<const Cell> locked, const Rules& rules) {
    const BrickGrid& grid = level.grid;
    std::vector<bool> kept(grid.cells().size());
    for (const Cell cell : locked) {
        if (grid.contains(cell))
            kept[grid.indexOf(cell)] = true;
    }
    grid.forEachBrick([&](Cell cell, const Brick& brick) {
        if (isWired(brick))
            kept[grid.indexOf(cell)] = true;
    });
    const Layout layout = layOut(rules, grid.columns(), grid.rows());
    for (const Piece& piece : level.pieces) {
        const Box near = grown(Part(piece, layout).swept, layout.roomToServe());
        const Cell first = layout.cellAt({near.left, near.top});
        const Cell last = layout.cellAt({near.right, near.bottom});
        for (int row = std::max(first.row, 0); row <= std::min(last.row, grid.rows() - 1); ++row) {
            for (int column = std::max(first.column, 0); column <= std::min(last.column, grid.columns() - 1); ++column)
                kept[grid.indexOf({column, row})] = true;
        }
    }
    return kept;
}

} // namespace

Level rollAround(const Level& original, std::span<const Cell> locked, GeneratorRecipe recipe,
                 const Placement& placement) {
    recipe.version = 1;
    recipe.family = isMoving(recipe.family) ? Family::Any : recipe.family;
    recipe = resolved(recipe);
    Level level = {.name = nameFor(recipe), .pieces = original.pieces};
    BrickGrid& grid = level.grid;
    recipe.level.reset();
    recipe.columns = original.grid.columns();
    recipe.rows = original.grid.rows();

    const std::vector<bool> kept = keptCells(original, locked, placement.rules());
    const auto merge = [&] {
        grid = generateGrid(recipe);
        for (std::size_t index = 0; index < kept.size(); ++index) {
            if (kept[index]) {
                const Brick* brick = original.grid.brickOf(original.grid.cells()[index]);
                grid.cells()[index] = brick != nullptr ? grid.sortOf(*brick) : noBrick;
            }
        }
        return unreachableBricks(level, placement);
    };
    const auto roll = [&] {
        std::vector<BrickId> unreachable = merge();
        if (!unreachable.empty() && recipe.steel > 0) {
            recipe.steel = 0;
            unreachable = merge();
        }
        for (const BrickId brick : unreachable) {
            const Cell cell = brick;
            if (brick.grid == 0 && grid.contains(cell) && !kept[grid.indexOf(cell)])
                grid.setSort(cell, noBrick);
        }
    };

    roll();
    if (grid.totalHp() == 0) { // The lock covers or shuts in all of the pattern.
        recipe.density = 1;
        recipe.steel = 0;
        roll();
    }
    return level;
}

} // namespace brickyard
