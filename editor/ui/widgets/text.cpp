#include "editor/ui/widgets/widgets.hpp"

#include "editor/ui/platform/imgui_version.hpp"
#include "editor/ui/widgets/context.hpp"

#include <cctype>
#include <cmath>

namespace brickyard::ui {
namespace {

constexpr double tooltipDelaySeconds = 0.4;

/// More than fits any window, so that a huge name costs nothing.
std::string_view firstLineOf(std::string_view text) {
    return text.substr(0, std::min<std::size_t>(text.find('\n'), 1000));
}

const Fonts::ShapedLine* shapedLineOf(std::string_view line) {
    return context().fonts.shaped(line, ImGui::GetFontSize());
}

void textItem(std::string_view text, Color color) {
    context().fonts.need(text);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    ImGui::TextUnformatted(text.empty() ? "" : text.data(), text.empty() ? nullptr : text.data() + text.size());
    ImGui::PopStyleColor();
}

bool pointerHasRested() {
    auto& hover = context().hover;
    const ImVec2 item = ImGui::GetItemRectMin();
    const bool sameItem = toVec(item) == toVec(hover.item) && ImGui::GetFrameCount() - hover.frame <= 1;
    hover = {item, sameItem ? hover.since : ImGui::GetTime(), ImGui::GetFrameCount()};
    const double wait = hover.since + tooltipDelaySeconds - ImGui::GetTime();
    if (wait > 0)
        context().requestFrame(wait);
    return wait <= 0;
}

} // namespace

void text(std::string_view text, Color color) {
    if (shapedLineOf(firstLineOf(text)) == nullptr) {
        textItem(text, color);
        return;
    }
    drawText(ImGui::GetCursorScreenPos(), text, color);
    ImGui::Dummy({textWidth(text), ImGui::GetTextLineHeight()});
}

void wrapped(std::string_view text, Color color) {
    ImGui::PushTextWrapPos(0);
    textItem(text, color);
    ImGui::PopTextWrapPos();
}

float textWidth(std::string_view text) {
    text = firstLineOf(text);
    if (const Fonts::ShapedLine* line = shapedLineOf(text))
        return line->size.x;
    context().fonts.need(text);
    return text.empty() ? 0 : ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

void drawText(ImVec2 at, std::string_view text, Color color, float maxWidth) {
    text = firstLineOf(text);
    if (text.empty())
        return;
    at = {std::round(at.x), std::round(at.y)};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 ink = ImGui::GetColorU32(packed(color));
    const bool cut = textWidth(text) > maxWidth;
    float width = std::max(1.0F, cut ? maxWidth - textWidth("…") : maxWidth);
    if (const Fonts::ShapedLine* line = shapedLineOf(text)) {
        const ImVec2 top = {at.x, at.y + std::round(ImGui::GetFontSize() * 0.8F) - line->baseline};
        list.PushClipRect(top, {top.x + std::min(width, line->size.x), top.y + line->size.y}, true);
        gui::drawTexture(line->texture, top, {top.x + line->size.x, top.y + line->size.y}, ink);
        list.PopClipRect();
    } else {
        const char* end = text.data() + text.size();
        if (cut)
            width = ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), width, 0, text.data(), end, &end).x;
        list.AddText(at, ink, text.data(), end);
    }
    if (cut)
        list.AddText({at.x + width, at.y}, ink, "…");
}

void drawText(Face face, ImVec2 at, std::string_view text, Color color, float maxWidth) {
    const FaceScope scope(face);
    drawText(at, text, color, maxWidth);
}

void heading(std::string_view text) {
    if (ImGui::GetCursorPosY() > ImGui::GetStyle().WindowPadding.y)
        ImGui::Dummy({0, px(4)});
    const FaceScope face(Face::Strong);
    textItem(text, colors::text);
}

void tooltip(std::string_view title, std::string_view help, std::string_view shortcut) {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyMouseDown() || !pointerHasRested())
        return;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(8)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(10), px(3)});
    ImGui::BeginTooltip();
    context().showIfAppearing();
    ImGui::PushTextWrapPos(px(320));
    {
        const FaceScope face(help.empty() ? Face::Body : Face::Strong);
        textItem(title, colors::text);
    }
    if (!shortcut.empty()) {
        ImGui::SameLine();
        const FaceScope face(Face::Body);
        textItem(shortcut, colors::accent);
    }
    if (!help.empty()) {
        const FaceScope face(Face::Body);
        textItem(help, colors::faint);
    }
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(4);
}

std::string capitalized(std::string_view name) {
    std::string shown(name);
    std::replace(shown.begin(), shown.end(), '-', ' ');
    if (!shown.empty())
        shown[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(shown[0])));
    return shown;
}

} // namespace brickyard::ui
