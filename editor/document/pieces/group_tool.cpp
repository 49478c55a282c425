#include "editor/document/pieces/group_tool.hpp"

#include "editor/document/pieces/groups.hpp"
#include "editor/document/pieces/shaping.hpp"

namespace brickyard {

std::vector<int> GroupTool::pick(const std::vector<int>& picked, const Pointer& at) {
    const int piece = at.place.piece;
    m_picked = picked;
    const bool wasPicked = std::erase(m_picked, piece) > 0;
    if (!wasPicked && !at.shift)
        m_picked.clear();
    m_afterClick = at.shift ? toggled(picked, piece) : std::vector{piece};
    if (piece >= 0)
        m_picked.push_back(piece);
    return m_picked;
}

void GroupTool::press(Edit& edit, Pointer at) {
    ArrangeTool::press(edit, at);
    m_groupLabel = {};
    m_marqueeFrom = edit.piece() < 0 && !at.secondary ? std::optional(at.board) : std::nullopt;
}

void GroupTool::drag(Edit& edit, Pointer at) {
    if (!m_marqueeFrom)
        return ArrangeTool::drag(edit, at);
    if (!edit.picking() && length(at.board - *m_marqueeFrom) <= at.reach / 2)
        return;
    const Box marquee = boxOf(*m_marqueeFrom, at.board);
    std::vector<int> pieces = m_picked;
    for (const int piece : piecesTouching(edit.arrangement(), marquee))
        pieces.push_back(piece);
    edit.pick({std::move(pieces), marquee});
}

void GroupTool::release(Edit& edit) {
    if (const Handle* handle = clicked(); handle != nullptr && handle->kind == HandleKind::Body)
        edit.pick({m_afterClick});
}

std::string_view GroupTool::undoLabel() const {
    return m_groupLabel.empty() ? ArrangeTool::undoLabel() : m_groupLabel;
}

void GroupTool::lay(Edit& edit, const Grip& grip, Piece dragged, bool copies) {
    if (grip.handle.kind != HandleKind::Body || m_picked.size() < 2)
        return ArrangeTool::lay(edit, grip, std::move(dragged), copies);
    m_groupLabel = copies ? "Copy Pieces" : "Move Pieces";
    const int firstCopy = static_cast<int>(edit.level().pieces.size());
    // Only the gripped piece snaps, so that the group keeps its shape.
    for (const int index : inLevelOrder(m_picked)) {
        Piece piece = edit.level().pieces[index];
        piece.at = piece.at + (dragged.at - grip.piece.at);
        piece = keptValid(std::move(piece), edit.arrangement().layout());
        if (copies)
            edit.addPiece(std::move(piece));
        else
            edit.setPiece(index, std::move(piece));
    }
    if (copies)
        edit.pick({piecesFrom(firstCopy, static_cast<int>(edit.level().pieces.size()) - 1)});
}

} // namespace brickyard
