#pragma once

#include "editor/ui/workbench.hpp"

namespace brickyard {

/// Where the parts of the window lie, in pixels. A hidden one has no area.
struct WindowLayout {
    Box toolbar;
    Box levels;
    Box center;
    Box right;
    Box bottom;
    Box status;
};

/// Begins a fixed window of no decoration. Always follow it with ImGui::End().
void beginPanel(const char* id, const Box& box, ImVec2 padding, ImGuiWindowFlags flags = 0);

/// The panels around the canvas: their tabs, and their sizes, which are remembered.
class Docks {
public:
    Docks(Preferences& preferences, ActionRegistry& actions);

    void addTab(Dock dock, Tab tab) { m_tabs[static_cast<int>(dock)].push_back(std::move(tab)); }
    void showTab(std::string_view title);
    bool tabVisible(std::string_view title) const;

    /// Of the area under the menu bar.
    WindowLayout layOut(const Box& area, double centerHeightNeeded) const;
    void drawTabs(Dock dock, const Box& box);
    void drawSplitters(const WindowLayout& layout);

private:
    PanelLayout& sideOf(Dock dock) const { return dock == Dock::Right ? m_preferences.right : m_preferences.bottom; }
    const Tab* frontTab(Dock dock) const;

    Preferences& m_preferences;
    std::array<std::vector<Tab>, 2> m_tabs;
};

} // namespace brickyard
