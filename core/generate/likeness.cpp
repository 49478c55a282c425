#include "core/generate/likeness.hpp"

#include "core/base/random.hpp"
#include "core/generate/generator.hpp"
#include "core/generate/palettes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace brickyard {
namespace {

/// Shares are kept to whole percents, so that they read well in a pack file.
double wholePercent(double share) {
    return std::floor(share * 100 + 0.5) / 100;
}

Symmetry symmetryOf(const BrickGrid& grid) {
    bool horizontal = true;
    bool vertical = true;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            const bool filled = grid.at({column, row}) != nullptr;
            horizontal = horizontal && filled == (grid.at({grid.columns() - 1 - column, row}) != nullptr);
            vertical = vertical && filled == (grid.at({column, grid.rows() - 1 - row}) != nullptr);
        }
    }
    if (horizontal)
        return vertical ? Symmetry::Both : Symmetry::Horizontal;
    return vertical ? Symmetry::Vertical : Symmetry::None;
}

std::int64_t distanceToRamp(Color color, const PaletteColors& palette) {
    int nearest = std::numeric_limits<int>::max();
    for (const std::uint32_t rgb : palette.ramp) {
        const Color stop = Color::hex(rgb);
        nearest = std::min(nearest, std::abs(stop.red - color.red) + std::abs(stop.green - color.green) +
                                        std::abs(stop.blue - color.blue));
    }
    return nearest;
}

/// `uses` counts the cells of each legend entry. Any, if no brick has a colour of its own.
Palette nearestPalette(const BrickGrid& grid, const std::vector<int>& uses) {
    Palette best = Palette::Any;
    std::int64_t bestDistance = std::numeric_limits<std::int64_t>::max();
    for (std::size_t index = 1; index < paletteNames.size(); ++index) {
        const auto palette = static_cast<Palette>(index);
        std::int64_t distance = 0;
        bool colored = false;
        for (SortId sort = 1; sort < uses.size(); ++sort) {
            if (const std::optional<Color>& color = grid.brickOf(sort)->color; color && uses[sort] > 0) {
                distance += uses[sort] * distanceToRamp(*color, colorsOf(palette));
                colored = true;
            }
        }
        if (colored && distance < bestDistance) {
            best = palette;
            bestDistance = distance;
        }
    }
    return best;
}

} // namespace

GeneratorRecipe recipeLike(const Level& level) {
    const BrickGrid& grid = level.grid;
    if (level.generator && resolved(*level.generator).rows == grid.rows() && level.generator->columns == grid.columns())
        return resolved(*level.generator);

    GeneratorRecipe recipe = {.columns = grid.columns(), .rows = grid.rows()};
    const double bricks = grid.brickCount();
    if (bricks == 0)
        return recipe;
    std::vector<int> uses(grid.legend().size() + 1);
    for (const SortId sort : grid.cells())
        ++uses[sort];
    recipe.maxHp = 1;
    for (SortId sort = 1; sort < uses.size(); ++sort) {
        const Brick& brick = *grid.brickOf(sort);
        if (uses[sort] == 0 || !isSolid(brick.kind))
            continue;
        if (isBreakable(brick.kind))
            recipe.maxHp = std::max(recipe.maxHp, brick.hp);
        else
            recipe.steel += uses[sort];
        if (brick.drop.mode == BrickDrop::Mode::Always)
            recipe.powerUps += uses[sort];
    }
    recipe.steel = std::min(maxRecipeSteel, wholePercent(recipe.steel / bricks));
    recipe.powerUps = wholePercent(recipe.powerUps / bricks);
    recipe.density = std::max(minRecipeDensity, wholePercent(bricks / (grid.columns() * grid.rows())));
    recipe.symmetry = symmetryOf(grid);
    recipe.palette = nearestPalette(grid, uses);
    return recipe;
}

GeneratorRecipe variationOf(const GeneratorRecipe& recipe, std::uint64_t seed) {
    GeneratorRecipe variation = recipe;
    variation.seed = seed;
    if (!recipe.level) {
        Random random(seed);
        const int nudge = random.inRange(-10, 10);
        variation.density = std::clamp(wholePercent(recipe.density + nudge / 100.0), minRecipeDensity, 1.0);
        // A small grid has room for only a few motifs, and one row more or less gives it many others.
        if (recipe.rows > 4 && recipe.rows < 12)
            variation.rows += random.inRange(-1, 1);
    }
    return variation;
}

} // namespace brickyard
