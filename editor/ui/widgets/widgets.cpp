#include "editor/ui/widgets/widgets.hpp"

#include "core/pack/limits.hpp"
#include "editor/document/editor.hpp"
#include "editor/ui/platform/imgui_version.hpp"
#include "editor/ui/widgets/context.hpp"

#include <imgui_stdlib.h>

#include <cmath>

namespace brickyard::ui {
namespace {

std::string hiddenLabel(const char* id) {
    return std::string("##") + id;
}

bool coloredButton(const char* label, ImVec2 size, ImU32 rest, Color hovered, Color ink) {
    ImGui::PushStyleColor(ImGuiCol_Button, rest);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(hovered));
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, packed(hovered));
    ImGui::PushStyleColor(ImGuiCol_Text, packed(ink));
    const bool pressed = ImGui::Button(label, size);
    ImGui::PopStyleColor(4);
    return pressed;
}

/// With no padding at the sides, so that a label is centred in a narrow button.
bool tightButton(const char* label, ImVec2 size, bool on, ImU32 rest) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const bool pressed =
        on ? coloredButton(label, size, packed(colors::accentSoft), mix(colors::accentSoft, colors::accent, 0.25),
                           mix(colors::accent, white, 0.6))
           : coloredButton(label, size, rest, colors::hover, mix(colors::faint, colors::text, 0.65));
    ImGui::PopStyleVar();
    return pressed;
}

void actionItem(Editor& editor, std::string_view id, const std::function<bool(const Action&)>& button) {
    const Action& action = editor.actions().get(id);
    ImGui::PushID(action.id.c_str());
    ImGui::BeginDisabled(!action.isEnabled(editor));
    const bool pressed = button(action);
    ImGui::EndDisabled();
    ImGui::PopID();
    tooltip(action.label, action.help, editor.actions().shortcutOf(action));
    if (pressed)
        editor.run(id);
}

} // namespace

void formRow(std::string_view label, std::string_view help, float reserve) {
    const float labelWidth = std::max(px(76), std::round(ImGui::GetContentRegionAvail().x * 0.36F));
    const ImVec2 at = ImGui::GetCursorScreenPos();
    drawText({at.x, at.y + ImGui::GetStyle().FramePadding.y}, label, colors::faint, labelWidth - px(4));
    ImGui::Dummy({labelWidth, ImGui::GetFrameHeight()});
    if (!help.empty())
        tooltip(label, help);
    ImGui::SameLine(0, 0);
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - reserve);
}

bool primaryButton(const char* label, float width) {
    const FaceScope face(Face::Strong);
    const Color rest = mix(colors::accent, black, 0.12);
    return coloredButton(label, {width < 0 ? ImGui::GetContentRegionAvail().x : width, 0}, packed(rest), colors::accent,
                         white);
}

bool choiceButton(const char* label, bool chosen, float width) {
    return tightButton(label, {width, ImGui::GetFrameHeight()}, chosen, packed(colors::field));
}

bool iconButton(const char* icon, std::string_view tip, bool on, std::string_view shortcut) {
    const float side = ImGui::GetFrameHeight();
    ImGui::PushID(tip.data(), tip.data() + tip.size());
    const bool pressed = tightButton(icon, {side, side}, on, 0);
    ImGui::PopID();
    if (!tip.empty())
        tooltip(tip, {}, shortcut);
    return pressed;
}

void actionButton(Editor& editor, std::string_view id) {
    actionItem(editor, id,
               [&](const Action& action) { return iconButton(action.icon.c_str(), "", action.isChecked(editor)); });
}

void actionButtons(Editor& editor, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        actionButton(editor, id);
        ImGui::SameLine(0, px(2));
    }
}

void actionButton(Editor& editor, std::string_view id, std::string_view label, float width, bool primary) {
    actionItem(editor, id, [&](const Action& action) {
        const std::string caption =
            (label.empty() ? action.icon + "  " + action.label : std::string(label)) + "###button";
        return primary ? primaryButton(caption.c_str(), width)
                       : ImGui::Button(caption.c_str(), {width < 0 ? -FLT_MIN : width, 0});
    });
}

void actionMenuItem(Editor& editor, std::string_view id) {
    const Action& action = editor.actions().get(id);
    const bool enabled = action.isEnabled(editor);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const std::string label = fmt::format("{:8}{}###{}", "", action.label, action.id);
    const bool pressed =
        ImGui::MenuItem(label.c_str(), editor.actions().shortcutOf(action).c_str(), action.isChecked(editor), enabled);
    drawText(at, action.icon, enabled ? colors::faint : colors::hover);
    if (!action.help.empty())
        tooltip(action.help);
    if (pressed)
        editor.run(id);
}

bool combo(const char* id, int& index, Names names) {
    const bool known = index >= 0 && index < std::ssize(names);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = ImGui::CalcItemWidth();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 arrow = {at.x + width - px(23), at.y + ImGui::GetStyle().FramePadding.y};
    const bool open = ImGui::BeginCombo(hiddenLabel(id).c_str(), known ? capitalized(names[index]).c_str() : "",
                                        ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge);
    list.AddText(arrow, ImGui::GetColorU32(ImGuiCol_TextDisabled), icon::expand);
    if (!open)
        return false;
    const int before = index;
    for (int each = 0; each < std::ssize(names); ++each) {
        ImGui::PushID(each);
        if (ImGui::Selectable(capitalized(names[each]).c_str(), each == before))
            index = each;
        ImGui::PopID();
    }
    ImGui::EndCombo();
    return index != before;
}

bool segmented(const char* id, int& index, Names names) {
    const int before = index;
    const float gap = px(2);
    const auto count = static_cast<float>(names.size());
    const float width = std::floor((ImGui::CalcItemWidth() - gap * (count - 1)) / count);
    ImGui::PushID(id);
    ImGui::BeginGroup();
    for (int each = 0; each < std::ssize(names); ++each) {
        if (each > 0)
            ImGui::SameLine(0, gap);
        if (choiceButton(capitalized(names[each]).c_str(), each == before, width))
            index = each;
    }
    ImGui::EndGroup();
    ImGui::PopID();
    return index != before;
}

bool textField(const char* id, std::string& text, const char* hint) {
    context().fonts.need(text);
    const std::string label = hiddenLabel(id);
    // ImGui edits letter by letter, but a field at rest can show its text as the script is written.
    const bool shaped = gui::activeItem() != ImGui::GetID(label.c_str()) &&
                        context().fonts.shaped(text, ImGui::GetFontSize()) != nullptr;
    ImGui::PushStyleColor(ImGuiCol_Text, packed(colors::text, shaped ? 0 : 1));
    const bool changed = ImGui::InputTextWithHint(label.c_str(), hint, &text);
    ImGui::PopStyleColor();
    if (shaped) {
        const ImVec2 padding = ImGui::GetStyle().FramePadding;
        drawText(toImVec(toVec(ImGui::GetItemRectMin()) + toVec(padding)), text, colors::text,
                 ImGui::GetItemRectSize().x - 2 * padding.x);
    }
    return changed;
}

bool textArea(const char* id, std::string& text, int lines) {
    context().fonts.need(text);
    const float height = ImGui::GetTextLineHeight() * static_cast<float>(lines) + 2 * ImGui::GetStyle().FramePadding.y;
    return ImGui::InputTextMultiline(hiddenLabel(id).c_str(), &text, {ImGui::CalcItemWidth(), height});
}

bool intField(const char* id, int& value, int min, int max) {
    const int before = value;
    const float side = ImGui::GetFrameHeight();
    const float fieldWidth = ImGui::CalcItemWidth() - 2 * (side + px(2));
    ImGui::PushID(id);
    ImGui::BeginGroup();

    // A number counts once it is typed whole: on the way to 12 rows, 1 row would cut bricks off.
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID typedKey = ImGui::GetID("typed");
    int typed = value;
    ImGui::SetNextItemWidth(fieldWidth);
    const bool edited = ImGui::InputInt("##number", &typed, 0, 0, ImGuiInputTextFlags_AutoSelectAll);
    if (edited || ImGui::IsItemActive())
        storage.SetInt(typedKey, typed);
    if (ImGui::IsItemDeactivatedAfterEdit())
        value = std::clamp(storage.GetInt(typedKey, value), min, max);

    for (const int step : {-1, 1}) {
        ImGui::SameLine(0, px(2));
        ImGui::BeginDisabled(step < 0 ? value <= min : value >= max);
        if (choiceButton(step < 0 ? icon::minus : icon::add, false, side))
            value += step;
        ImGui::EndDisabled();
    }
    ImGui::EndGroup();
    ImGui::PopID();
    return value != before;
}

bool numberField(const char* id, double& value, double step, const char* unit) {
    const double before = value;
    ImGuiIO& io = ImGui::GetIO();
    ImGui::PushID(id);
    double shown = value;
    const bool clickTypes = std::exchange(io.ConfigDragClickToInputText, true);
    const bool edited =
        ImGui::DragScalar("##number", ImGuiDataType_Double, &shown, static_cast<float>(step), nullptr, nullptr,
                          fmt::format("%.5g{}", unit).c_str(), ImGuiSliderFlags_NoRoundToFormat);
    io.ConfigDragClickToInputText = clickTypes;

    // As in intField, what is typed counts once it is whole.
    float& typed = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("typed"), NAN);
    if (edited && io.WantTextInput)
        typed = static_cast<float>(std::clamp(shown, -1e9, 1e9));
    else if (edited && std::isfinite(shown))
        value = std::round(shown * 1000) / 1000;
    if (!ImGui::IsItemActive() && !std::isnan(typed))
        value = std::round(std::exchange(typed, NAN) * 1000.0) / 1000;
    ImGui::PopID();
    return value != before;
}

bool seedField(const char* id, std::uint64_t& seed) {
    const std::uint64_t before = seed;
    ImGui::InputScalar(hiddenLabel(id).c_str(), ImGuiDataType_U64, &seed, nullptr, nullptr, nullptr,
                       ImGuiInputTextFlags_AutoSelectAll);
    seed = std::min(seed, limits::seed);
    return seed != before;
}

bool listRow(int id, bool chosen, float height) {
    ImGui::PushID(id);
    const bool pressed = ImGui::InvisibleButton("row", {std::max(1.0F, ImGui::GetContentRegionAvail().x), height});
    ImGui::PopID();
    if (chosen || ImGui::IsItemHovered())
        fill(itemBox(), packed(chosen ? colors::accentSoft : colors::field), px(5));
    return pressed;
}

void rowText(std::string_view left, std::string_view right, Color color, float indent) {
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const float top = (min.y + max.y - ImGui::GetTextLineHeight()) / 2;
    const float rightWidth = std::min(textWidth(right), (max.x - min.x) * 0.6F);
    drawText({max.x - px(8) - rightWidth, top}, right, colors::faint, rightWidth);
    drawText({min.x + px(8) + indent, top}, left, color, max.x - min.x - px(24) - indent - rightWidth);
}

void visibleRows(int count, float rowHeight, const std::function<void(int)>& drawRow) {
    if (count == 0)
        return;
    const float top = ImGui::GetCursorPosY();
    const auto rowAt = [&](float y) { return std::clamp(static_cast<int>((y - top) / rowHeight), 0, count - 1); };
    const int last = rowAt(ImGui::GetScrollY() + ImGui::GetWindowHeight());
    for (int row = rowAt(ImGui::GetScrollY()); row <= last; ++row) {
        ImGui::SetCursorPosY(top + static_cast<float>(row) * rowHeight);
        drawRow(row);
    }
    ImGui::SetCursorPosY(top + static_cast<float>(count) * rowHeight - ImGui::GetStyle().ItemSpacing.y);
    ImGui::Dummy({0, 0});
}

void scrollToRow(int row, float rowHeight) {
    const float top = static_cast<float>(row) * rowHeight;
    const float lowest = top + rowHeight + 2 * ImGui::GetCursorPosY() - ImGui::GetWindowHeight();
    ImGui::SetScrollY(std::min(top, std::max(ImGui::GetScrollY(), lowest)));
}

int dialogButtons(const std::vector<std::string>& labels, bool firstEnabled) {
    const auto widthOf = [](const std::string& label) { return std::max(px(84), textWidth(label) + px(32)); };
    float total = -ImGui::GetStyle().ItemSpacing.x;
    for (const std::string& label : labels)
        total += widthOf(label) + ImGui::GetStyle().ItemSpacing.x;
    ImGui::Dummy({0, px(6)});
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, ImGui::GetContentRegionAvail().x - total));

    // The arrows move the accent, and with it what Enter does.
    const int count = static_cast<int>(labels.size());
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID litKey = ImGui::GetID(labels[0].c_str());
    int lit = ImGui::IsWindowAppearing() || ImGui::GetIO().WantTextInput ? 0 : storage.GetInt(litKey);
    if (!ImGui::GetIO().WantTextInput)
        lit += (pressedHere(ImGuiKey_LeftArrow) ? 1 : 0) - (pressedHere(ImGuiKey_RightArrow) ? 1 : 0);
    lit = std::clamp(lit, 0, count - 1);

    int pressed = -1;
    for (int index = count - 1; index >= 0; --index) {
        const char* label = labels[index].c_str();
        const float width = widthOf(labels[index]);
        const bool enabled = index > 0 || firstEnabled;
        ImGui::BeginDisabled(!enabled);
        if (index == lit ? primaryButton(label, width) || (enabled && pressedHere(ImGuiKey_Enter))
                         : ImGui::Button(label, {width, 0}))
            pressed = index;
        ImGui::EndDisabled();
        if (index > 0)
            ImGui::SameLine();
    }
    storage.SetInt(litKey, pressed < 0 ? lit : 0);
    return pressed;
}

bool pressedHere(ImGuiKey key) {
    return ImGui::IsKeyPressed(key, false) && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
}

} // namespace brickyard::ui
