#pragma once

#include "editor/document/pieces/handles.hpp"

namespace brickyard {

/// A tool that reads the pointer's place on the board, and not its cell.
class BoardTool : public Tool {
public:
    bool alike(const Pointer& a, const Pointer& b) const override { return a.board == b.board && Tool::alike(a, b); }
};

/// Picks a piece, and drags it or one of its handles.
class ArrangeTool : public BoardTool {
public:
    std::optional<GridPlace> aim(const Edit& edit, const Pointer& at, GridPlace held) const override;
    void press(Edit& edit, Pointer at) override;
    void drag(Edit& edit, Pointer at) override;
    void preview(Edit& /*edit*/, Pointer /*at*/) override {}
    std::string_view undoLabel() const override { return m_label; }

protected:
    /// Of the piece as the draft has it now.
    void take(Edit& edit, const Handle& handle, const Pointer& at);
    void letGo();
    /// Puts the piece into the draft as the drag has left it, or with `copies` beside the one that was gripped.
    virtual void lay(Edit& edit, const Grip& grip, Piece dragged, bool copies);
    /// The handle that was pressed, if the pointer has not moved since.
    const Handle* clicked() const { return m_grip && !m_moved ? &m_grip->handle : nullptr; }

private:
    std::optional<Grip> m_grip;
    bool m_moved = false;
    bool m_copies = false;
    std::string_view m_label;
};

/// Each click adds a point to the path of the piece in hand. See LoopClick for one on a point.
class PathTool : public ArrangeTool {
public:
    std::optional<GridPlace> aim(const Edit& edit, const Pointer& at, GridPlace held) const override;
    void press(Edit& edit, Pointer at) override;
    void release(Edit& edit) override;
    std::string_view undoLabel() const override { return {}; }
};

/// What the path tool's click on a point does.
enum class LoopClick : std::uint8_t {
    Nothing,
    Opens,
    Closes,
    ClosesWithoutStart ///< On the first point after the piece's own, which the loop then leaves out.
};
LoopClick loopClickOn(const Motion& path, int point);
/// For the status line. Empty if a click on that handle of the piece does nothing.
std::string_view loopAdviceFor(const Piece& piece, const Handle& handle);

/// The last of a piece's paths, which the path tool carries on. -1 if it has none.
int lastPathOf(const Piece& piece);

/// Draws a new piece of the brush's brick, and its mirror images. A click gives one of a usual size.
class NewPieceTool : public BoardTool {
public:
    /// `to` is absent for a click.
    using Shape = Piece (*)(const Brick& brick, const Layout& layout, const Pointer& from, const Pointer* to);

    explicit NewPieceTool(Shape shape) : m_shape(shape) {}

    std::optional<GridPlace> aim(const Edit& /*edit*/, const Pointer& /*at*/, GridPlace held) const override {
        return held;
    }
    void press(Edit& edit, Pointer at) override;
    void drag(Edit& edit, Pointer at) override;

private:
    Shape m_shape;
    Pointer m_from;
};

Piece newBar(const Brick& brick, const Layout& layout, const Pointer& from, const Pointer* to);
Piece newBlock(const Brick& brick, const Layout& layout, const Pointer& from, const Pointer* to);
Piece newRing(const Brick& brick, const Layout& layout, const Pointer& from, const Pointer* to);
Piece newPegs(const Brick& brick, const Layout& layout, const Pointer& from, const Pointer* to);

} // namespace brickyard
