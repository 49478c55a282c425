#include "core/generate/likeness.hpp"

#include "core/base/random.hpp"
#include "core/generate/generator.hpp"
#include "core/generate/palettes.hpp"
#include "core/pack/limits.hpp"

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

/// One entry of a legend, and how many bricks of the level it stands for.
struct Use {
    const Brick* brick = nullptr;
    int count = 0;
};

void countUses(std::vector<Use>& uses, const BrickGrid& grid, int copies) {
    std::vector<int> counts(grid.legend().size() + 1);
    for (const SortId sort : grid.cells())
        counts[sort] += copies;
    for (SortId sort = 1; sort < counts.size(); ++sort) {
        if (counts[sort] > 0)
            uses.push_back({grid.brickOf(sort), counts[sort]});
    }
}

/// Locks for a level with channels, and otherwise the family that moves as most of its bricks do.
Family familyLike(const Level& level, std::span<const Use> uses) {
    if (std::any_of(uses.begin(), uses.end(), [](const Use& use) { return hasChannel(use.brick->kind); }))
        return Family::Locks;
    std::array<int, familyNames.size()> bricks = {};
    for (const Piece& piece : level.pieces) {
        if (piece.motion.empty())
            continue;
        const Motion& motion = piece.motion.front();
        const bool turns = motion.kind == MotionKind::Spin || motion.kind == MotionKind::Swing;
        const bool circles = motion.kind == MotionKind::Orbit
                                 ? motion.radius.x != 0 && motion.radius.y != 0
                                 : motion.end == PathEnd::Loop && piece.shape == PieceShape::Round;
        const Family family = turns ? Family::Wheels : (circles ? Family::Orbits : Family::Conveyors);
        bricks[static_cast<int>(family)] += piece.copies * piece.grid.brickCount();
    }
    return static_cast<Family>(std::max_element(bricks.begin(), bricks.end()) - bricks.begin());
}

/// Any, if no brick has a colour of its own.
Palette nearestPalette(std::span<const Use> uses) {
    Palette best = Palette::Any;
    std::int64_t bestDistance = std::numeric_limits<std::int64_t>::max();
    for (std::size_t index = 1; index < paletteNames.size(); ++index) {
        const auto palette = static_cast<Palette>(index);
        std::int64_t distance = 0;
        bool colored = false;
        for (const Use& use : uses) {
            if (use.brick->color) {
                distance += use.count * distanceToRamp(*use.brick->color, colorsOf(palette));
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
    const double bricks = level.brickCount();
    if (bricks == 0)
        return recipe;
    std::vector<Use> uses;
    countUses(uses, grid, 1);
    for (const Piece& piece : level.pieces)
        countUses(uses, piece.grid, piece.copies);
    recipe.maxHp = 1;
    for (const Use& use : uses) {
        const Brick& brick = *use.brick;
        if (!isSolid(brick.kind))
            continue;
        if (isBreakable(brick.kind))
            recipe.maxHp = std::max(recipe.maxHp, brick.hp);
        else
            recipe.steel += use.count;
        if (brick.drop.mode == BrickDrop::Mode::Always)
            recipe.powerUps += use.count;
    }
    recipe.steel = std::min(maxRecipeSteel, wholePercent(recipe.steel / bricks));
    recipe.powerUps = wholePercent(recipe.powerUps / bricks);
    recipe.family = familyLike(level, uses);
    recipe.version = firstVersionWith(recipe.family);
    // The grid says little of a level's size where the bricks are in pieces.
    if (level.pieces.empty())
        recipe.density = std::max(minRecipeDensity, wholePercent(bricks / (grid.columns() * grid.rows())));
    else
        recipe.rows = std::min(static_cast<int>(bricks / recipe.density / grid.columns()) + 1, limits::gridSide);
    if (grid.brickCount() > 0)
        recipe.symmetry = symmetryOf(grid);
    recipe.palette = nearestPalette(uses);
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
