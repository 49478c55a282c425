#include "editor/ui/findings/findings_tabs.hpp"

#include "editor/document/commands/commands.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace brickyard {

void drawSeverityIcon(ImVec2 at, Severity severity) {
    const bool error = severity == Severity::Error;
    ui::drawText(at, error ? icon::error : icon::warning, error ? ui::colors::error : ui::colors::warning);
}

void drawEmptyTab(const char* icon, Color color, std::string_view text) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float indent = ui::textWidth(icon) + ui::px(8);
    const float x = at.x + std::max(0.0F, room.x - indent - ui::textWidth(text)) / 2;
    const float y = at.y + (room.y - ImGui::GetTextLineHeight()) / 2;
    ui::drawText({x, y}, icon, color);
    ui::drawText({x + indent, y}, text, ui::colors::faint, room.x - indent);
}

std::string numberedTitle(const Pack& pack, int index) {
    return (pack.levels[index].name.empty() ? "" : fmt::format("{}  ", index + 1)) + levelName(pack, index);
}

} // namespace brickyard
