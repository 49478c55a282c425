#pragma once

#include "editor/document/tools/tool.hpp"

namespace brickyard {

/// Shift adds to the selection, and Alt or the right button subtracts. A drag from inside it moves the bricks, or with
/// Ctrl a copy of them.
class SelectionTool : public Tool {
public:
    void press(Edit& edit, Pointer at) override;
    void drag(Edit& edit, Pointer at) override;
    std::string_view undoLabel() const override { return m_start.ctrl ? "Copy Bricks" : "Move Bricks"; }

protected:
    bool moves() const { return m_moves; }
    bool replaces() const { return !m_start.shift && !m_start.alt && !m_start.secondary; }

private:
    virtual void mark(Edit& edit, Cell from, Cell to, bool selected) = 0;

    Pointer m_start;
    bool m_moves = false;
};

class RectangleSelectTool : public SelectionTool {
public:
    void preview(Edit& /*edit*/, Pointer /*at*/) override {}
    void release(Edit& edit) override;

private:
    void mark(Edit& edit, Cell from, Cell to, bool selected) override;

    bool m_singleCell = false;
};

class WandTool : public SelectionTool {
    void mark(Edit& edit, Cell from, Cell to, bool selected) override;
};

} // namespace brickyard
