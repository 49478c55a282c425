#pragma once

#include "editor/document/commands/commands.hpp"
#include "tests/support/grids.hpp"

#include <doctest/doctest.h>

namespace brickyard::test {

/// An editor with its actions and a clipboard of its own. The brush paints plain bricks.
struct Desk : Editor {
    std::string clipboardText;

    explicit Desk(Pack pack) : Editor(std::move(pack)) {
        addEditingActions(actions());
        settings().brush = {.brick = {}};
        clipboard() = {[this] { return clipboardText; },
                       [this](const std::string& text) {
                           clipboardText = text;
                           return true;
                       }};
    }
    /// Rows as for gridOf(), separated by spaces.
    explicit Desk(std::string_view rows) : Desk(packOf(split(rows))) {}

    void stroke(const std::vector<Cell>& path, Pointer with = {}) {
        with.cell = path[0];
        press(with);
        for (const Cell cell : path) {
            with.cell = cell;
            drag(with);
        }
        finishGesture();
    }

    void selectCells(Cell from, Cell to, Pointer with = {}) {
        setTool(ToolId::Select);
        stroke({from, to}, with);
    }

    std::string picture() const { return pictureOf(level().grid); }

    static std::string pictureOf(const BrickGrid& grid) {
        std::string text;
        allCellsOf(grid).forEach([&](Cell cell) {
            const Brick* brick = grid.at(cell);
            text += cell.column == 0 && cell.row > 0 ? " " : "";
            text += brick == nullptr ? "." : (brick->kind == BrickKind::Steel ? "#" : std::to_string(brick->hp));
        });
        return text;
    }

    static std::vector<std::string> split(std::string_view text) {
        std::vector<std::string> rows(1);
        for (const char letter : text) {
            if (letter == ' ')
                rows.emplace_back();
            else
                rows.back() += letter;
        }
        return rows;
    }
};

} // namespace brickyard::test
