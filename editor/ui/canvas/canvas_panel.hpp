#pragma once

#include "editor/ui/canvas/cell_marks.hpp"
#include "editor/ui/platform/input.hpp"

namespace brickyard {

inline constexpr const char* canvasWindowId = "canvas";

/// Shows the level through the player's renderer, and turns the pointer into cells for the tools.
class CanvasPanel {
public:
    explicit CanvasPanel(Workbench& workbench);

    void draw(const Box& box, const std::vector<InputEvent>& events);
    const CanvasView& view() const { return m_view; }

private:
    enum class Fit : std::uint8_t { Bricks, Board, None };
    enum class Grab : std::uint8_t { None, Tool, Owner, Pan };

    void addActions();
    void aim(const Box& box, const Level& level, const Rules& rules);
    void runPreview(const Level& level, const Layout& layout);
    void zoom(double factor, Vec2 around);
    void pan(Vec2 by);
    /// The one place where pixels become a place on the board.
    Pointer pointer() const;
    bool offer(CanvasPointer::Kind kind) { return m_workbench.canvasOwner().takePointer({kind, pointer()}); }
    void handle(const InputEvent& event, bool hovered);
    void handleButton(const InputEvent& event, bool hovered);
    void pointOut(const std::vector<BrickId>& cells);
    void followDraft();
    void drawGrids(bool atRest);
    void drawMarks(bool atRest);

    Workbench& m_workbench;
    Editor& m_editor;
    Preferences& m_preferences;

    CanvasView m_view;
    Arrangement m_previewArrangement;
    std::vector<Piece> m_previewedPieces;
    double m_previewedAt = 0;
    Fit m_fit = Fit::Bricks;
    bool m_ownerFits = false;
    bool m_toolsRest = false;

    Vec2 m_pointer = nowhere;
    Modifiers m_modifiers;
    Grab m_grab = Grab::None;
    int m_button = 0;
    bool m_ownerHasPointer = false;

    std::uint64_t m_markedRevision = 0;
    Selection m_markedSelection;
    int m_markedPiece = -1;
    CellMarks m_selected;
    std::vector<CellMarks> m_previewed;
    CellMarks m_pointedOut;
    std::vector<BrickId> m_pointedInPieces;
    LevelId m_pointedLevel = 0;
    double m_pointedUntil = 0;
};

} // namespace brickyard
