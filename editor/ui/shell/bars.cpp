#include "editor/ui/shell/bars.hpp"

#include "editor/document/commands/commands.hpp"
#include "editor/document/pieces/motion_presets.hpp"
#include "editor/document/pieces/piece_commands.hpp"
#include "editor/document/pieces/piece_tools.hpp"
#include "editor/ui/shell/docks.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>

namespace brickyard {
namespace {

void drawMenuItems(Editor& editor, std::string_view menu, const std::function<void()>& drawRecentFiles) {
    std::vector<std::string_view> sections;
    for (const Action& action : editor.actions().all()) {
        const bool inMenu = std::string_view(action.menu).substr(0, action.menu.find('/')) == menu;
        if (inMenu && std::find(sections.begin(), sections.end(), action.menu) == sections.end())
            sections.emplace_back(action.menu);
    }
    std::stable_partition(sections.begin(), sections.end(),
                          [](std::string_view section) { return !section.ends_with("/last"); });
    for (const std::string_view section : sections) {
        if (section != sections[0])
            ImGui::Separator();
        for (const Action& action : editor.actions().all()) {
            if (action.menu != section)
                continue;
            ui::actionMenuItem(editor, action.id);
            if (action.id == "file.open" && ImGui::BeginMenu("        Open Recent")) {
                drawRecentFiles();
                ImGui::EndMenu();
            }
        }
    }
}

void drawRule(const Box& box, double y) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRectFullScreen();
    ui::fill({box.left, y, box.right, y + 1}, ui::packed(ui::colors::border));
    list.PopClipRect();
}

void drawDivider() {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ui::fill({at.x + ui::px(6), at.y + ui::px(6), at.x + ui::px(6) + 1, at.y + ImGui::GetFrameHeight() - ui::px(6)},
             ui::packed(ui::colors::hover));
    ImGui::Dummy({ui::px(13), 1});
    ImGui::SameLine(0, ui::px(2));
}

/// Moves on to where `width` pixels end at the bar's right edge. False if that would go back.
bool skipToRight(float width) {
    const float spare = ImGui::GetContentRegionAvail().x - width;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, spare));
    return spare >= 0;
}

class OptionsRow final : public OptionsForm {
    void number(std::string_view label, int& value, int most) override {
        drawLabel(label);
        ImGui::SetNextItemWidth(ui::px(100));
        ui::intField(std::string(label).c_str(), value, 1, most);
        ImGui::SameLine();
    }

    void color(std::string_view label, Color& value) override {
        drawLabel(label);
        ui::colorButton(std::string(label).c_str(), value, ui::px(44));
        ImGui::SameLine();
    }

    void words(const char* hint, std::string& value, std::string_view warning) override {
        ImGui::SetNextItemWidth(ui::px(170));
        ui::textField(hint, value, hint);
        ImGui::SameLine();
        drawLabel(warning, ui::colors::warning);
    }

    bool either(std::string_view first, std::string_view second, bool wasSecond) override {
        int index = wasSecond ? 1 : 0;
        ImGui::SetNextItemWidth(2 * (std::max(ui::textWidth(first), ui::textWidth(second)) + ui::px(26)));
        ui::segmented(std::string(first).c_str(), index, std::array{first, second});
        ImGui::SameLine();
        return index == 1;
    }

    static void drawLabel(std::string_view label, Color color = ui::colors::faint) {
        ui::text(label, color);
        ImGui::SameLine();
    }
};

void drawToolOptions(Editor& editor) {
    OptionsRow row;
    if (const auto options = infoOf(editor.tool()).options)
        options(row, editor.settings());
    if (editsSelection(editor) || editor.toolRole() == ToolRole::Stamps)
        ui::actionButtons(editor,
                          {"edit.flip-horizontal", "edit.flip-vertical", "edit.rotate-left", "edit.rotate-right"});
    if (editsSelection(editor))
        ui::actionButtons(editor, {"selection.paint", "selection.delete", "piece.make"});
    if (editor.tool() != ToolId::Arrange || editor.editedPiece() < 0)
        return;
    ui::actionButtons(editor, {"piece.duplicate", "piece.mirror", "piece.delete"});
    drawDivider();
    for (const MotionPreset& preset : motionPresets)
        ui::actionButtons(editor, {preset.actionId()});
}

/// Names the piece in hand, and leaves it on a click.
void drawPieceChip(Editor& editor) {
    if (editor.editedPiece() < 0)
        return;
    const auto picked = std::ssize(editor.pickedPieces());
    const std::string name = picked > 1 ? counted(picked, "piece") : pieceName(editor.level(), editor.editedPiece());
    const float nameWidth = std::min(ui::textWidth(name), ui::px(110));
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float top = at.y + ImGui::GetStyle().FramePadding.y;
    const bool pressed = ui::choiceButton("##piece", true, nameWidth + ui::px(42));
    ui::tooltip("Leave the Piece", "A stroke goes to the grid that it starts on.",
                editor.actions().shortcutOf("piece.leave"));
    ui::drawText({at.x + ui::px(10), top}, name, ui::colors::text, nameWidth + 1);
    ui::drawText({at.x + nameWidth + ui::px(16), top}, icon::close, ui::colors::faint);
    ImGui::SameLine(0, ui::px(12));
    if (pressed)
        editor.pickPiece({});
}

/// What is under the pointer, or what is being arranged.
std::string placeInWords(Editor& editor, const Level* preview) {
    const Level& level = preview != nullptr ? *preview : editor.level();
    if (preview == nullptr && editor.toolRole() == ToolRole::Arranges) {
        const Edit& draft = editor.draft();
        const int index = draft.addedPieces().empty() ? editor.editedPiece() : static_cast<int>(level.pieces.size());
        if (index >= 0) {
            const Piece& piece = draft.level().pieces[index];
            return fmt::format("{} · at {:.0f}, {:.0f} · {:.4g}° · {}", pieceName(draft.level(), index), piece.at.x,
                               piece.at.y, piece.angle, describePiece(piece));
        }
    } else if (const std::optional<Cell> cell = editor.hoveredCell(); cell && preview == nullptr) {
        const int piece = editor.hovered()->place.piece;
        const Brick* brick = level.gridOf(piece).at(*cell);
        return fmt::format("{}Column {}, row {} · {}", piece < 0 ? "" : pieceName(level, piece) + " · ",
                           cell->column + 1, cell->row + 1, brick != nullptr ? describeBrick(*brick) : "No brick");
    }
    return fmt::format("{} × {}", level.grid.columns(), level.grid.rows());
}

std::string adviceInWords(Editor& editor) {
    if (const std::optional<Handle> handle = hoveredHandle(editor)) {
        const std::string_view onClick =
            editor.tool() == ToolId::Path ? loopAdviceFor(editor.draft().level().pieces[editor.editedPiece()], *handle)
                                          : "";
        return std::string(onClick.empty() ? adviceFor(handle->kind) : onClick);
    }
    if (editor.tool() == ToolId::Path && editor.editedPiece() < 0)
        return "Click the piece that should follow the path";
    if (editor.tool() == ToolId::Arrange && holdsPiece(editor))
        return "Arrows: nudge · Shift+arrows: by a cell · Any paint tool works inside it · Escape: leave it";
    std::string advice(infoOf(editor.tool()).modifiers);
    if (!editor.hasSelection() || editor.toolRole() == ToolRole::Arranges)
        return advice;
    const std::string selected = counted(editor.selection().count(), "cell") + " selected";
    return editsSelection(editor) ? selected + " · " + advice
                                  : selected + ", and only those are painted · Escape: select nothing";
}

} // namespace

float drawMenuBar(Editor& editor, std::string_view caption, const std::function<void()>& drawRecentFiles) {
    if (!ImGui::BeginMainMenuBar())
        return 0;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui::px(10), ui::px(8)});
    for (const char* menu : menuNames) {
        if (ImGui::BeginMenu(menu)) {
            drawMenuItems(editor, menu, drawRecentFiles);
            ImGui::EndMenu();
        }
    }
    ImGui::PopStyleVar();
    const float left =
        std::max(ImGui::GetCursorPosX() + ui::px(20), (ImGui::GetWindowWidth() - ui::textWidth(caption)) / 2);
    ui::drawText({left, ImGui::GetStyle().FramePadding.y}, caption, ui::colors::faint,
                 ImGui::GetWindowWidth() - left - ui::px(12));
    const float height = ImGui::GetWindowHeight();
    ImGui::EndMainMenuBar();
    return height;
}

void drawToolbar(Editor& editor, const Box& box) {
    beginPanel("toolbar", box, {ui::px(10), ui::px(5)});
    drawRule(box, box.bottom - 1);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ui::px(10), ui::px(8)});
    ui::actionButtons(editor, {"file.new", "file.open", "file.save"});
    drawDivider();
    ui::actionButtons(editor, {"edit.undo", "edit.redo"});
    drawDivider();
    for (const ToolInfo& tool : tools) {
        if (tool.id == ToolId::Select || tool.id == ToolId::Arrange)
            drawDivider();
        ui::actionButtons(editor, {tool.actionId()});
    }
    drawDivider();
    ui::actionButtons(editor, {"symmetry.horizontal", "symmetry.vertical"});

    const float width = ui::px(96);
    const float step = width + ImGui::GetStyle().ItemSpacing.x;
    const auto drawButton = [&](std::string_view id, const char* symbol, const char* label, float length,
                                bool primary) {
        ui::actionButton(editor, id, fmt::format("{}  {}", symbol, label), length, primary);
        ImGui::SameLine();
    };
    const float narrow = ImGui::GetFrameHeight() + ui::px(2);
    if (skipToRight(ui::px(136) + step + width))
        drawButton("help.commands", icon::search, "Commands", ui::px(128), false);
    else if (skipToRight(narrow + step + width))
        ui::actionButtons(editor, {"help.commands"});
    if (skipToRight(step + width))
        drawButton("file.export", icon::exportFile, "Export", width, false);
    const bool playing = editor.mode() == Mode::Playing;
    drawButton("play.toggle", playing ? icon::stop : icon::play, playing ? "Stop" : "Play", width, true);
    ImGui::PopStyleVar();
    ImGui::End();
}

void drawOptionsBar(Editor& editor, const Box& box) {
    beginPanel("options", box, {ui::px(12), ui::px(6)});
    drawRule(box, box.bottom - 1);
    {
        const ui::FaceScope face(ui::Face::Strong);
        ImGui::AlignTextToFramePadding();
        ui::text(infoOf(editor.tool()).label);
    }
    ImGui::SameLine(0, ui::px(16));
    drawPieceChip(editor);
    drawToolOptions(editor);
    if (skipToRight(6 * (ImGui::GetFrameHeight() + ui::px(2)) + ui::px(13))) {
        ui::actionButtons(editor, {"view.grid", "view.hit-points", "view.power-ups"});
        drawDivider();
        ui::actionButtons(editor, {"view.zoom-out", "view.zoom-in", "view.fit"});
    }
    ImGui::Dummy({});
    ImGui::End();
}

void drawStatusLine(Editor& editor, const Level* preview, const Box& box) {
    beginPanel("status", box, {ui::px(12), ui::px(6)});
    drawRule(box, box.top);
    {
        const ui::FaceScope face(ui::Face::Small);
        const std::string place = placeInWords(editor, preview);
        const std::string advice = adviceInWords(editor);
        const ImVec2 at = ImGui::GetCursorScreenPos();
        const float room = ImGui::GetContentRegionAvail().x;
        const float adviceWidth = std::min(ui::textWidth(advice), room * 0.62F);
        ui::drawText(at, place, ui::colors::text, room - adviceWidth - ui::px(16));
        ui::drawText({at.x + room - adviceWidth, at.y}, advice, ui::colors::faint, adviceWidth);
    }
    ImGui::End();
}

} // namespace brickyard
