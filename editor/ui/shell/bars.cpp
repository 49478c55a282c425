#include "editor/ui/shell/bars.hpp"

#include "editor/document/commands/commands.hpp"
#include "editor/document/tools/shapes.hpp"
#include "editor/ui/panels/color_button.hpp"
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
    list.AddRectFilled(ui::toImVec({box.left, y}), ui::toImVec({box.right, y + 1}), ui::packed(ui::colors::border));
    list.PopClipRect();
}

void drawDivider() {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled({at.x + ui::px(6), at.y + ui::px(6)},
                                              {at.x + ui::px(6) + 1, at.y + ImGui::GetFrameHeight() - ui::px(6)},
                                              ui::packed(ui::colors::hover));
    ImGui::Dummy({ui::px(13), 1});
    ImGui::SameLine(0, ui::px(2));
}

void drawActionIcons(Editor& editor, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        ui::actionButton(editor, id);
        ImGui::SameLine(0, ui::px(2));
    }
}

/// Moves on to where `width` pixels end at the bar's right edge. False if that would go back.
bool skipToRight(float width) {
    const float spare = ImGui::GetContentRegionAvail().x - width;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, spare));
    return spare >= 0;
}

void drawBarAction(Editor& editor, std::string_view id, const std::string& label, float width, bool primary) {
    const Action& action = editor.actions().get(id);
    const bool pressed = primary ? ui::primaryButton(label.c_str(), width) : ImGui::Button(label.c_str(), {width, 0});
    ui::tooltip(action.label, action.help, editor.actions().shortcutOf(action));
    if (pressed)
        editor.run(id);
    ImGui::SameLine();
}

void drawOptionLabel(std::string_view label, float itemWidth) {
    ImGui::AlignTextToFramePadding();
    ui::text(label, ui::colors::faint);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ui::px(itemWidth));
}

void drawEitherOr(bool& second, std::string_view firstName, std::string_view secondName, float width) {
    int index = second ? 1 : 0;
    ImGui::SetNextItemWidth(ui::px(width));
    ui::segmented("option", index, std::array{firstName, secondName});
    second = index == 1;
}

void drawGradientOptions(ToolSettings& settings) {
    bool overHp = settings.gradientOver == GradientOver::Hp;
    drawEitherOr(overHp, "colour", "hit points", 164);
    settings.gradientOver = overHp ? GradientOver::Hp : GradientOver::Color;
    ImGui::SameLine();
    drawOptionLabel("From the brush to", 100);
    if (overHp)
        ui::intField("to", settings.gradientHp, 1, 99);
    else
        colorButton("to", settings.gradientColor, ui::px(44));
}

void drawToolOptions(Editor& editor) {
    ToolSettings& settings = editor.settings();
    switch (editor.tool()) {
    case ToolId::Brush:
    case ToolId::Eraser:
    case ToolId::Line:
        drawOptionLabel("Size", 100);
        ui::intField("size", settings.size, 1, maxBrushSize);
        break;
    case ToolId::Rectangle:
    case ToolId::Ellipse: drawEitherOr(settings.filled, "outline", "filled", 150); break;
    case ToolId::Fill:
    case ToolId::Wand: {
        bool everywhere = !settings.contiguous;
        drawEitherOr(everywhere, "touching", "whole level", 190);
        settings.contiguous = !everywhere;
        break;
    }
    case ToolId::Gradient: drawGradientOptions(settings); break;
    case ToolId::Text:
        ImGui::SetNextItemWidth(ui::px(170));
        ui::textField("words", settings.text, "Words to write");
        if (!std::all_of(settings.text.begin(), settings.text.end(), brickFontHas)) {
            ImGui::SameLine();
            ui::text("Only A–Z, digits and punctuation", ui::colors::warning);
        }
        break;
    case ToolId::Picker:
    case ToolId::Select:
    case ToolId::Stamp: ImGui::Dummy({0, ImGui::GetFrameHeight()}); break;
    }
    ImGui::SameLine();
    if (editsSelection(editor) || editor.tool() == ToolId::Stamp)
        drawActionIcons(editor,
                        {"edit.flip-horizontal", "edit.flip-vertical", "edit.rotate-left", "edit.rotate-right"});
    if (editsSelection(editor))
        drawActionIcons(editor, {"selection.paint", "selection.delete"});
}

} // namespace

void addEditingIcons(ActionRegistry& actions) {
    const std::array<const char*, toolCount> toolIcons = {icon::brush,   icon::eraser, icon::line,     icon::rectangle,
                                                          icon::ellipse, icon::fill,   icon::gradient, icon::text,
                                                          icon::picker,  icon::select, icon::wand,     icon::stamp};
    for (const ToolInfo& tool : tools)
        actions.setIcon(toolActionId(tool.id), toolIcons[static_cast<int>(tool.id)]);
    const std::pair<const char*, const char*> icons[] = {{"edit.undo", icon::undo},
                                                         {"edit.redo", icon::redo},
                                                         {"edit.cut", icon::cut},
                                                         {"edit.copy", icon::copy},
                                                         {"edit.paste", icon::paste},
                                                         {"selection.delete", icon::remove},
                                                         {"selection.paint", icon::fill},
                                                         {"share.level", icon::share},
                                                         {"edit.flip-horizontal", icon::flipColumns},
                                                         {"edit.flip-vertical", icon::flipRows},
                                                         {"edit.rotate-left", icon::rotateLeft},
                                                         {"edit.rotate-right", icon::rotateRight},
                                                         {"symmetry.horizontal", icon::mirrorColumns},
                                                         {"symmetry.vertical", icon::mirrorRows},
                                                         {"level.add", icon::add},
                                                         {"level.duplicate", icon::copy},
                                                         {"level.delete", icon::remove},
                                                         {"level.move-up", icon::up},
                                                         {"level.move-down", icon::down}};
    for (const auto& entry : icons)
        actions.setIcon(entry.first, entry.second);
}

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
    drawActionIcons(editor, {"file.new", "file.open", "file.save"});
    drawDivider();
    drawActionIcons(editor, {"edit.undo", "edit.redo"});
    drawDivider();
    for (const ToolInfo& tool : tools) {
        if (tool.id == ToolId::Select)
            drawDivider();
        drawActionIcons(editor, {toolActionId(tool.id)});
    }
    drawDivider();
    drawActionIcons(editor, {"symmetry.horizontal", "symmetry.vertical"});

    const float width = ui::px(96);
    const float step = width + ImGui::GetStyle().ItemSpacing.x;
    if (skipToRight(ui::px(136) + step + width))
        drawBarAction(editor, "help.commands", fmt::format("{}  Commands", icon::search), ui::px(128), false);
    if (skipToRight(step + width))
        drawBarAction(editor, "file.export", fmt::format("{}  Export", icon::exportFile), width, false);
    if (const Action* play = editor.actions().find("play.toggle")) {
        const bool playing = play->isChecked(editor);
        drawBarAction(editor, play->id,
                      fmt::format("{}  {}###play", playing ? icon::stop : icon::play, playing ? "Stop" : "Play"), width,
                      true);
    }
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
    drawToolOptions(editor);
    if (skipToRight(6 * (ImGui::GetFrameHeight() + ui::px(2)) + ui::px(13))) {
        drawActionIcons(editor, {"view.grid", "view.hit-points", "view.power-ups"});
        drawDivider();
        drawActionIcons(editor, {"view.zoom-out", "view.zoom-in", "view.fit"});
    }
    ImGui::Dummy({});
    ImGui::End();
}

void drawStatusLine(Editor& editor, const Level* preview, const Box& box) {
    beginPanel("status", box, {ui::px(12), ui::px(6)});
    drawRule(box, box.top);
    {
        const ui::FaceScope face(ui::Face::Small);
        const BrickGrid& grid = (preview != nullptr ? *preview : editor.level()).grid;
        std::string place = fmt::format("{} × {}", grid.columns(), grid.rows());
        if (const std::optional<Cell> cell = editor.hoveredCell(); cell && grid.contains(*cell)) {
            const Brick* brick = grid.at(*cell);
            place = fmt::format("Column {}, row {} · {}", cell->column + 1, cell->row + 1,
                                brick != nullptr ? describeBrick(*brick) : "No brick");
        }
        std::string advice(infoOf(editor.tool()).modifiers);
        if (editor.hasSelection()) {
            const std::string selected = counted(editor.selection().count(), "cell") + " selected";
            advice = editsSelection(editor) ? selected + " · " + advice
                                            : selected + ", and only those are painted · Escape: select nothing";
        }
        const ImVec2 at = ImGui::GetCursorScreenPos();
        const float room = ImGui::GetContentRegionAvail().x;
        const float adviceWidth = std::min(ui::textWidth(advice), room * 0.62F);
        ui::drawText(at, place, ui::colors::text, room - adviceWidth - ui::px(16));
        ui::drawText({at.x + room - adviceWidth, at.y}, advice, ui::colors::faint, adviceWidth);
    }
    ImGui::End();
}

} // namespace brickyard
