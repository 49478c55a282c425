#include "editor/ui/dialogs/dialogs.hpp"

#include "editor/ui/platform/imgui_version.hpp"
#include "editor/ui/shell/shell.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>

namespace brickyard {
namespace {

float commandRowHeight() {
    return ui::px(30);
}

bool drawCommandSearch(std::string& query) {
    if (ImGui::IsWindowAppearing())
        gui::focusNextField();
    ImGui::SetNextItemWidth(-FLT_MIN);
    return ui::textField("query", query, "Type what you want to do");
}

void drawCommandText(const Action& action, std::string_view right, Color color) {
    ui::rowText(action.label, right, color, ui::px(28));
    const ImVec2 at = ImGui::GetItemRectMin();
    ui::drawText({at.x + ui::px(8), at.y + (commandRowHeight() - ImGui::GetTextLineHeight()) / 2}, action.icon,
                 ui::colors::faint);
}

class CommandPalette {
public:
    explicit CommandPalette(Editor& editor) : m_editor(editor) { search(); }

    bool draw() {
        bool moved = drawCommandSearch(m_query);
        if (moved)
            search();
        const int count = static_cast<int>(m_found.size());
        const int step = (ImGui::IsKeyPressed(ImGuiKey_DownArrow, false) ? 1 : 0) -
                         (ImGui::IsKeyPressed(ImGuiKey_UpArrow, false) ? 1 : 0);
        if (step != 0 && count > 0) {
            m_current = (m_current + step + count) % count;
            moved = true;
        }

        bool chosen = ui::pressedHere(ImGuiKey_Enter) && count > 0;
        gui::beginChild("commands", {0, -ImGui::GetTextLineHeightWithSpacing()});
        if (moved)
            ui::scrollToRow(m_current, commandRowHeight());
        ui::visibleRows(count, commandRowHeight(), [&](int row) {
            const Action& action = *m_found[row];
            if (ui::listRow(row, row == m_current, commandRowHeight())) {
                m_current = row;
                chosen = true;
            }
            drawCommandText(action, m_editor.actions().shortcutOf(action),
                            action.isEnabled(m_editor) ? ui::colors::text : ui::colors::faint);
        });
        ImGui::EndChild();
        ui::drawText(ImGui::GetCursorScreenPos(), count > 0 ? m_found[m_current]->help : "No command matches.",
                     ui::colors::faint, ImGui::GetContentRegionAvail().x);

        if (chosen && !m_editor.run(m_found[m_current]->id))
            m_editor.notify(fmt::format("{} has nothing to act on now.", m_found[m_current]->label));
        return !chosen;
    }

private:
    void search() {
        m_found = m_editor.actions().search(trimmed(m_query));
        std::stable_partition(m_found.begin(), m_found.end(), [this](const Action* action) {
            return action->isEnabled(m_editor) || equalsIgnoringCase(action->label, m_query);
        });
        m_current = 0;
    }

    Editor& m_editor;
    std::string m_query;
    std::vector<const Action*> m_found;
    int m_current = 0;
};

class ShortcutEditor {
public:
    explicit ShortcutEditor(Shell& shell) : m_shell(shell), m_actions(shell.editor().actions()) {}
    ~ShortcutEditor() { m_shell.captureShortcut(nullptr); }
    ShortcutEditor(const ShortcutEditor&) = delete;
    ShortcutEditor& operator=(const ShortcutEditor&) = delete;

    bool draw() {
        drawCommandSearch(m_query);
        const std::vector<const Action*> found = m_actions.search(trimmed(m_query));
        gui::beginChild("commands", {0, -ui::px(66)});
        ui::visibleRows(static_cast<int>(found.size()), commandRowHeight(), [&](int row) {
            const Action& action = *found[row];
            if (ui::listRow(row, &action == m_waiting, commandRowHeight()))
                await(action);
            const bool own = m_actions.bindings().contains(action.id);
            drawCommandText(action, &action == m_waiting ? "Press the new keys…" : m_actions.shortcutOf(action),
                            own ? ui::colors::accent : ui::colors::text);
        });
        ImGui::EndChild();
        ui::drawText(ImGui::GetCursorScreenPos(), m_message, ui::colors::faint, ImGui::GetContentRegionAvail().x);
        ImGui::NewLine();

        const int pressed = ui::dialogButtons({"Done", "Reset All"}, m_waiting == nullptr);
        m_waiting = m_captured ? nullptr : m_waiting;
        if (pressed == 1)
            m_actions.setBindings({});
        return pressed != 0;
    }

private:
    void await(const Action& action) {
        m_waiting = &action;
        m_captured = false;
        m_message = "Backspace removes the shortcut. Escape leaves it as it is.";
        m_shell.captureShortcut([this, &action](const std::string& shortcut) {
            m_captured = true;
            m_message = usualMessage;
            if (shortcut.empty())
                return;
            for (const Action* loser : m_actions.rebind(action.id, shortcut == "Backspace" ? "" : shortcut))
                m_message = fmt::format("{} was taken from {}, which now has no shortcut.", shortcut, loser->label);
        });
    }

    static constexpr const char* usualMessage = "Click a command to change its keys.";

    Shell& m_shell;
    ActionRegistry& m_actions;
    std::string m_query;
    std::string m_message = usualMessage;
    const Action* m_waiting = nullptr;
    bool m_captured = false;
};

} // namespace

Dialog commandPaletteDialog(Editor& editor) {
    return {.title = "Commands", .size = {560, 440}, .draw = drawnBy<CommandPalette>(editor)};
}

Dialog shortcutsDialog(Shell& shell) {
    return {.title = "Keyboard shortcuts", .size = {560, 560}, .draw = drawnBy<ShortcutEditor>(shell)};
}

} // namespace brickyard
