#include "editor/document/commands/commands.hpp"

#include "core/base/text.hpp"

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
    } else {
        editor.report(editor.document().setGrid(editor.levelIndex(), flips ? "Flip Level" : "Rotate Level",
                                                transformed(editor.level().grid, transform)));
    }
}

std::vector<std::pair<Brick, int>> sortsInUse(std::span<const Level> levels) {
    std::map<BrickKey, std::pair<Brick, int>> byKey;
    for (const Level& level : levels) {
        std::vector<int> counts(level.grid.legend().size() + 1);
        for (const SortId sort : level.grid.cells())
            ++counts[sort];
        for (SortId sort = 1; sort < counts.size(); ++sort) {
            const Brick& brick = *level.grid.brickOf(sort);
            if (counts[sort] > 0)
                byKey.try_emplace(keyOf(brick), brick, 0).first->second.second += counts[sort];
        }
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
    const auto replaceIn = [&](int index) -> Result<> {
        const BrickGrid& old = document.pack().levels[index].grid;
        const auto isFrom = [&](const LegendEntry& entry) { return entry.brick == from; };
        if (std::none_of(old.legend().begin(), old.legend().end(), isFrom))
            return {};
        BrickGrid grid = old;
        const SortId wanted = to ? grid.sortOf(*to) : noBrick;
        for (SortId& sort : grid.cells()) {
            if (sort != noBrick && *grid.brickOf(sort) == from) {
                sort = wanted;
                ++replaced;
            }
        }
        return document.setGrid(index, {}, grid);
    };
    const Result<> result = document.group("Replace Bricks", [&] {
        if (!wholePack)
            return replaceIn(document.levelIndex());
        Result<> all;
        for (int index = 0; all && index < document.levelCount(); ++index)
            all = replaceIn(index);
        return all;
    });
    return editor.report(result) ? replaced : 0;
}

} // namespace brickyard
