#include "editor/ui/dialogs/dialogs.hpp"

#include "core/pack/limits.hpp"
#include "editor/document/commands/commands.hpp"
#include "editor/ui/platform/imgui_version.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace brickyard {
namespace {

class ResizeForm {
public:
    explicit ResizeForm(Editor& editor)
        : m_editor(editor), m_columns(editor.level().grid.columns()), m_rows(editor.level().grid.rows()) {}

    bool draw() {
        ui::formRow("Columns");
        if (ImGui::IsWindowAppearing())
            gui::focusNextField();
        ui::intField("columns", m_columns, 1, limits::gridSide);
        ui::formRow("Rows");
        ui::intField("rows", m_rows, 1, limits::gridSide);
        ui::formRow("Keep bricks at");
        ImGui::BeginGroup();
        CellRect{{0, 0}, {2, 2}}.forEach([this](Cell anchor) {
            if (anchor.column > 0)
                ImGui::SameLine(0, ImGui::GetStyle().ItemSpacing.y);
            if (ui::choiceButton(
                    fmt::format("{}###{} {}", anchor == m_anchor ? icon::check : "", anchor.column, anchor.row).c_str(),
                    anchor == m_anchor, ui::px(32)))
                m_anchor = anchor;
        });
        ImGui::EndGroup();

        Level resized = m_editor.level();
        resized.grid = resizedGrid(std::move(resized.grid), m_columns, m_rows, m_anchor);
        ui::thumbnail(m_editor.pack(), resized, ui::px(140));
        const int lost = m_editor.level().grid.brickCount() - resized.grid.brickCount();
        ui::text(lost > 0 ? fmt::format("This cuts off {}.", counted(lost, "brick")) : "Every brick stays.",
                 lost > 0 ? ui::colors::warning : ui::colors::faint);
        const int pressed = ui::dialogButtons({"Resize", "Cancel"});
        if (pressed == 0)
            resizeLevel(m_editor, m_columns, m_rows, m_anchor);
        return pressed < 0;
    }

private:
    Editor& m_editor;
    int m_columns;
    int m_rows;
    Cell m_anchor = {1, 0};
};

class ReplaceForm {
public:
    explicit ReplaceForm(Editor& editor) : m_editor(editor) { count(); }

    bool draw() {
        ImGui::SetNextItemWidth(ui::px(260));
        if (ui::segmented("scope", m_scope, std::array<std::string_view, 2>{"in this level", "in the whole pack"}))
            count();
        const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
        const int sorts = static_cast<int>(m_sorts.size());
        drawList("Replace", width, sorts, m_from,
                 [this](int row) { drawSort(m_sorts[row].first, "", withCommas(m_sorts[row].second)); });
        ImGui::SameLine();
        drawList("With", width, sorts + 2, m_to,
                 [this](int row) { drawSort(replacement(row), row == 0 ? "The brush" : "", ""); });

        const int pressed = ui::dialogButtons({"Replace", "Cancel"}, sorts > 0);
        if (pressed == 0) {
            if (const int replaced = replaceBricks(m_editor, m_sorts[m_from].first, replacement(m_to), m_scope == 1);
                replaced > 0)
                m_editor.notify(fmt::format("Replaced {}.", counted(replaced, "brick")));
        }
        return pressed < 0;
    }

private:
    void count() {
        m_sorts = m_scope == 1 ? sortsInUse(m_editor.pack().levels) : sortsInUse({&m_editor.level(), 1});
        m_from = m_to = 0;
    }

    /// The brush, then nothing, then each sort.
    std::optional<Brick> replacement(int row) const {
        if (row == 0)
            return m_editor.settings().brush.over(m_sorts.empty() ? nullptr : &m_sorts[m_from].first);
        return row == 1 ? std::nullopt : std::optional(m_sorts[row - 2].first);
    }

    void drawSort(const std::optional<Brick>& brick, const std::string& name, const std::string& figure) const {
        const ImVec2 at = ImGui::GetItemRectMin();
        if (brick)
            ui::drawSwatch({at.x + ui::px(5), at.y + ui::px(4)}, {ui::px(56), ui::px(24)}, *brick,
                           lookFor(m_editor.pack(), m_editor.level()));
        ui::rowText(!name.empty() ? name : (brick ? describeBrick(*brick) : "Nothing"), figure, ui::colors::text,
                    ui::px(62));
    }

    static void drawList(const char* title, float width, int count, int& chosen,
                         const std::function<void(int)>& drawRow) {
        ImGui::BeginGroup();
        ui::text(title, ui::colors::faint);
        gui::beginChild(title, {width, -ui::px(44)});
        ui::visibleRows(count, ui::px(34), [&](int row) {
            if (ui::listRow(row, row == chosen, ui::px(32)))
                chosen = row;
            drawRow(row);
        });
        ImGui::EndChild();
        ImGui::EndGroup();
    }

    Editor& m_editor;
    std::vector<std::pair<Brick, int>> m_sorts;
    int m_scope = 0;
    int m_from = 0;
    int m_to = 0;
};

} // namespace

Dialog resizeDialog(Editor& editor) {
    return {.title = "Resize the level", .size = {380, 0}, .draw = drawnBy<ResizeForm>(editor)};
}

Dialog replaceDialog(Editor& editor) {
    return {.title = "Replace bricks", .size = {760, 460}, .draw = drawnBy<ReplaceForm>(editor)};
}

} // namespace brickyard
