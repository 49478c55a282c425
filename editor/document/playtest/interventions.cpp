#include "editor/document/playtest/interventions.hpp"

namespace brickyard {

std::optional<LevelEdit> LevelEdit::between(const Stage& stage, const BrickGrid& grid, const Rules& rules) {
    LevelEdit edit{rules, grid.columns(), grid.rows()};
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            const Cell cell{column, row};
            const Brick* before = stage.grid.contains(cell) ? stage.grid.at(cell) : nullptr;
            const Brick* after = grid.at(cell);
            if (before == nullptr || after == nullptr ? before != after : *before != *after)
                edit.changes.push_back({cell, after != nullptr ? std::optional(*after) : std::nullopt});
        }
    }
    if (edit.changes.empty() && rules == stage.rules && edit.columns == stage.grid.columns() &&
        edit.rows == stage.grid.rows())
        return std::nullopt;
    return edit;
}

bool applyIntervention(Game& game, const Intervention& intervention, Listener* listener) {
    if (game.over())
        return false;
    if (const auto* launch = std::get_if<BallLaunch>(&intervention))
        return game.launchFrom(launch->position, launch->direction, listener);
    if (const auto* edit = std::get_if<LevelEdit>(&intervention)) {
        BrickGrid grid = game.stage().grid;
        grid.resize(edit->columns, edit->rows);
        for (const CellChange& change : edit->changes)
            grid.set(change.cell, change.brick);
        game.restage(makeStage(std::move(grid), edit->rules), listener);
    } else {
        game.grant(std::get<PowerUp>(intervention), listener);
    }
    return true;
}

} // namespace brickyard
