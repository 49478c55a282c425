#include "editor/ui/shell/toasts.hpp"

#include "editor/ui/canvas/canvas_panel.hpp"
#include "editor/ui/widgets/context.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <cmath>

namespace brickyard {

void Toasts::follow(std::uint64_t revision) {
    if (std::exchange(m_revision, revision) != revision)
        std::erase_if(m_toasts, [](const Toast& toast) { return !toast.notice.error; });
}

void Toasts::add(Notice notice) {
    constexpr std::size_t maxShown = 3;
    constexpr double secondsPerLetter = 0.04;
    ui::context().fonts.need(notice.text);
    // Only a failure is worth keeping once there is later news.
    std::erase_if(m_toasts,
                  [&](const Toast& toast) { return !toast.notice.error || toast.notice.text == notice.text; });
    if (m_toasts.size() == maxShown)
        m_toasts.erase(m_toasts.begin());
    const double seconds = (notice.error ? 7 : 2) + secondsPerLetter * static_cast<double>(notice.text.size());
    m_toasts.push_back({std::move(notice), ImGui::GetTime() + seconds});
}

void Toasts::draw(const Box& area, bool atTop) {
    std::erase_if(m_toasts, [](const Toast& toast) { return toast.until <= ImGui::GetTime(); });
    ImGui::Begin(canvasWindowId);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 padding = {ui::px(14), ui::px(9)};
    const float iconWidth = ui::px(26);
    const float wrap = std::clamp(static_cast<float>(area.width()) - ui::px(90), ui::px(120), ui::px(560));
    float fromEdge = ui::px(12);
    for (std::size_t index = m_toasts.size(); index-- > 0;) {
        const Notice& notice = m_toasts[index].notice;
        const ImVec2 size = ImGui::CalcTextSize(notice.text.c_str(), nullptr, false, wrap);
        const float height = size.y + 2 * padding.y;
        const auto bottom = static_cast<float>(atTop ? area.top + fromEdge + height : area.bottom - fromEdge);
        const ImVec2 at = {std::round(static_cast<float>(area.center().x) - (size.x + iconWidth) / 2),
                           bottom - padding.y - size.y};
        const ImVec2 min = {at.x - padding.x, at.y - padding.y};
        const ImVec2 max = {at.x + iconWidth + size.x + padding.x, bottom};
        list.AddRectFilled(min, max, ui::packed(ui::colors::field), ui::px(8));
        list.AddRect(min, max, ui::packed(notice.error ? ui::colors::error : ui::colors::hover), ui::px(8));
        list.AddText(at, ui::packed(notice.error ? ui::colors::error : ui::colors::accent),
                     notice.error ? icon::error : icon::info);
        list.AddText(nullptr, 0, {at.x + iconWidth, at.y}, ui::packed(ui::colors::text), notice.text.c_str(), nullptr,
                     wrap);
        fromEdge += height + ui::px(6);
        ui::context().requestFrame(m_toasts[index].until - ImGui::GetTime());
    }
    ImGui::End();
}

} // namespace brickyard
