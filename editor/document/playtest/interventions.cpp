#include "editor/document/playtest/interventions.hpp"

#include "editor/document/findings/stage_match.hpp"

#include <utility>

namespace brickyard {

GridEdit GridEdit::between(const BrickGrid& before, const BrickGrid& after) {
    GridEdit edit{after.columns(), after.rows()};
    for (int row = 0; row < after.rows(); ++row) {
        for (int column = 0; column < after.columns(); ++column) {
            const Cell cell{column, row};
            const Brick* was = before.contains(cell) ? before.at(cell) : nullptr;
            const Brick* is = after.at(cell);
            if (was == nullptr || is == nullptr ? was != is : *was != *is)
                edit.changes.push_back({cell, is != nullptr ? std::optional(*is) : std::nullopt});
        }
    }
    return edit;
}

void GridEdit::applyTo(BrickGrid& grid) const {
    grid.resize(columns, rows);
    for (const CellChange& change : changes)
        grid.set(change.cell, change.brick);
}

std::optional<LevelEdit> LevelEdit::between(const Stage& before, const Stage& after) {
    if (isStageOf(before, after.grid, after.pieces, after.rules))
        return std::nullopt;
    LevelEdit edit{after.rules, GridEdit::between(before.grid, after.grid), static_cast<int>(after.pieces.size())};
    const Piece none;
    for (int index = 0; index < edit.pieceCount; ++index) {
        const Piece& was = index < std::ssize(before.pieces) ? before.pieces[index] : none;
        if (const Piece& is = after.pieces[index]; was != is)
            edit.pieces.emplace_back(PieceEdit{index, is, GridEdit::between(was.grid, is.grid)}).frame.grid = {};
    }
    return edit;
}

StagePtr LevelEdit::appliedTo(const Stage& stage) const {
    Level level = {.grid = stage.grid, .pieces = stage.pieces};
    bricks.applyTo(level.grid);
    level.pieces.resize(pieceCount);
    for (const PieceEdit& edit : pieces) {
        Piece& piece = level.pieces[edit.index];
        piece.grid = std::exchange(piece, edit.frame).grid;
        edit.bricks.applyTo(piece.grid);
    }
    return std::make_shared<Stage>(std::move(level.grid), std::move(level.pieces), rules);
}

bool applyIntervention(Game& game, const Intervention& intervention, Listener* listener) {
    if (game.over())
        return false;
    if (const auto* launch = std::get_if<BallLaunch>(&intervention))
        return game.launchFrom(launch->position, launch->direction, listener);
    if (const auto* edit = std::get_if<LevelEdit>(&intervention))
        game.restage(edit->appliedTo(game.stage()), listener);
    else
        game.grant(std::get<PowerUp>(intervention), listener);
    return true;
}

} // namespace brickyard
