#include "editor/ui/widgets/widgets.hpp"

#include "core/pack/names.hpp"

#include <imgui_stdlib.h>

#include <cmath>

namespace brickyard::ui {

bool colorButton(const char* id, Color& color, float width) {
    const Color before = color;
    ImGui::PushID(id);
    if (ImGui::ColorButton("##color", vec4(color), ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop,
                           {width, ImGui::GetFrameHeight()}))
        ImGui::OpenPopup("picker");
    tooltip("Choose any colour");
    if (ImGui::BeginPopup("picker")) {
        ImVec4 value = vec4(color);
        ImGui::SetNextItemWidth(px(220));
        if (ImGui::ColorPicker3("##picker", &value.x,
                                ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs |
                                    ImGuiColorEditFlags_NoOptions)) {
            const auto channel = [](float share) { return static_cast<std::uint8_t>(std::lround(share * 255)); };
            color = {channel(value.x), channel(value.y), channel(value.z)};
        }
        ImGui::SetNextItemWidth(px(220));
        colorField("hex", color);
        ImGui::EndPopup();
    }
    ImGui::PopID();
    return color != before;
}

bool colorField(const char* id, Color& color) {
    std::string typed = formatColor(color);
    if (!ImGui::InputText(fmt::format("##{}", id).c_str(), &typed, ImGuiInputTextFlags_AutoSelectAll))
        return false;
    const Color before = color;
    color = parseColor(typed.starts_with('#') ? typed : "#" + typed).value_or(color);
    return color != before;
}

} // namespace brickyard::ui
