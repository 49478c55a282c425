#include "editor/ui/panels/level_list.hpp"

#include "editor/document/commands/commands.hpp"
#include "editor/ui/platform/imgui_version.hpp"
#include "editor/ui/shell/docks.hpp"
#include "editor/ui/widgets/context.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace brickyard {
namespace {

float levelRowHeight() {
    return ui::px(62);
}

} // namespace

void LevelList::draw(const Box& box) {
    beginPanel("levels", box, {ui::px(12), ui::px(6)});
    drawHeader();
    ImGui::SetCursorPos({0, ui::px(38)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui::px(6), ui::px(2)});
    gui::beginChild("rows",
                    {ImGui::GetWindowWidth() - ui::px(2), std::max(1.0F, ImGui::GetWindowHeight() - ui::px(40))}, true);
    ImGui::PopStyleVar();

    if (std::exchange(m_scrolledTo, m_editor.levelIndex()) != m_editor.levelIndex() && !m_pressed)
        ui::scrollToRow(m_editor.levelIndex(), levelRowHeight());
    const float listTop = ImGui::GetCursorScreenPos().y;
    const std::vector<int> chosen = m_editor.chosenLevels();
    ui::visibleRows(m_editor.document().levelCount(), levelRowHeight(),
                    [&](int index) { drawRow(index, std::binary_search(chosen.begin(), chosen.end(), index)); });
    drawDrag(listTop);

    if (std::exchange(m_opensMenu, false))
        ImGui::OpenPopup("level menu");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui::px(10), ui::px(8)});
    if (ImGui::BeginPopup("level menu")) {
        for (const char* id : {"level.rename", "level.duplicate", "level.copy", "edit.paste-level", "share.level",
                               "level.move-up", "level.move-down", "level.delete"})
            ui::actionMenuItem(m_editor, id);
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::End();
}

bool LevelList::cancelDrag() {
    m_pressed = false;
    return std::exchange(m_dragging, false);
}

void LevelList::drawHeader() {
    const float step = ImGui::GetFrameHeight() + ui::px(2);
    const float buttonsAt = ImGui::GetWindowWidth() - ui::px(6) - 3 * step;
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ui::drawText(ui::Face::Strong, {at.x, at.y + ImGui::GetStyle().FramePadding.y},
                 counted(m_editor.document().levelCount(), "level"), ui::colors::text,
                 buttonsAt - ImGui::GetCursorPosX());
    ImGui::SetCursorPosX(buttonsAt);
    ui::actionButtons(m_editor, {"level.add", "level.duplicate", "level.delete"});
}

void LevelList::drawRow(int index, bool chosen) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const bool clicked =
        ui::listRow(static_cast<int>(m_editor.document().levelId(index)), chosen, levelRowHeight() - ui::px(2));
    const ImVec2 end = ImGui::GetItemRectMax();
    handleRow(index, chosen, clicked);

    const Level& level = m_editor.pack().levels[index];
    const std::string title = levelName(m_editor.pack(), index);
    const ImVec2 picture = {std::clamp(std::round((end.x - at.x) * 0.34F), ui::px(40), ui::px(84)), ui::px(48)};
    const float left = at.x + picture.x + ui::px(15);
    const float room = end.x - left - ui::px(4);
    if (ui::textWidth(title) > room)
        ui::tooltip(title);
    ui::drawThumbnail({at.x + ui::px(6), at.y + ui::px(6)}, picture, m_editor.pack(), level);
    ui::drawText(index == m_editor.levelIndex() ? ui::Face::Strong : ui::Face::Body, {left, at.y + ui::px(12)}, title,
                 ui::colors::text, room);
    const ui::FaceScope face(ui::Face::Small);
    const std::string size = level.pieces.empty() ? fmt::format("{}×{}", level.grid.columns(), level.grid.rows())
                                                  : counted(std::ssize(level.pieces), "piece");
    ui::drawText({left, at.y + ui::px(33)}, fmt::format("{} · {}", index + 1, size), ui::colors::faint,
                 room - ui::px(32));
    for (const LevelBadge& badge : m_badges)
        badge(index, {end.x - ui::px(6), at.y + ui::px(40)});
}

void LevelList::handleRow(int index, bool chosen, bool clicked) {
    const bool modified = ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift;
    // A press on one of several chosen levels may start dragging them all, so there only the click narrows the choice.
    if (ImGui::IsItemActivated()) {
        m_pressed = true;
        if (!chosen || modified)
            choose(index);
        if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && chosen && !modified)
            m_editor.run("level.rename");
    } else if (clicked && !m_dragging && !modified) {
        choose(index);
    }
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        if (!chosen)
            choose(index);
        m_opensMenu = true;
    }
}

void LevelList::choose(int index) {
    std::vector<int> chosen = {index};
    const int current = m_editor.levelIndex();
    if (ImGui::GetIO().KeyShift) {
        chosen.resize(std::abs(index - current) + 1);
        std::iota(chosen.begin(), chosen.end(), std::min(index, current));
        index = current;
    } else if (ImGui::GetIO().KeyCtrl) {
        chosen = m_editor.chosenLevels();
        if (chosen.size() > 1 && std::erase(chosen, index) > 0)
            index = chosen.back();
        else
            chosen.push_back(index);
    }
    m_editor.chooseLevels(chosen);
    m_editor.document().showLevel(index);
}

void LevelList::drawDrag(float listTop) {
    m_dragging = m_dragging || (m_pressed && ImGui::IsMouseDragging(ImGuiMouseButton_Left));
    const float y = ImGui::GetMousePos().y;
    const auto count = static_cast<float>(m_editor.document().levelCount());
    const float gap = std::clamp(std::round((y - listTop) / levelRowHeight()), 0.0F, count);
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        if (cancelDrag())
            moveLevels(m_editor, static_cast<int>(gap));
        return;
    }
    if (!m_dragging)
        return;

    const ImVec2 corner = ImGui::GetWindowPos();
    const float line = listTop + gap * levelRowHeight() - ui::px(2);
    ui::fill({corner.x + ui::px(6), line, corner.x + ImGui::GetWindowWidth() - ui::px(6), line + ui::px(3)},
             ui::packed(ui::colors::accent), ui::px(1));
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
    const float edge = ui::px(32);
    const float beyond = y - std::max(corner.y + edge, std::min(y, corner.y + ImGui::GetWindowHeight() - edge));
    if (beyond != 0) {
        ImGui::SetScrollY(ImGui::GetScrollY() + beyond * 20 * std::min(ImGui::GetIO().DeltaTime, 0.05F));
        ui::context().requestFrame(0);
    }
}

} // namespace brickyard
