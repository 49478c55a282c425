#include "core/generate/endless.hpp"

#include "core/generate/generator.hpp"
#include "core/pack/limits.hpp"
#include "core/sim/stage.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

namespace brickyard {
namespace {

/// How far down the grid may grow, and leave a ball room above each piece that reaches below it.
double roomAbovePieces(const Level& level, const Layout& layout) {
    const double gridBottom = layout.cellBox({0, layout.rows}).top;
    double room = layout.height;
    for (const Piece& piece : level.pieces) {
        if (const Box swept = Part(piece, layout).swept; swept.bottom > gridBottom)
            room = std::min(room, swept.top - layout.roomToServe());
    }
    return room;
}

/// More rows make each one thinner. That would narrow the gaps between unbreakable bricks, and change the pieces that
/// have the level's cells, so a level with either stops growing first.
int mostRowsFor(const Level& level, const Rules& rules) {
    const BrickGrid& grid = level.grid;
    const auto obstructs = [&](SortId sort) {
        const Brick* brick = grid.brickOf(sort);
        return brick != nullptr && isObstacle(brick->kind);
    };
    if (level.pieces.empty() && std::none_of(grid.cells().begin(), grid.cells().end(), obstructs))
        return limits::gridSide;
    const Layout layout = layOut(rules, grid.columns(), grid.rows());
    const double room = roomAbovePieces(level, layout);
    int rows = grid.rows();
    while (rows < limits::gridSide && layOut(rules, grid.columns(), rows + 1).cellHeight >= layout.cellHeight &&
           layout.cellBox({0, rows}).bottom <= room)
        ++rows;
    return rows;
}

/// The new rows go below, and repeat the breakable bricks of the level's own rows from the top.
BrickGrid withRowsAdded(const Level& level, int count, const Rules& rules) {
    const BrickGrid& original = level.grid;
    const auto breaksAt = [&](Cell cell) {
        return original.at(cell) != nullptr && isBreakable(original.at(cell)->kind);
    };
    std::vector<int> sourceRows;
    for (int row = 0; row < original.rows(); ++row) {
        for (int column = 0; column < original.columns(); ++column) {
            if (breaksAt({column, row})) {
                sourceRows.push_back(row);
                break;
            }
        }
    }
    BrickGrid grid = original;
    if (sourceRows.empty())
        return grid;
    grid.resize(grid.columns(), grid.rows() + std::min(count, mostRowsFor(level, rules) - grid.rows()));
    for (int row = original.rows(); row < grid.rows(); ++row) {
        const int sourceRow = sourceRows[(row - original.rows()) % sourceRows.size()];
        for (int column = 0; column < grid.columns(); ++column) {
            if (breaksAt({column, sourceRow}))
                grid.setSort({column, row}, original.sortAt({column, sourceRow}));
        }
    }
    return grid;
}

} // namespace

bool hasLevelAt(const Pack& pack, int index) {
    return index >= 0 && !pack.levels.empty() && (pack.endless || index < static_cast<int>(pack.levels.size()));
}

Level levelAt(const Pack& pack, int index) {
    assert(hasLevelAt(pack, index));
    const int designed = static_cast<int>(pack.levels.size());
    if (index < designed)
        return pack.levels[index];

    const Endless& endless = *pack.endless;
    const int beyond = index - designed;
    if (endless.mode == EndlessMode::Curve) {
        const int level = endless.from + std::min(beyond, std::numeric_limits<int>::max() - endless.from);
        const Rules rules = combineRules(pack.rules);
        return generateLevel(
            {.version = endless.version, .seed = endless.seed, .columns = rules.gridColumns, .level = level}, rules);
    }
    Level level = endless.mode == EndlessMode::Repeat ? pack.levels[index % designed] : pack.levels.back();
    level.proof.reset(); // It was played at another speed.
    if (endless.mode == EndlessMode::AddRow) {
        level.grid = withRowsAdded(level, beyond + 1, rulesFor(pack, level, index));
        level.generator.reset();
    }
    return level;
}

} // namespace brickyard
