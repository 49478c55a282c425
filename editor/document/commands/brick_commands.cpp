#include "editor/document/commands/commands.hpp"

#include "core/base/text.hpp"
#include "editor/document/pieces/piece_commands.hpp"

#include <algorithm>

namespace brickyard {

bool editsSelection(const Editor& editor) {
    return editor.hasSelection() && editor.toolRole() == ToolRole::Selects;
}

void paintSelection(Editor& editor, std::string_view label, const std::optional<Brush>& brush, Merge merge) {
    const auto paint = [&](Edit& edit) {
        for (const Cell cell : edit.selection().cells())
            edit.paintUnmirrored(cell, brush);
    };
    editor.edit(label, paint, merge);
}

void transformBricks(Editor& editor, Transform transform) {
    const bool flips = transform == Transform::FlipHorizontal || transform == Transform::FlipVertical;
    if (editor.toolRole() == ToolRole::Stamps) {
        editor.settings().stamp = transformed(editor.settings().stamp, transform);
    } else if (editor.hasSelection()) {
        editor.edit(flips ? "Flip Bricks" : "Rotate Bricks", [&](Edit& edit) { edit.transformSelected(transform); });
    } else if (holdsPiece(editor)) {
        transformPiece(editor, transform);
    } else {
        const Layout layout = editor.layout();
        const auto change = [&](Level& level) {
            level.grid = transformed(level.grid, transform);
            transformPieces(level, layout, transform);
        };
        editor.report(editor.document().editLevel(editor.levelIndex(), flips ? "Flip Level" : "Rotate Level", change));
        if (!flips && !editor.level().pieces.empty())
            editor.notify("Only the grid has turned. The pieces stay where they are.");
    }
}

std::vector<std::pair<Brick, int>> sortsInUse(std::span<const Level> levels) {
    std::map<BrickKey, std::pair<Brick, int>> byKey;
    const auto count = [&](const BrickGrid& grid, int copies) {
        std::vector<int> counts(grid.legend().size() + 1);
        for (const SortId sort : grid.cells())
            counts[sort] += copies;
        for (SortId sort = 1; sort < counts.size(); ++sort) {
            const Brick& brick = *grid.brickOf(sort);
            if (counts[sort] > 0)
                byKey.try_emplace(keyOf(brick), brick, 0).first->second.second += counts[sort];
        }
    };
    for (const Level& level : levels) {
        count(level.grid, 1);
        for (const Piece& piece : level.pieces)
            count(piece.grid, piece.copies);
    }
    std::vector<std::pair<Brick, int>> sorts;
    sorts.reserve(byKey.size());
    for (const auto& entry : byKey)
        sorts.push_back(entry.second);
    std::stable_sort(sorts.begin(), sorts.end(), [](const auto& a, const auto& b) { return a.second > b.second; });
    return sorts;
}

int replaceBricks(Editor& editor, const Brick& from, const std::optional<Brick>& to, bool wholePack) {
    Document& document = editor.document();
    int replaced = 0;
    const auto replaceIn = [&](int index, int piece) -> Result<> {
        const Level& level = document.pack().levels[index];
        const BrickGrid& old = level.gridOf(piece);
        const auto isFrom = [&](const LegendEntry& entry) { return entry.brick == from; };
        if (std::none_of(old.legend().begin(), old.legend().end(), isFrom))
            return {};
        BrickGrid grid = old;
        const SortId wanted = to ? grid.sortOf(*to) : noBrick;
        for (SortId& sort : grid.cells()) {
            if (sort != noBrick && *grid.brickOf(sort) == from) {
                sort = wanted;
                replaced += piece < 0 ? 1 : level.pieces[piece].copies;
            }
        }
        return document.setGrid(index, {}, grid, piece);
    };
    const Result<> result = document.group("Replace Bricks", [&] {
        Result<> all;
        const int end = wholePack ? document.levelCount() : document.levelIndex() + 1;
        for (int index = wholePack ? 0 : document.levelIndex(); index < end; ++index) {
            for (int piece = -1; all && piece < std::ssize(document.pack().levels[index].pieces); ++piece)
                all = replaceIn(index, piece);
        }
        return all;
    });
    return editor.report(result) ? replaced : 0;
}

} // namespace brickyard
