#include "editor/ui/dialogs/dialogs.hpp"

#include "editor/ui/platform/imgui_version.hpp"
#include "editor/ui/shell/shell.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace brickyard {

void addDialogActions(Shell& shell) {
    ActionRegistry& actions = shell.editor().actions();
    const auto opening = [&shell](Dialog (*make)(Editor&)) {
        return [&shell, make](Editor& editor) { shell.openDialog(make(editor)); };
    };
    actions.add({.id = "level.rename",
                 .label = "Rename Level…",
                 .menu = "Level/details",
                 .shortcut = "F2",
                 .icon = icon::edit,
                 .run = opening(renameDialog)});
    actions.add({.id = "level.resize",
                 .label = "Resize Level…",
                 .menu = "Level/details",
                 .shortcut = "Ctrl+Alt+C",
                 .icon = icon::resize,
                 .help = "Adds or cuts off rows and columns on any side.",
                 .run = opening(resizeDialog)});
    actions.add({.id = "edit.replace",
                 .label = "Replace Bricks…",
                 .menu = "Edit/last",
                 .shortcut = "Ctrl+H",
                 .icon = icon::replace,
                 .help = "Turns one sort of brick into another, in the level or the whole pack.",
                 .run = opening(replaceDialog)});
    actions.add({.id = "help.commands",
                 .label = "Find a Command…",
                 .menu = "Help",
                 .shortcut = "Ctrl+Shift+P",
                 .otherShortcut = "Ctrl+P",
                 .icon = icon::search,
                 .run = opening(commandPaletteDialog)});
    actions.add({.id = "help.shortcuts",
                 .label = "Keyboard Shortcuts…",
                 .menu = "Help",
                 .shortcut = "F1",
                 .icon = icon::keyboard,
                 .help = "Lists every key, and lets you change them.",
                 .run = [&shell](Editor&) { shell.openDialog(shortcutsDialog(shell)); }});
}

Dialog questionDialog(Question question) {
    const std::string title = question.title;
    const auto draw = [question = std::move(question)] {
        ui::wrapped(question.text);
        std::vector<std::string> labels;
        labels.reserve(question.choices.size());
        for (const Question::Choice& choice : question.choices)
            labels.push_back(choice.label);
        const int pressed = ui::dialogButtons(labels);
        if (pressed >= 0 && question.choices[pressed].chosen)
            question.choices[pressed].chosen();
        return pressed < 0;
    };
    return {.title = title, .size = {480, 0}, .draw = draw};
}

Dialog renameDialog(Editor& editor) {
    const auto draw = [&editor, name = editor.level().name]() mutable {
        if (ImGui::IsWindowAppearing())
            gui::focusNextField();
        ImGui::SetNextItemWidth(-FLT_MIN);
        ui::textField("name", name, "Name");
        const int pressed = ui::dialogButtons({"Rename", "Cancel"});
        if (pressed == 0)
            editor.report(editor.document().editLevel(editor.levelIndex(), "Rename Level",
                                                      [&](Level& level) { level.name = name; }));
        return pressed < 0;
    };
    return {.title = "Rename the level", .size = {380, 0}, .draw = draw};
}

} // namespace brickyard
