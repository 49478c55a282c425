#pragma once

#include "editor/document/tools/tool.hpp"

namespace brickyard {

/// Paints or erases wherever the pointer goes.
class BrushTool : public Tool {
public:
    explicit BrushTool(bool erases = false) : m_erases(erases) {}

    void press(Edit& edit, Pointer at) override;
    void drag(Edit& edit, Pointer at) override;
    void release(Edit& edit) override {
        m_strokeEnd = edit.wrapped(m_last);
        m_strokePiece = edit.piece();
    }

private:
    bool m_erases;
    Cell m_last;
    std::optional<Cell> m_strokeEnd;
    int m_strokePiece = -1;
};

/// A tool whose whole result follows from where the drag began and where it is now.
template <void (*draw)(Edit&, Cell from, Pointer to)>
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
    Cell m_from;
};

void drawLine(Edit& edit, Cell from, Pointer to);
void drawRectangle(Edit& edit, Cell from, Pointer to);
void drawEllipse(Edit& edit, Cell from, Pointer to);
void drawFill(Edit& edit, Cell from, Pointer to);
/// Shades the bricks that are there. In a selection, or in a level without any, it lays bricks too.
void drawGradient(Edit& edit, Cell from, Pointer to);
void drawWords(Edit& edit, Cell from, Pointer to);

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
