#include "editor/ui/widgets/style.hpp"

#include "editor/ui/platform/imgui_version.hpp"
#include "editor/ui/widgets/context.hpp"

#include <cmath>

namespace brickyard::ui {

float px(float length) {
    return std::round(length * context().scale);
}

FaceScope::FaceScope(Face face) {
    gui::pushFont(context().fonts.face(face));
}

void applyStyle() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {px(12), px(10)};
    style.FramePadding = {px(8), px(5)};
    style.ItemSpacing = {px(8), px(6)};
    style.ItemInnerSpacing = {px(6), px(4)};
    style.CellPadding = {px(6), px(3)};
    style.IndentSpacing = px(16);
    style.ScrollbarSize = px(11);
    style.GrabMinSize = px(12);
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = 0;
    style.PopupBorderSize = 1;
    style.WindowRounding = 0;
    style.ChildRounding = style.PopupRounding = style.ScrollbarRounding = px(6);
    style.FrameRounding = style.TabRounding = px(5);
    style.GrabRounding = px(4);
    style.DisabledAlpha = 0.4F;

    const auto set = [&](std::initializer_list<ImGuiCol> slots, Color color, float opacity = 1) {
        for (const ImGuiCol slot : slots)
            style.Colors[slot] = vec4(color, opacity);
    };
    set({ImGuiCol_Text}, colors::text);
    set({ImGuiCol_TextDisabled}, colors::faint);
    set({ImGuiCol_WindowBg, ImGuiCol_MenuBarBg}, colors::panel);
    set({ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow, ImGuiCol_TableRowBg}, colors::panel, 0);
    set({ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg, ImGuiCol_Tab}, colors::popup);
    set({ImGuiCol_TableRowBgAlt}, colors::text, 0.02F);
    set({ImGuiCol_Border}, colors::hover);
    set({ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong}, colors::border);
    set({ImGuiCol_FrameBg, ImGuiCol_Button}, colors::field);
    set({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
         ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrab},
        colors::hover);
    set({ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive}, colors::accentSoft);
    set({ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, colors::faint, 0.6F);
    set({ImGuiCol_CheckMark, ImGuiCol_PlotHistogram, ImGuiCol_PlotLines, ImGuiCol_DragDropTarget}, colors::accent);
    set({ImGuiCol_SliderGrabActive}, colors::accent, 0.7F);
    set({ImGuiCol_TextSelectedBg, ImGuiCol_SliderGrab}, colors::accent, 0.45F);
    set({ImGuiCol_ModalWindowDimBg}, Color::hex(0x05060a), 0.6F);
}

} // namespace brickyard::ui
