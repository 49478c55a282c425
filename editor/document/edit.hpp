#pragma once

#include "editor/document/brush.hpp"
#include "editor/document/selection.hpp"

namespace brickyard {

enum class Transform : std::uint8_t { FlipHorizontal, FlipVertical, RotateRight, RotateLeft };

BrickGrid transformed(const BrickGrid& grid, Transform transform);

/// A draft of the current level's grid and selection. Tools draw in it and the canvas shows it, and the document takes
/// it only when a gesture ends. So a preview is the very code that paints, and cancelling has nothing to undo.
class Edit {
public:
    explicit Edit(ToolSettings& settings) : m_settings(settings) {}

    /// Starts from this grid and selection.
    void load(const BrickGrid& grid, const Selection& selection);
    /// Makes the draft the new start.
    void keep();
    /// Goes back to the start.
    void restart();

    const BrickGrid& grid() const { return m_grid; }
    const Selection& selection() const { return m_now.selection; }
    const Selection& startSelection() const { return m_start.selection; }
    const Brick* startBrick(Cell cell) const { return m_grid.brickOf(m_startCells[m_grid.indexOf(cell)]); }
    /// Whether the draft has changed that cell.
    bool changed(Cell cell) const { return m_grid.sortAt(cell) != m_startCells[m_grid.indexOf(cell)]; }
    ToolSettings& settings() { return m_settings; }

    /// The cell and its mirror images, each once.
    std::vector<Cell> mirrorsOf(Cell cell) const;
    /// The cells like this one at the start: those that touch it, or all, as the settings say.
    std::vector<Cell> regionAt(Cell cell) const;

    // These change only cells in the grid and, if there is one, in the selection.

    /// Paints the cell and its mirror images; with no brush, erases them.
    void paint(Cell cell, const std::optional<Brush>& brush);
    void paintUnmirrored(Cell cell, const std::optional<Brush>& brush);

    /// Selects or deselects the cell and its mirror images.
    void select(Cell cell, bool selected);
    void selectUnmirrored(Cell cell, bool selected);
    void selectNothing();

    // Moved bricks float: until the selection changes or something else is edited, they can move on without harming
    // what they pass over, and can come back from beyond the edge.

    void moveSelected(Cell by, bool leaveCopy = false);
    void transformSelected(Transform transform);
    /// Floats these bricks, with their top left at `origin`, and selects them.
    void paste(const BrickGrid& bricks, Cell origin);
    /// The smallest grid that holds the selected cells.
    BrickGrid selectedBricks() const;

private:
    struct Floating {
        struct Item {
            Cell cell;
            SortId sort;
        };
        std::vector<Item> items;
        std::vector<SortId> under;
        CellRect bounds;
    };
    struct Marks {
        Selection selection;
        std::optional<Floating> floating;
    };

    template <typename Visit>
    void forMirrors(Cell cell, Visit visit) const;
    Floating& lift(bool leaveCopy);
    void land();

    ToolSettings& m_settings;
    BrickGrid m_grid;
    std::vector<SortId> m_startCells;
    Marks m_start;
    Marks m_now;
    // Neighbours are mostly alike, so the last answer saves most look-ups in the legend.
    struct {
        std::optional<Brush> brush;
        SortId from = noBrick;
        SortId to = noBrick;
    } m_lastPainted;
};

} // namespace brickyard
