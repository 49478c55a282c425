#include "editor/document/pieces/piece_commands.hpp"

#include "editor/document/pieces/shaping.hpp"

#include <algorithm>

namespace brickyard {

std::vector<Handle> shownHandles(Editor& editor, double reach) {
    if (editor.tool() != ToolId::Arrange && editor.tool() != ToolId::Path)
        return {};
    return handlesOf(editor.draft(), editor.editedPlace(), reach, editor.tool() == ToolId::Path);
}

std::optional<Handle> hoveredHandle(Editor& editor) {
    const std::optional<Pointer>& at = editor.hovered();
    if (!at)
        return std::nullopt;
    const std::optional<Handle> handle = handleAt(shownHandles(editor, at->reach), *at);
    return !handle && editor.tool() == ToolId::Arrange && at->place.piece >= 0 ? Handle() : handle;
}

bool changePiece(Editor& editor, std::string_view label, const std::function<void(Piece&)>& change, Merge merge) {
    editor.finishGesture();
    Piece piece = editor.level().pieces[editor.editedPiece()];
    change(piece);
    return editor.report(
        editor.document().setPiece(editor.editedPiece(), label, keptValid(std::move(piece), editor.layout()), merge));
}

void addPieces(Editor& editor, std::string_view label, std::vector<Piece> pieces) {
    editor.finishGesture();
    const Layout layout = editor.layout();
    for (Piece& piece : pieces)
        piece = keptValid(std::move(piece), layout);
    if (editor.report(editor.document().addPieces(label, std::move(pieces))))
        editor.setTool(ToolId::Arrange);
}

void deletePiece(Editor& editor, std::string_view label) {
    editor.report(editor.document().removePiece(editor.editedPiece(), label));
}

void transformPiece(Editor& editor, Transform transform) {
    if (transform == Transform::FlipHorizontal)
        changePiece(editor, "Flip Piece", [](Piece& piece) { piece = mirroredAcross(piece, piece.at.x); });
    else if (transform == Transform::FlipVertical)
        changePiece(editor, "Flip Piece", [](Piece& piece) { piece = mirroredDown(piece, piece.at.y); });
    else
        changePiece(editor, "Turn Piece", [=](Piece& piece) {
            piece.angle = plainAngle(piece.angle + (transform == Transform::RotateRight ? 90 : -90));
        });
}

void transformPieces(Level& level, const Layout& layout, Transform transform) {
    for (Piece& piece : level.pieces) {
        if (transform == Transform::FlipHorizontal)
            piece = keptValid(mirroredAcross(piece, layout.width / 2), layout);
        else if (transform == Transform::FlipVertical)
            piece = keptValid(mirroredDown(piece, layout.gridTop + layout.cellHeight * layout.rows / 2), layout);
    }
}

Level levelOfPiece(const Editor& editor) {
    Piece piece = editor.level().pieces[editor.editedPiece()];
    // It keeps its size in a level with other cells.
    piece.cell = piece.cell.value_or(cellOf(editor.layout()));
    return {.grid = BrickGrid(editor.level().grid.columns(), editor.level().grid.rows()), .pieces = {std::move(piece)}};
}

void pastePieces(Editor& editor, std::vector<Piece> pieces) {
    const Layout layout = editor.layout();
    const Vec2 first = pieces[0].at;
    Vec2 place = first;
    if (const std::optional<Pointer>& pointer = editor.hovered(); pointer && pieces.size() == 1) {
        // Whatever its motion, the piece itself lands there.
        const Vec2 offset = Track(pieces[0]).poseAt(0, editor.arrangement().clock()).at - first;
        place = snappedPoint(pointer->board - offset, layout, {.reach = pointer->reach});
    }
    const std::vector<Piece>& present = editor.level().pieces;
    while (std::any_of(present.begin(), present.end(), [&](const Piece& other) { return other.at == place; }))
        place = place + cellOf(layout) * 0.5;
    for (Piece& piece : pieces) {
        piece.at = place + (piece.at - first);
        if (piece.cell == cellOf(layout))
            piece.cell.reset();
    }
    addPieces(editor, "Paste Piece", std::move(pieces));
}

} // namespace brickyard
