#pragma once

#include "editor/document/tools/tool.hpp"

namespace brickyard {

/// Paints wherever the pointer goes.
class BrushTool : public Tool {
public:
    void press(Edit& edit, Pointer at) override;
    void drag(Edit& edit, Pointer at) override;
    void release(Edit& /*edit*/) override { m_strokeEnd = m_last; }

private:
    Cell m_last;
    std::optional<Cell> m_strokeEnd;
};

class EraserTool : public BrushTool {
public:
    void press(Edit& edit, Pointer at) override { BrushTool::press(edit, erasing(at)); }
    void drag(Edit& edit, Pointer at) override { BrushTool::drag(edit, erasing(at)); }

private:
    static Pointer erasing(Pointer at) {
        at.secondary = true;
        return at;
    }
};

/// A tool whose whole result follows from where the drag began and where it is now.
class SpanTool : public Tool {
public:
    void press(Edit& edit, Pointer at) override {
        m_from = at.cell;
        draw(edit, m_from, at);
    }
    void drag(Edit& edit, Pointer at) override {
        edit.restart();
        draw(edit, m_from, at);
    }

private:
    virtual void draw(Edit& edit, Cell from, Pointer to) = 0;

    Cell m_from;
};

class LineTool : public SpanTool {
    void draw(Edit& edit, Cell from, Pointer to) override;
};

class RectangleTool : public SpanTool {
    void draw(Edit& edit, Cell from, Pointer to) override;
};

class EllipseTool : public SpanTool {
    void draw(Edit& edit, Cell from, Pointer to) override;
};

class FillTool : public SpanTool {
    void draw(Edit& edit, Cell from, Pointer to) override;
};

/// Shades the bricks that are there. In a selection, or in a level without any, it lays bricks too.
class GradientTool : public SpanTool {
    void draw(Edit& edit, Cell from, Pointer to) override;
};

class TextTool : public SpanTool {
    void draw(Edit& edit, Cell from, Pointer to) override;
};

/// Lays the stamp under the pointer. A drag tiles it.
class StampTool : public Tool {
public:
    void press(Edit& edit, Pointer at) override;
    void drag(Edit& edit, Pointer at) override;

private:
    Cell m_first;
    Cell m_last;
};

class PickerTool : public Tool {
public:
    void press(Edit& edit, Pointer at) override;
    void drag(Edit& edit, Pointer at) override { press(edit, at); }
    void preview(Edit& /*edit*/, Pointer /*at*/) override {}
};

} // namespace brickyard
