#include "editor/ui/shell/dialog_stack.hpp"

#include "editor/ui/platform/imgui_version.hpp"
#include "editor/ui/widgets/context.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>

namespace brickyard {
namespace {

/// True if its close button was pressed.
bool drawDialogTitle(const std::string& title) {
    const float top = ImGui::GetCursorPosY();
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    ui::drawText(ui::Face::Title, ImGui::GetCursorScreenPos(), title, ui::colors::text,
                 ImGui::GetContentRegionAvail().x - ui::px(32));
    ImGui::SetCursorPos({right - ImGui::GetFrameHeight(), top - ui::px(3)});
    const bool closed = ui::iconButton(icon::close, "");
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui::px(4));
    return closed;
}

} // namespace

void DialogStack::dismissTop() {
    if (m_open.empty())
        return;
    const Dialog dismissed = std::move(m_open.back());
    m_open.pop_back();
    gui::closePopupsAbove(shownCount());
    if (dismissed.onDismiss)
        dismissed.onDismiss();
}

void DialogStack::draw(bool admitWaiting) {
    if (admitWaiting)
        m_open.splice(m_open.end(), m_waiting);
    drawFrom(m_open.begin(), 0);
}

void DialogStack::drawFrom(std::list<Dialog>::iterator dialog, int depth) {
    if (dialog == m_open.end())
        return;
    const std::string id = fmt::format("###dialog {} {}", depth, std::hash<std::string>()(dialog->title));
    if (!ImGui::IsPopupOpen(id.c_str()))
        ImGui::OpenPopup(id.c_str());

    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 room = {screen.x - ui::px(32), screen.y - ui::px(32)};
    const ImVec2 size = {std::min(ui::px(dialog->size.x), room.x), std::min(ui::px(dialog->size.y), room.y)};
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize(size);
    ImGui::SetNextWindowSizeConstraints({size.x, 0}, room);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui::px(18), ui::px(16)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, ui::px(10));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    const bool shown = ImGui::BeginPopupModal(
        id.c_str(), nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar(3);
    if (!shown)
        return;

    ui::context().showIfAppearing();
    const bool dismissed = drawDialogTitle(dialog->title);
    const bool stays = dialog->draw() && !dismissed;
    if (stays)
        drawFrom(std::next(dialog), depth + 1);
    ImGui::EndPopup();
    if (stays)
        return;
    gui::closePopupsAbove(depth);
    const Dialog closed = std::move(*dialog);
    m_open.erase(dialog);
    if (dismissed && closed.onDismiss)
        closed.onDismiss();
}

} // namespace brickyard
