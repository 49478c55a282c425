#include "editor/document/pieces/piece_commands.hpp"

#include "core/base/text.hpp"
#include "core/pack/limits.hpp"
#include "editor/document/pieces/shaping.hpp"
#include "runtime/look/look.hpp"

#include <algorithm>

// Between a grid and a piece.

namespace brickyard {
namespace {

/// The theme colours a brick by its row, so one that changes rows may need the colour as its own.
Brick keepingColor(Brick brick, int fromRow, int toRow, const Look& look) {
    if (const Color color = brickColor(brick, fromRow, look); color != brickColor(brick, toRow, look))
        brick.color = color;
    return brick;
}

/// As many as it can have before its cells get lower.
int mostRowsOf(const Editor& editor) {
    const Rules rules = editor.rules();
    const Layout layout = editor.layout();
    int rows = layout.rows;
    while (rows < limits::gridSide && layOut(rules, layout.columns, rows + 1).cellHeight == layout.cellHeight)
        ++rows;
    return rows;
}

std::string lossesOf(const Piece& piece, const Layout& layout, int lostBricks) {
    std::vector<std::string> losses;
    if (lostBricks > 0)
        losses.push_back(counted(lostBricks, "brick") + " that found no free cell");
    if (!piece.motion.empty())
        losses.emplace_back("its motion");
    if (piece.shape != PieceShape::Box || piece.cell.value_or(layout.cellSize()) != layout.cellSize())
        losses.emplace_back("the shape of its bricks");
    if (std::remainder(piece.angle, 180) != 0)
        losses.emplace_back("its angle");
    if (!piece.name.empty())
        losses.emplace_back("its name");
    std::string words;
    for (const std::string& loss : losses) {
        if (!words.empty())
            words += &loss == &losses.back() ? " and " : ", ";
        words += loss;
    }
    return words;
}

} // namespace

void makePiece(Editor& editor) {
    const int source = editor.editedPiece();
    BrickGrid rest = editor.editedGrid();
    Selection bricks(rest.columns(), rest.rows());
    for (const Cell cell : editor.selection().cells())
        bricks.set(cell, rest.at(cell) != nullptr);
    if (bricks.empty()) {
        editor.notify("Select some bricks first. They become the piece.");
        return;
    }

    // Part of a piece keeps the whole one's frame, and so its motion.
    const CellRect bounds = source < 0 ? bricks.bounds() : allCellsOf(rest);
    const Layout layout = editor.layout();
    Piece piece = source < 0 ? Piece{.at = joined(layout.cellBox(bounds.first), layout.cellBox(bounds.last)).center()}
                             : editor.level().pieces[source];
    piece.name.clear();
    piece.grid = BrickGrid(bounds.columns(), bounds.rows());
    const Look& look = lookFor(editor.pack(), editor.level());
    for (const Cell cell : bricks.cells()) {
        const Cell own = cell - bounds.first;
        piece.grid.set(own, keepingColor(*rest.at(cell), cell.row, own.row, look));
        rest.setSort(cell, noBrick);
    }
    Document& document = editor.document();
    const auto edits = [&] {
        return document.setGrid(editor.levelIndex(), {}, rest, source).and_then([&] {
            return document.addPieces({}, {piece});
        });
    };
    if (editor.report(document.group("Make Piece", edits)))
        editor.setTool(ToolId::Arrange);
}

void putPieceBack(Editor& editor) {
    editor.hover(std::nullopt);
    const int index = editor.editedPiece();
    const Piece& piece = editor.level().pieces[index];
    const Arrangement& arrangement = editor.arrangement();
    const Layout& layout = arrangement.layout();
    const Look& look = lookFor(editor.pack(), editor.level());
    BrickGrid grid = editor.level().grid;
    grid.resize(layout.columns, mostRowsOf(editor));
    std::vector<Cell> placed;
    int rows = layout.rows;
    int lost = 0;
    for (int copy = 0; copy < piece.copies; ++copy) {
        piece.grid.forEachBrick([&](Cell own, const Brick& brick) {
            // Bricks that lie between two cells must all go the same way.
            const Vec2 center = arrangement.centerOf({own, arrangement.gridOf({index, copy})}) + Vec2{0.02, 0.02};
            const Cell cell = arrangement.cellAt({}, center);
            if (!grid.contains(cell) || grid.at(cell) != nullptr) {
                ++lost;
                return;
            }
            grid.set(cell, keepingColor(brick, own.row, cell.row, look));
            placed.push_back(cell);
            rows = std::max(rows, cell.row + 1);
        });
    }
    if (placed.empty()) {
        editor.report<void>(fail("None of its bricks is over a free cell of the grid. Move it there first."));
        return;
    }
    grid.resize(layout.columns, rows);
    const std::string losses = lossesOf(piece, layout, lost);

    Document& document = editor.document();
    const auto edits = [&] {
        Result<> done =
            document.removePiece(index, {}).and_then([&] { return document.setGrid(editor.levelIndex(), {}, grid); });
        Selection selection(grid.columns(), grid.rows());
        for (const Cell cell : placed)
            selection.set(cell, true);
        document.select(std::move(selection));
        return done;
    };
    if (!editor.report(document.group("Put Piece Back", edits)))
        return;
    editor.setTool(ToolId::Select);
    if (!losses.empty())
        editor.notify(fmt::format("The piece is in the grid, without {}. Undo brings it back.", losses));
}

} // namespace brickyard
