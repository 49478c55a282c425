#pragma once

#include "editor/ui/workbench.hpp"

namespace brickyard {

/// The pack's levels. Only the rows in sight cost anything, however long the pack is.
class LevelList {
public:
    explicit LevelList(Editor& editor) : m_editor(editor) {}

    void addBadge(LevelBadge badge) { m_badges.push_back(std::move(badge)); }
    void draw(const Box& box);
    /// False if no level was being dragged.
    bool cancelDrag();

private:
    void drawHeader();
    void drawRow(int index, bool chosen);
    void handleRow(int index, bool chosen, bool clicked);
    void choose(int index);
    void drawDrag(float listTop);

    Editor& m_editor;
    std::vector<LevelBadge> m_badges;
    int m_scrolledTo = -1;
    bool m_pressed = false;
    bool m_dragging = false;
    bool m_opensMenu = false;
};

} // namespace brickyard
