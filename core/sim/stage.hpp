#pragma once

#include "core/pack/pack.hpp"
#include "core/sim/field.hpp"

#include <memory>

namespace brickyard {

/// Where things are on the board, in board units.
struct Layout {
    double width = 0;
    double height = 0;
    int columns = 0;
    int rows = 0; ///< The level's. The field has one more where bricks can grow below the grid.
    double gridTop = 0;
    double cellWidth = 0;
    double cellHeight = 0;
    double columnsPerUnit = 0; ///< 1 / cellWidth, which saves the sweep a division.
    double rowsPerUnit = 0;
    double ballRadius = 0;
    double paddleTop = 0;
    double paddleHeight = 0;
    double floorY = 0; ///< Where the floor power-up stands.

    Box cellBox(Cell cell) const {
        return {cell.column * cellWidth, gridTop + cell.row * cellHeight, (cell.column + 1) * cellWidth,
                gridTop + (cell.row + 1) * cellHeight};
    }
    /// The y of a ball's centre when it touches the paddle.
    double paddleLine() const { return paddleTop - ballRadius; }
    /// May lie outside the grid.
    Cell cellAt(Vec2 point) const;
};

/// Fits a grid on the board. Rules that contradict each other, such as a ball wider than the board, are bent to fit.
Layout layOut(const Rules& rules, int columns, int rows);

struct DropOdds {
    PowerUp powerUp = PowerUp::Wide;
    double below = 0; ///< It falls if a draw from 0 to 1 is below this and below no earlier one.
};

/// A level made ready to play. It never changes, so any number of games and threads share one.
struct Stage {
    Rules rules;
    BrickGrid grid;
    Layout layout;
    Field field; ///< As a game starts.
    std::vector<DropOdds> dropOdds;
    int totalHp = 0;    ///< Of the bricks that must be broken.
    bool heals = false; ///< Whether it has regenerating bricks.

    /// What the designer put there. Null for an empty cell, and for one that only a growing brick can fill.
    const Brick* designOf(BrickId brick) const { return grid.contains(brick) ? grid.at(brick) : nullptr; }
    /// Numbers the designer's cells from 0, for tables that hold something for each brick.
    int slotOf(BrickId brick) const { return grid.indexOf(brick); }
    int slotCount() const { return static_cast<int>(grid.cells().size()); }

    /// The designer's bricks for which `test(id, brick)` holds, in the order of their slots.
    template <typename Test>
    std::vector<BrickId> bricksWhere(Test test) const {
        std::vector<BrickId> found;
        for (int row = 0; row < grid.rows(); ++row)
            for (int column = 0; column < grid.columns(); ++column)
                if (const BrickId id(column, row); grid.at(id) != nullptr && test(id, *grid.at(id)))
                    found.push_back(id);
        return found;
    }

    /// Of all that decides play; colours and symbols do not.
    std::uint64_t hash() const;
};

using StagePtr = std::shared_ptr<const Stage>;

StagePtr makeStage(BrickGrid grid, const Rules& rules);
/// The level at place `index`, from 0.
StagePtr makeStage(const Pack& pack, int index);

} // namespace brickyard
