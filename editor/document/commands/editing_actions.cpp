#include "editor/document/commands/commands.hpp"
#include "editor/document/icons.hpp"
#include "editor/document/pieces/piece_commands.hpp"

#include <algorithm>

namespace brickyard {
namespace {

void addHistoryActions(ActionRegistry& actions) {
    actions.add({.id = "edit.undo",
                 .label = "Undo",
                 .menu = "Edit/history",
                 .shortcut = "Ctrl+Z",
                 .icon = icon::undo,
                 .repeats = true,
                 .enabled = [](const Editor& e) { return e.document().canUndo() || e.gestureActive(); },
                 .run = [](Editor& e) { e.travelTo(e.document().stepsDone() - 1); }});
    actions.add({.id = "edit.redo",
                 .label = "Redo",
                 .menu = "Edit/history",
                 .shortcut = "Ctrl+Shift+Z",
                 .otherShortcut = "Ctrl+Y",
                 .icon = icon::redo,
                 .repeats = true,
                 .enabled = [](const Editor& e) { return e.document().canRedo(); },
                 .run = [](Editor& e) { e.travelTo(e.document().stepsDone() + 1); }});
}

void addClipboardActions(ActionRegistry& actions) {
    const auto cut = [](Editor& e) {
        copyToClipboard(e);
        if (holdsPiece(e))
            deletePickedPieces(e, "Cut Piece");
        else
            paintSelection(e, "Cut Bricks", std::nullopt);
    };
    actions.add({.id = "edit.cut",
                 .label = "Cut",
                 .menu = "Edit/clipboard",
                 .shortcut = "Ctrl+X",
                 .icon = icon::cut,
                 .enabled = [](const Editor& e) { return e.hasSelection() || holdsPiece(e); },
                 .run = cut});
    actions.add({.id = "edit.copy",
                 .label = "Copy",
                 .menu = "Edit/clipboard",
                 .shortcut = "Ctrl+C",
                 .icon = icon::copy,
                 .help = "Copies the selected bricks or the piece in hand, or else the level, as text.",
                 .run = copyToClipboard});
    actions.add({.id = "edit.paste",
                 .label = "Paste",
                 .menu = "Edit/clipboard",
                 .shortcut = "Ctrl+V",
                 .icon = icon::paste,
                 .help = "Pastes bricks, pieces, levels or a share code.",
                 .run = [](Editor& e) { pasteFromClipboard(e); }});
    actions.add({.id = "edit.paste-level",
                 .label = "Paste as New Level",
                 .menu = "Edit/clipboard",
                 .shortcut = "Ctrl+Shift+V",
                 .run = [](Editor& e) { pasteFromClipboard(e, true); }});
    actions.add({.id = "selection.delete",
                 .label = "Delete Bricks",
                 .menu = "Edit/clipboard",
                 .shortcut = "Delete",
                 .otherShortcut = "Backspace",
                 .icon = icon::remove,
                 .enabled = &Editor::hasSelection,
                 .run = [](Editor& e) { paintSelection(e, "Delete Bricks", std::nullopt); }});
    actions.add({.id = "share.level",
                 .label = "Copy Level's Share Code",
                 .menu = "File/share",
                 .shortcut = "Ctrl+Shift+C",
                 .icon = icon::share,
                 .help = "One line of text that a friend pastes into the player or the editor.",
                 .run = [](Editor& e) { copyShareCode(e, false); }});
    actions.add({.id = "share.pack", .label = "Copy Pack's Share Code", .menu = "File/share", .run = [](Editor& e) {
                     copyShareCode(e, true);
                 }});
}

void addTransformActions(ActionRegistry& actions) {
    const auto add = [&](const char* id, const char* label, const char* shortcut, const char* symbol,
                         Transform transform) {
        actions.add({.id = id,
                     .label = label,
                     .menu = "Edit/transform",
                     .shortcut = shortcut,
                     .icon = symbol,
                     .help = "Acts on the selection, the stamp or the piece in hand, or else on the whole level.",
                     .run = [transform](Editor& e) { transformBricks(e, transform); }});
    };
    add("edit.flip-horizontal", "Flip Left to Right", "Shift+H", icon::flipColumns, Transform::FlipHorizontal);
    add("edit.flip-vertical", "Flip Top to Bottom", "Shift+V", icon::flipRows, Transform::FlipVertical);
    add("edit.rotate-right", "Rotate Right", "Shift+T", icon::rotateRight, Transform::RotateRight);
    add("edit.rotate-left", "Rotate Left", "", icon::rotateLeft, Transform::RotateLeft);
}

void selectWhere(Editor& editor, const std::function<bool(Cell)>& wanted) {
    const BrickGrid& grid = editor.editedGrid();
    Selection selection(grid.columns(), grid.rows());
    allCellsOf(grid).forEach([&](Cell cell) { selection.set(cell, wanted(cell)); });
    editor.document().select(std::move(selection));
}

void addSelectionActions(ActionRegistry& actions) {
    actions.add(
        {.id = "selection.all", .label = "Select All", .menu = "Select", .shortcut = "Ctrl+A", .run = [](Editor& e) {
             if (e.tool() == ToolId::Arrange && !e.level().pieces.empty())
                 pickAllPieces(e);
             else
                 selectWhere(e, [](Cell) { return true; });
         }});
    actions.add(
        {.id = "selection.bricks",
         .label = "Select All Bricks",
         .menu = "Select",
         .shortcut = "Ctrl+Shift+A",
         .run = [](Editor& e) { selectWhere(e, [&](Cell cell) { return e.editedGrid().at(cell) != nullptr; }); }});
    actions.add({.id = "selection.invert",
                 .label = "Invert Selection",
                 .menu = "Select",
                 .shortcut = "Ctrl+I",
                 .run = [](Editor& e) { selectWhere(e, [&](Cell cell) { return !e.selection().contains(cell); }); }});
    actions.add({.id = "selection.none",
                 .label = "Select Nothing",
                 .menu = "Select",
                 .shortcut = "Escape",
                 .enabled = &Editor::hasSelection,
                 .run = [](Editor& e) { e.document().select({}); }});
    actions.add({.id = "selection.paint",
                 .label = "Fill Selection",
                 .menu = "Select/use",
                 .shortcut = "F",
                 .icon = icon::fill,
                 .help = "Paints every selected cell with the brush.",
                 .enabled = &Editor::hasSelection,
                 .run = [](Editor& e) { paintSelection(e, "Fill Selection", e.settings().brush); }});

    const auto addNudge = [&](const char* id, const std::string& direction, Cell by) {
        actions.add({.id = id,
                     .label = "Nudge " + direction,
                     .menu = "Select/nudge",
                     .shortcut = direction,
                     .repeats = true,
                     .enabled = &Editor::hasSelection,
                     .run = [by](Editor& e) { e.edit("Move Bricks", [by](Edit& edit) { edit.moveSelected(by); }); }});
    };
    addNudge("selection.nudge-left", "Left", {-1, 0});
    addNudge("selection.nudge-right", "Right", {1, 0});
    addNudge("selection.nudge-up", "Up", {0, -1});
    addNudge("selection.nudge-down", "Down", {0, 1});
}

void takeUpTool(Editor& editor, const ToolInfo& tool) {
    if (tool.takeUp == nullptr || tool.takeUp(editor, tool.id == editor.tool()))
        editor.setTool(tool.id);
}

void setHitPoints(Editor& editor, int hp) {
    if (editsSelection(editor)) {
        paintSelection(editor, "Set Hit Points", Brush{{.hp = hp}, BrushParts::only(&BrushParts::hp)});
        return;
    }
    editor.settings().brush.brick.hp = hp;
    editor.settings().brush.parts.hp = true;
}

void addToolActions(ActionRegistry& actions) {
    for (const ToolInfo& tool : tools) {
        actions.add({.id = tool.actionId(),
                     .label = fmt::format("{} Tool", tool.label),
                     .menu = tool.role == ToolRole::Arranges ? "Piece/tools" : "Tools",
                     .shortcut = std::string(tool.shortcut),
                     .icon = std::string(tool.icon),
                     .help = std::string(tool.help),
                     .checked = [id = tool.id](const Editor& e) { return e.tool() == id; },
                     .run = [&tool](Editor& e) { takeUpTool(e, tool); }});
    }

    const auto addMirror = [&](const char* id, const char* label, const char* shortcut, const char* symbol,
                               Symmetry axis) {
        // Both is Horizontal and Vertical as bits.
        const int bit = static_cast<int>(axis);
        actions.add({.id = id,
                     .label = label,
                     .menu = "Tools/symmetry",
                     .shortcut = shortcut,
                     .icon = symbol,
                     .help = "Every tool also draws the mirror image.",
                     .checked = [bit](const Editor& e) { return (static_cast<int>(e.settings().symmetry) & bit) != 0; },
                     .run =
                         [bit](Editor& e) {
                             e.settings().symmetry =
                                 static_cast<Symmetry>(static_cast<int>(e.settings().symmetry) ^ bit);
                         }});
    };
    addMirror("symmetry.horizontal", "Mirror Left and Right", "X", icon::mirrorColumns, Symmetry::Horizontal);
    addMirror("symmetry.vertical", "Mirror Top and Bottom", "Shift+X", icon::mirrorRows, Symmetry::Vertical);

    const auto addSizeStep = [&](const char* id, const char* label, const char* shortcut, int step) {
        actions.add(
            {.id = id,
             .label = label,
             .menu = "Tools/size",
             .shortcut = shortcut,
             .repeats = true,
             .run = [step](Editor& e) { e.settings().size = std::clamp(e.settings().size + step, 1, maxBrushSize); }});
    };
    addSizeStep("brush.smaller", "Smaller Brush", "[", -1);
    addSizeStep("brush.larger", "Larger Brush", "]", 1);

    for (int hp = 1; hp <= 10; ++hp) {
        actions.add({.id = fmt::format("brush.hp-{}", hp),
                     .label = fmt::format("Hit Points: {}", hp),
                     .shortcut = std::to_string(hp % 10),
                     .run = [hp](Editor& e) { setHitPoints(e, hp); }});
    }
}

void addBrushActions(ActionRegistry& actions) {
    for (const BrickKindInfo& kind : brickKinds) {
        const auto choose = [id = kind.id](Editor& e) {
            e.settings().brush.brick.kind = id;
            e.settings().brush.parts.kind = true;
        };
        actions.add({.id = fmt::format("brush.kind-{}", kind.name),
                     .label = fmt::format("Brick Kind: {}", kind.label),
                     .help = std::string(kind.help),
                     .run = choose});
    }
    const auto addDrop = [&](std::string_view name, std::string_view label, std::string_view help, BrickDrop drop) {
        const auto choose = [drop](Editor& e) {
            e.settings().brush.brick.drop = drop;
            e.settings().brush.parts.drop = true;
        };
        actions.add({.id = fmt::format("brush.drop-{}", name),
                     .label = fmt::format("Power-up: {}", label),
                     .help = std::string(help),
                     .run = choose});
    };
    addDrop("chance", "By chance", "The rules decide what falls.", {});
    addDrop("none", "None", "Nothing ever falls.", BrickDrop::never());
    for (const PowerUpInfo& powerUp : powerUps)
        addDrop(powerUp.name, powerUp.label, powerUp.help, BrickDrop::always(powerUp.id));
}

void addLevelActions(ActionRegistry& actions) {
    actions.add({.id = "level.add",
                 .label = "Add Level",
                 .menu = "Level",
                 .shortcut = "Ctrl+L",
                 .icon = icon::add,
                 .run = addBlankLevel});
    actions.add({.id = "level.duplicate",
                 .label = "Duplicate Level",
                 .menu = "Level",
                 .shortcut = "Ctrl+D",
                 .icon = icon::copy,
                 .run = duplicateLevels});
    actions.add({.id = "level.copy",
                 .label = "Copy Level",
                 .menu = "Level",
                 .help = "To paste into this pack or another.",
                 .run = copyLevels});
    actions.add({.id = "level.delete",
                 .label = "Delete Level",
                 .menu = "Level",
                 .shortcut = "Ctrl+Delete",
                 .icon = icon::remove,
                 .enabled = [](const Editor& e) { return e.document().levelCount() > 1; },
                 .run = [](Editor& e) { e.report(e.document().removeLevels(e.chosenLevels(), "Delete Level")); }});
    const auto clear = [](Editor& e) {
        e.report(e.document().editLevel(e.levelIndex(), "Clear Level", [](Level& level) {
            level.grid = BrickGrid(level.grid.columns(), level.grid.rows());
            level.pieces.clear();
        }));
    };
    actions.add({.id = "level.clear",
                 .label = "Clear Level",
                 .menu = "Level",
                 .help = "Removes every brick and piece.",
                 .run = clear});

    const auto notFirst = [](const Editor& e) { return e.levelIndex() > 0; };
    const auto notLast = [](const Editor& e) { return e.levelIndex() + 1 < e.document().levelCount(); };
    const auto stepBy = [](int step) {
        return [step](Editor& e) {
            e.chooseLevels({});
            e.document().showLevel(e.levelIndex() + step);
        };
    };
    actions.add({.id = "level.previous",
                 .label = "Previous Level",
                 .menu = "Level/order",
                 .shortcut = "PageUp",
                 .repeats = true,
                 .enabled = notFirst,
                 .run = stepBy(-1)});
    actions.add({.id = "level.next",
                 .label = "Next Level",
                 .menu = "Level/order",
                 .shortcut = "PageDown",
                 .repeats = true,
                 .enabled = notLast,
                 .run = stepBy(1)});
    actions.add({.id = "level.move-up",
                 .label = "Move Level Up",
                 .menu = "Level/order",
                 .shortcut = "Ctrl+PageUp",
                 .icon = icon::up,
                 .repeats = true,
                 .enabled = notFirst,
                 .run = [](Editor& e) { moveLevels(e, e.chosenLevels().front() - 1); }});
    actions.add({.id = "level.move-down",
                 .label = "Move Level Down",
                 .menu = "Level/order",
                 .shortcut = "Ctrl+PageDown",
                 .icon = icon::down,
                 .repeats = true,
                 .enabled = notLast,
                 .run = [](Editor& e) { moveLevels(e, e.chosenLevels().back() + 2); }});
}

} // namespace

void addEditingActions(ActionRegistry& actions) {
    addHistoryActions(actions);
    addClipboardActions(actions);
    addTransformActions(actions);
    addSelectionActions(actions);
    addToolActions(actions);
    addLevelActions(actions);
    addPieceActions(actions);
    addBrushActions(actions);
    addWiringActions(actions);
}

} // namespace brickyard
