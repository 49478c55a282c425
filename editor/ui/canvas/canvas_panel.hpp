#pragma once

#include "editor/ui/canvas/cell_marks.hpp"
#include "editor/ui/platform/input.hpp"
#include "runtime/gl/renderer.hpp"

namespace brickyard {

inline constexpr const char* canvasWindowId = "canvas";

/// Shows the level through the player's renderer, and turns the pointer into cells for the tools.
class CanvasPanel {
public:
    CanvasPanel(Workbench& workbench, const Extensions& extensions);

    void draw(const Box& box, const std::vector<InputEvent>& events, bool shown);
    /// Sends the last draw() to OpenGL, under ImGui's drawing.
    void render(int framebufferHeight) { m_renderer.end(framebufferHeight); }
    const CanvasView& view() const { return m_view; }

private:
    enum class Fit : std::uint8_t { Bricks, Board, None };
    enum class Grab : std::uint8_t { None, Tool, Extension, Pan };

    void addActions();
    void aim(const Box& box, const Level& level, const Rules& rules);
    void zoom(double factor, Vec2 around);
    void pan(Vec2 by);
    CanvasPointer pointerEvent(CanvasPointer::Kind kind) const;
    bool offer(CanvasPointer::Kind kind);
    void handle(const InputEvent& event, bool hovered);
    void handleButton(const InputEvent& event, bool hovered);
    void followDraft();
    void drawMarks(bool atRest);

    Workbench& m_workbench;
    Editor& m_editor;
    const Extensions& m_extensions;
    Renderer m_renderer;
    double& m_showsGrid;
    double& m_showsHitPoints;
    double& m_showsPowerUps;

    CanvasView m_view;
    Fit m_fit = Fit::Bricks;
    bool m_extensionFits = false;
    bool m_toolsRest = false;

    Vec2 m_pointer = nowhere;
    Modifiers m_modifiers;
    Grab m_grab = Grab::None;
    int m_button = 0;
    bool m_extensionHasPointer = false;

    std::uint64_t m_markedRevision = 0;
    Selection m_markedSelection;
    CellMarks m_selected;
    CellMarks m_previewed;
    CellMarks m_pointedOut;
    LevelId m_pointedLevel = 0;
    double m_pointedUntil = 0;
};

} // namespace brickyard
