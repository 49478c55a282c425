#include "editor/document/commands/commands.hpp"

#include "core/pack/pack_limits.hpp"

#include <algorithm>
#include <numeric>
#include <random>

namespace brickyard {

void addLevelsAt(Editor& editor, int at, std::string_view label, std::vector<Level> levels) {
    std::vector<int> added(levels.size());
    std::iota(added.begin(), added.end(), at);
    if (editor.report(editor.document().insertLevels(at, label, std::move(levels))))
        editor.chooseLevels(added);
}

std::string randomPackId() {
    std::random_device device;
    return fmt::format("{:08x}{:08x}", device(), device());
}

Pack blankPack() {
    return {.id = randomPackId(), .levels = {{.grid = BrickGrid(combineRules({}).gridColumns, blankLevelRows)}}};
}

std::string levelName(const Pack& pack, int index) {
    const std::string& name = pack.levels[index].name;
    return name.empty() ? fmt::format("Level {}", index + 1) : name;
}

void addLevelAfterCurrent(Editor& editor, std::string_view label, Level level) {
    addLevelsAt(editor, editor.levelIndex() + 1, label, {std::move(level)});
}

void addBlankLevel(Editor& editor) {
    const BrickGrid& current = editor.level().grid;
    addLevelAfterCurrent(editor, "Add Level",
                         {.grid = BrickGrid(current.columns(), std::max(current.rows(), blankLevelRows))});
}

void duplicateLevels(Editor& editor) {
    const std::vector<int> chosen = editor.chosenLevels();
    std::vector<Level> copies;
    for (const int index : chosen) {
        Level& copy = copies.emplace_back(editor.pack().levels[index]);
        if (!copy.name.empty() && !copy.name.ends_with(" copy"))
            copy.name += " copy";
    }
    addLevelsAt(editor, chosen.back() + 1, "Duplicate Level", std::move(copies));
}

void moveLevels(Editor& editor, int before) {
    const std::vector<int> chosen = editor.chosenLevels();
    const auto isChosen = [&](int index) { return std::binary_search(chosen.begin(), chosen.end(), index); };
    std::vector<int> order(editor.document().levelCount());
    std::iota(order.begin(), order.end(), 0);
    const auto gap = order.begin() + std::clamp(before, 0, editor.document().levelCount());
    std::stable_partition(order.begin(), gap, std::not_fn(isChosen));
    std::stable_partition(gap, order.end(), isChosen);
    editor.report(editor.document().reorderLevels(order, "Move Level"));
}

BrickGrid resizedGrid(BrickGrid grid, int columns, int rows, Cell anchor) {
    grid.resize(columns, rows, {(columns - grid.columns()) * anchor.column / 2, (rows - grid.rows()) * anchor.row / 2});
    return grid;
}

void resizeLevel(Editor& editor, int columns, int rows, Cell anchor) {
    if (editor.report(checkGridSize(columns, rows))) {
        editor.report(editor.document().setGrid(editor.levelIndex(), "Resize Level",
                                                resizedGrid(editor.level().grid, columns, rows, anchor)));
    }
}

} // namespace brickyard
