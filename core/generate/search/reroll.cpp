#include "core/generate/search/reroll.hpp"

#include "core/analysis/checks/checks.hpp"
#include "core/generate/generator.hpp"

namespace brickyard {
namespace {

std::vector<Cell> unreachableCells(const BrickGrid& grid, const Placement& placement) {
    std::vector<Cell> cells;
    for (const Problem& problem : checkLayout(*placement.stage(grid))) {
        if (problem.code == ProblemCode::Unreachable)
            cells.insert(cells.end(), problem.cells.begin(), problem.cells.end());
    }
    return cells;
}

} // namespace

BrickGrid rollAround(const BrickGrid& original, std::span<const Cell> locked, GeneratorRecipe recipe,
                     const Placement& placement) {
    recipe = resolved(recipe);
    recipe.level.reset();
    recipe.columns = original.columns();
    recipe.rows = original.rows();

    std::vector<bool> isLocked(original.cells().size());
    for (const Cell cell : locked) {
        if (original.contains(cell))
            isLocked[original.indexOf(cell)] = true;
    }
    const auto merged = [&] {
        BrickGrid grid = generateGrid(recipe);
        for (std::size_t index = 0; index < isLocked.size(); ++index) {
            if (isLocked[index]) {
                const Brick* brick = original.brickOf(original.cells()[index]);
                grid.cells()[index] = brick != nullptr ? grid.sortOf(*brick) : noBrick;
            }
        }
        return grid;
    };
    const auto roll = [&] {
        BrickGrid grid = merged();
        std::vector<Cell> unreachable = unreachableCells(grid, placement);
        if (!unreachable.empty() && recipe.steel > 0) {
            recipe.steel = 0;
            grid = merged();
            unreachable = unreachableCells(grid, placement);
        }
        for (const Cell cell : unreachable) {
            if (grid.contains(cell) && !isLocked[grid.indexOf(cell)])
                grid.setSort(cell, noBrick);
        }
        return grid;
    };

    BrickGrid grid = roll();
    if (grid.totalHp() > 0)
        return grid;
    // The lock covers or shuts in all of the pattern.
    recipe.density = 1;
    recipe.steel = 0;
    return roll();
}

} // namespace brickyard
