#include "editor/ui/shell/docks.hpp"

#include "editor/ui/platform/imgui_version.hpp"
#include "editor/ui/widgets/context.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {
namespace {

struct SideSizes {
    PanelLayout Preferences::*side;
    double least;

    double usual() const { return (Preferences().*side).size; }
};
constexpr SideSizes leftSizes = {&Preferences::left, 150};
constexpr SideSizes rightSizes = {&Preferences::right, 280};
constexpr SideSizes bottomSizes = {&Preferences::bottom, 90};

/// Lets the designer drag the edge. `growth` is the way in which that makes the panel larger.
void drawSplitter(const char* id, const Box& edge, Vec2 growth, const Box& panel, Preferences& preferences,
                  SideSizes sizes) {
    double& size = (preferences.*sizes.side).size;
    if (panel.width() <= 0 || panel.height() <= 0)
        return;
    const bool upright = growth.x != 0;
    const double reach = ui::px(3);
    const Box grip = upright ? Box{edge.left - reach + 1, edge.top, edge.right + reach, edge.bottom}
                             : Box{edge.left, edge.top - reach + 1, edge.right, edge.bottom + reach};
    ImGui::SetNextWindowPos(ui::toImVec({grip.left, grip.top}));
    ImGui::SetNextWindowSize(ui::toImVec({grip.width(), grip.height()}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar();
    ImGui::InvisibleButton("grip", ui::toImVec({grip.width(), grip.height()}));
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (lit)
        ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 1)) {
        const double pulled = dot(ui::toVec(ImGui::GetMousePos()) - edge.center(), growth);
        size = std::max(sizes.least,
                        std::round(((upright ? panel.width() : panel.height()) + pulled) / ui::context().scale));
    }
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0))
        size = sizes.usual();
    const double thickness = lit ? ui::px(2) : 1;
    ui::fill({edge.left, edge.top, edge.right + (upright ? thickness : 0), edge.bottom + (upright ? 0 : thickness)},
             ui::packed(lit ? ui::colors::accent : ui::colors::border));
    ImGui::End();
}

/// True on a click.
bool drawTabButton(const Tab& tab, bool front, float height) {
    const std::string badge = tab.badge ? tab.badge() : std::string();
    const float padding = ui::px(10);
    const float titleWidth = ui::textWidth(tab.title);
    const float badgeWidth = badge.empty() ? 0 : ui::textWidth(badge) + ui::px(12);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const bool pressed = ImGui::InvisibleButton(
        tab.title.c_str(), {titleWidth + 2 * padding + (badge.empty() ? 0 : badgeWidth + ui::px(6)), height});
    const ImVec2 end = ImGui::GetItemRectMax();
    const float top = at.y + std::round((height - ImGui::GetTextLineHeight()) / 2);
    ui::drawText({at.x + padding, top}, tab.title,
                 front || ImGui::IsItemHovered() ? ui::colors::text : ui::colors::faint);
    if (!badge.empty()) {
        const float left = end.x - padding - badgeWidth;
        ui::fill({left, top - 1, left + badgeWidth, top + ImGui::GetTextLineHeight() + 1},
                 ui::packed(ui::colors::hover), ui::px(8));
        ui::drawText({left + ui::px(6), top}, badge);
    }
    if (front)
        ui::fill({at.x + padding, end.y - ui::px(2), end.x - padding, end.y}, ui::packed(ui::colors::accent));
    return pressed;
}

} // namespace

void beginPanel(const char* id, const Box& box, ImVec2 padding, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(ui::toImVec({box.left, box.top}));
    ImGui::SetNextWindowSize(ui::toImVec({std::max(1.0, box.width()), std::max(1.0, box.height())}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::Begin(id, nullptr,
                 flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar();
}

Docks::Docks(Preferences& preferences, ActionRegistry& actions) : m_preferences(preferences) {
    actions.addToggle({"view.levels", "Level List", "View/panels"}, preferences.left.shown);
    actions.addToggle({"view.side-panel", "Side Panel", "View/panels"}, preferences.right.shown);
    actions.addToggle({"view.bottom-panel", "Bottom Panel", "View/panels", "Ctrl+J"}, preferences.bottom.shown);
    const auto reset = [&preferences](Editor&) {
        for (const SideSizes sizes : {leftSizes, rightSizes, bottomSizes})
            preferences.*sizes.side = {sizes.usual(), true, (preferences.*sizes.side).tab};
    };
    actions.add({.id = "view.reset-layout", .label = "Reset Layout", .menu = "View/panels", .run = reset});
}

void Docks::showTab(std::string_view title) {
    for (const Dock dock : {Dock::Right, Dock::Bottom}) {
        for (const Tab& tab : m_tabs[static_cast<int>(dock)]) {
            if (tab.title == title) {
                sideOf(dock).tab = tab.title;
                sideOf(dock).shown = true;
            }
        }
    }
}

bool Docks::tabVisible(std::string_view title) const {
    const auto showsIt = [&](Dock dock) {
        return sideOf(dock).shown && frontTab(dock) != nullptr && frontTab(dock)->title == title;
    };
    return showsIt(Dock::Right) || showsIt(Dock::Bottom);
}

WindowLayout Docks::layOut(const Box& area, double centerHeightNeeded) const {
    const double top = area.top + ui::px(44);
    const double bottom = std::max(top, area.bottom - ui::px(26));
    const auto lengthOf = [this](SideSizes sizes, double most) {
        const PanelLayout& side = m_preferences.*sizes.side;
        return !side.shown ? 0 : std::floor(std::min(std::max(side.size, sizes.least) * ui::context().scale, most));
    };
    const double left = lengthOf(leftSizes, area.width() * 0.25);
    const double right = area.right - lengthOf(rightSizes, area.width() * 0.4);
    const double usualSplit = bottom - lengthOf(bottomSizes, (bottom - top) * 0.65);
    const double split = usualSplit - top < centerHeightNeeded ? bottom : usualSplit;
    return {.toolbar = {area.left, area.top, area.right, top},
            .levels = {area.left, top, left, bottom},
            .center = {left, top, right, split},
            .right = {right, top, area.right, bottom},
            .bottom = {left, split, right, bottom},
            .status = {area.left, bottom, area.right, area.bottom}};
}

void Docks::drawTabs(Dock dock, const Box& box) {
    const Tab* front = frontTab(dock);
    if (front == nullptr || box.width() <= 0 || box.height() <= 0)
        return;
    beginPanel(dock == Dock::Right ? "right tabs" : "bottom tabs", box, {0, 0});
    const float height = ui::px(dock == Dock::Right ? 38 : 32);
    ui::fill({box.left, box.top + height - 1, box.right, box.top + height}, ui::packed(ui::colors::border));
    ImGui::SetCursorPosX(ui::px(2));
    for (const Tab& tab : m_tabs[static_cast<int>(dock)]) {
        if (drawTabButton(tab, &tab == front, height))
            showTab(tab.title);
        ImGui::SameLine(0, 0);
    }
    ImGui::SetCursorPos({0, height});
    if (gui::beginChild(front->title.c_str(), {}, true))
        front->draw();
    ImGui::EndChild();
    ImGui::End();
}

void Docks::drawSplitters(const WindowLayout& layout) {
    const Box& levels = layout.levels;
    const Box& right = layout.right;
    const Box& bottom = layout.bottom;
    drawSplitter("left splitter", {levels.right, levels.top, levels.right, levels.bottom}, {1, 0}, levels,
                 m_preferences, leftSizes);
    drawSplitter("right splitter", {right.left, right.top, right.left, right.bottom}, {-1, 0}, right, m_preferences,
                 rightSizes);
    drawSplitter("bottom splitter", {bottom.left, bottom.top, bottom.right, bottom.top}, {0, -1}, bottom, m_preferences,
                 bottomSizes);
}

const Tab* Docks::frontTab(Dock dock) const {
    const std::vector<Tab>& tabs = m_tabs[static_cast<int>(dock)];
    const std::string& wanted = sideOf(dock).tab;
    const auto found = std::find_if(tabs.begin(), tabs.end(), [&](const Tab& tab) { return tab.title == wanted; });
    return found != tabs.end() ? &*found : (tabs.empty() ? nullptr : tabs.data());
}

} // namespace brickyard
