#include "editor/document/tools/selection_tools.hpp"

namespace brickyard {

void SelectionTool::press(Edit& edit, Pointer at) {
    m_start = at;
    m_moves = replaces() && edit.startSelection().contains(at.cell);
    drag(edit, at);
}

void SelectionTool::drag(Edit& edit, Pointer at) {
    edit.restart();
    if (m_moves) {
        if (at.cell != m_start.cell)
            edit.moveSelected(at.cell - m_start.cell, m_start.ctrl);
        return;
    }
    if (replaces())
        edit.selectNothing();
    mark(edit, m_start.cell, at.cell, !m_start.alt && !m_start.secondary);
}

void RectangleSelectTool::release(Edit& edit) {
    // A plain click beside a selection lets go of it, as in paint programs.
    if (!moves() && replaces() && m_singleCell && !edit.startSelection().empty())
        edit.selectNothing();
}

void RectangleSelectTool::mark(Edit& edit, Cell from, Cell to, bool selected) {
    m_singleCell = from == to;
    CellRect::spanning(from, to).forEach([&](Cell cell) { edit.select(cell, selected); });
}

void WandTool::mark(Edit& edit, Cell /*from*/, Cell to, bool selected) {
    for (const Cell seed : edit.mirrorsOf(to)) {
        for (const Cell cell : edit.regionAt(seed))
            edit.selectUnmirrored(cell, selected);
    }
}

} // namespace brickyard
