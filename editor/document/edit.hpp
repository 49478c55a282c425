#pragma once

#include "editor/document/brush.hpp"
#include "editor/document/pieces/twins.hpp"
#include "editor/document/selection.hpp"

#include <map>

namespace brickyard {

enum class Transform : std::uint8_t { FlipHorizontal, FlipVertical, RotateRight, RotateLeft };

BrickGrid transformed(const BrickGrid& grid, Transform transform);

/// A draft of the current level, open at one of its grids, with the selection there. Tools draw in it and the canvas
/// shows it, and the document takes it only when a gesture ends. So a preview is the very code that paints, and
/// cancelling has nothing to undo.
class Edit {
public:
    explicit Edit(ToolSettings& settings) : m_settings(settings) {}

    /// Starts from this level, open at its own grid.
    void load(const Level& level, const Layout& layout);
    /// Starts over in that piece's grid, or with -1 in the level's own.
    void open(int piece, const Selection& selection);
    /// Makes the draft the new start.
    void keep();
    /// Goes back to the start.
    void restart();

    const Level& level() const { return m_level; }
    const Arrangement& arrangement() const { return m_arrangement; }
    Arrangement& arrangement() { return m_arrangement; }
    int piece() const { return m_piece; }
    const BrickGrid& grid() const { return m_level.gridOf(m_piece); }
    const Selection& selection() const { return m_now.selection; }
    const Selection& startSelection() const { return m_start.selection; }
    const Brick* startBrick(Cell cell) const { return grid().brickOf(m_startCells[grid().indexOf(cell)]); }
    /// Whether the draft has changed that cell.
    bool changed(Cell cell) const {
        return !pieceChanged() && grid().sortAt(cell) != m_startCells[grid().indexOf(cell)];
    }
    /// A twin of the open piece that the draft has painted in.
    struct PaintedTwin : Twin {
        std::vector<SortId> startCells;
    };
    std::span<const PaintedTwin> paintedTwins() const {
        return m_twins ? std::span<const PaintedTwin>(*m_twins) : std::span<const PaintedTwin>();
    }
    ToolSettings& settings() { return m_settings; }

    /// A whole ring's columns go round and round. Any other grid's cell stays as it is.
    Cell wrapped(Cell cell) const;
    /// The axes in which the open grid is mirrored within itself.
    Symmetry ownSymmetry() const;
    /// The cell and its mirror images in the open grid, each once.
    std::vector<Cell> mirrorsOf(Cell cell) const;
    /// The cells like this one at the start: those that touch it, or all, as the settings say.
    std::vector<Cell> regionAt(Cell cell) const;

    // These change only cells in the grid and, if there is one, in the selection.

    /// Paints the cell and its mirror images; with no brush, erases them.
    void paint(Cell cell, const std::optional<Brush>& brush);
    /// Paints that one cell of the open grid, and its images in the piece's twins.
    void paintWithTwins(Cell cell, const std::optional<Brush>& brush);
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

    // A gesture changes either cells or whole pieces.

    /// Replaces the open piece.
    void setPiece(Piece piece) { setPiece(m_piece, std::move(piece)); }
    void setPiece(int index, Piece piece);
    void addPiece(Piece piece);
    bool pieceChanged() const { return !m_startPieces.empty(); }
    /// Those that were replaced, as they were at the start.
    const std::map<int, Piece>& startPieces() const { return m_startPieces; }
    std::span<const Piece> addedPieces() const { return std::span(m_level.pieces).subspan(m_startPieceCount); }

    /// The pieces that are picked once the gesture ends, and the box that is dragged to pick them.
    struct Picking {
        std::vector<int> pieces;
        std::optional<Box> marquee;
    };
    void pick(Picking picking) { m_picking = std::move(picking); }
    const std::optional<Picking>& picking() const { return m_picking; }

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
    BrickGrid& openGrid() { return m_level.gridOf(m_piece); }
    bool paintable(Cell cell) const;
    Floating& lift(bool leaveCopy);
    void land();

    ToolSettings& m_settings;
    Level m_level;
    Arrangement m_arrangement;
    int m_piece = -1;
    std::map<int, Piece> m_startPieces;
    std::optional<Picking> m_picking;
    std::size_t m_startPieceCount = 0;
    std::vector<SortId> m_startCells;
    std::optional<std::vector<PaintedTwin>> m_twins; ///< Looked for when the first cell is painted.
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
