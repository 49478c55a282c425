#pragma once

#include "core/pack/limits.hpp"
#include "core/pack/pack.hpp"
#include "core/sim/pieces/part.hpp"

#include <memory>

namespace brickyard {

struct DropOdds {
    PowerUp powerUp = PowerUp::Wide;
    double below = 0; ///< It falls if a draw from 0 to 1 is below this and below no earlier one.
};

/// The bricks of one channel, each in the order of their slots.
struct Circuit {
    std::vector<BrickId> switches;
    std::vector<BrickId> keys;
    std::vector<BrickId> gates;
    std::vector<BrickId> portals;
    bool opensGates = false; ///< By going on.
    bool drivesPieces = false;
};

/// A level made ready to play. It never changes, so any number of games and threads share one.
struct Stage {
    Rules rules;
    BrickGrid grid;
    std::vector<Piece> pieces;
    Layout layout;
    Field field;                    ///< Of the level's own grid, as a game starts.
    std::vector<Field> pieceFields; ///< The same for grid 1 and on.
    std::vector<Part> parts;        ///< The level's own grid, and then each piece.
    std::vector<DropOdds> dropOdds;
    std::array<Circuit, limits::channels> circuits;
    std::vector<BrickId> droppers; ///< The bricks with `every`.
    std::vector<BrickId> goals;
    int toBreak = 0;    ///< The goals or, if there are none, every brick that breaks.
    int hpToBreak = 0;  ///< Of those.
    int totalHp = 0;    ///< Of every brick that breaks.
    bool heals = false; ///< Whether it has regenerating bricks.
    bool wired = false; ///< Whether any brick is.
    bool plain = true;  ///< Whether a ball meets only the walls and the grid: no piece and no portal.
    Vec2 flattest;      ///< Up and to the right, at the rules' limits.
    Vec2 steepest;

    int gridCount() const { return static_cast<int>(m_grids.size()); }
    GridPlace placeOf(int gridNumber) const { return m_grids[gridNumber].place; }
    const Part& partOf(int gridNumber) const { return parts[placeOf(gridNumber).piece + 1]; }
    const BrickGrid& gridOf(int gridNumber) const {
        return gridNumber == 0 ? grid : pieces[placeOf(gridNumber).piece].grid;
    }
    const Circuit& circuit(int channel) const { return circuits[channel - 1]; }

    /// What the designer put there. Null for an empty cell, and for one that only a growing brick can fill.
    const Brick* designOf(BrickId brick) const {
        const BrickGrid& own = gridOf(brick.grid);
        return own.contains(brick) ? own.at(brick) : nullptr;
    }
    /// Numbers the designer's cells from 0, for tables that hold something for each brick.
    int slotOf(BrickId brick) const { return m_grids[brick.grid].firstSlot + gridOf(brick.grid).indexOf(brick); }
    int slotCount() const { return m_slotCount; }

    /// The designer's bricks for which `test(id, brick)` holds, in the order of their slots.
    template <typename Test>
    std::vector<BrickId> bricksWhere(Test test) const {
        std::vector<BrickId> found;
        for (int number = 0; number < gridCount(); ++number) {
            gridOf(number).forEachBrick([&](Cell cell, const Brick& brick) {
                if (const BrickId id(cell, number); test(id, brick))
                    found.push_back(id);
            });
        }
        return found;
    }

    /// Of all that decides play; colours, names and symbols do not.
    std::uint64_t hash() const;

    Stage(BrickGrid ownGrid, std::vector<Piece> ownPieces, const Rules& ownRules);

private:
    struct Placed {
        GridPlace place;
        int firstSlot = 0;
    };

    void place(const BrickGrid& bricks, GridPlace where);
    void wire();

    std::vector<Placed> m_grids;
    int m_slotCount = 0;
};

using StagePtr = std::shared_ptr<const Stage>;

/// A level without pieces.
StagePtr makeStage(BrickGrid grid, const Rules& rules);
StagePtr makeStage(const Level& level, const Rules& rules);
/// The level at place `index`, from 0.
StagePtr makeStage(const Pack& pack, int index);

} // namespace brickyard
