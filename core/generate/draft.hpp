#pragma once

#include "core/generate/patterns/pattern.hpp"
#include "core/pack/brick.hpp"

#include <algorithm>

namespace brickyard::generation {

/// A cell together with its mirror images. They are always decided as one, which keeps a level symmetric.
/// In a moving level, it is a cell with its repeats along a piece and in the piece's copies and images.
struct Orbit {
    Cell cell; ///< The upper left one.
    int size = 1;
    Spot spot;
    int hp = 0; ///< 0 where nothing breaks.
    bool steel = false;
    Color color;
    BrickDrop drop;

    std::optional<Brick> brick() const {
        if (steel)
            return Brick{.kind = BrickKind::Steel};
        return hp > 0 ? std::optional(Brick{.hp = hp, .color = color, .drop = drop}) : std::nullopt;
    }
};

/// A level in the making.
struct Draft {
    GeneratorRecipe recipe;    ///< Resolved.
    std::vector<Orbit> orbits; ///< In the order in which they fill.

    /// May visit a cell on a mirror's axis more than once.
    template <typename Visit>
    void forEachCell(const Orbit& orbit, Visit visit) const {
        const Cell first = orbit.cell;
        const int column = mirrorsColumns(recipe.symmetry) ? recipe.columns - 1 - first.column : first.column;
        const int row = mirrorsRows(recipe.symmetry) ? recipe.rows - 1 - first.row : first.row;
        for (const Cell cell : {first, Cell{column, first.row}, Cell{first.column, row}, Cell{column, row}})
            visit(cell);
    }

    /// The orbits that hold a breakable brick, by rising `key`. Equal ones stay in filling order.
    template <typename Key>
    std::vector<Orbit*> bricksBy(Key key) {
        std::vector<Orbit*> bricks;
        for (Orbit& orbit : orbits) {
            if (orbit.hp > 0)
                bricks.push_back(&orbit);
        }
        std::stable_sort(bricks.begin(), bricks.end(),
                         [&](const Orbit* a, const Orbit* b) { return key(*a) < key(*b); });
        return bricks;
    }

    std::vector<Orbit*> bricksByArmor() {
        return bricksBy([](const Orbit& orbit) { return -orbit.spot.armor; });
    }

    int breakableCount() const {
        int count = 0;
        for (const Orbit& orbit : orbits)
            count += orbit.hp > 0 ? orbit.size : 0;
        return count;
    }
};

/// Makes the best armoured bricks the hardest, in up to four grades.
void gradeHitPoints(Draft& draft);
/// Changes hit points, and where they do not suffice bricks, until they sum to `total`.
void settleHitPoints(Draft& draft, int total);
/// Adds the recipe's share of steel, or as much as leaves the ball a way to every brick.
void placeSteel(Draft& draft);
void colorBricks(Draft& draft, Random& random);

} // namespace brickyard::generation
