#include "editor/document/pieces/piece_commands.hpp"

#include "editor/document/pieces/groups.hpp"
#include "editor/document/pieces/shaping.hpp"

#include <algorithm>

namespace brickyard {
namespace {

std::string labelForPieces(std::string_view label, std::size_t count) {
    return std::string(label) + (count > 1 ? "s" : "");
}

/// One step. It goes from the last in the level to the first, so that removing one moves none that is still to come.
void editEachPicked(Editor& editor, std::string_view label, const std::function<Result<>(int)>& edit) {
    editor.finishGesture();
    const std::vector<int> picked = inLevelOrder(editor.pickedPieces());
    editor.report(editor.document().group(labelForPieces(label, picked.size()), [&] {
        Result<> result;
        for (auto piece = picked.rbegin(); piece != picked.rend() && result; ++piece)
            result = edit(*piece);
        return result;
    }));
}

} // namespace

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
    if (editor.editedPiece() < 0)
        return false;
    Piece piece = editor.level().pieces[editor.editedPiece()];
    change(piece);
    return editor.report(
        editor.document().setPiece(editor.editedPiece(), label, keptValid(std::move(piece), editor.layout()), merge));
}

void pickAllPieces(Editor& editor) {
    std::vector<int> all = piecesFrom(0, static_cast<int>(editor.level().pieces.size()) - 1);
    all.push_back(editor.editedPiece());
    editor.pickPieces(all);
}

std::vector<Piece> pickedGroup(const Editor& editor) {
    std::vector<Piece> pieces;
    for (const int index : inLevelOrder(editor.pickedPieces()))
        pieces.push_back(editor.level().pieces[index]);
    return pieces;
}

void changePickedPieces(Editor& editor, std::string_view label, const std::function<void(Piece&)>& change) {
    const Layout layout = editor.layout();
    editEachPicked(editor, label, [&](int index) {
        Piece piece = editor.level().pieces[index];
        change(piece);
        return editor.document().setPiece(index, {}, keptValid(std::move(piece), layout));
    });
}

void addPieces(Editor& editor, std::string_view label, std::vector<Piece> pieces) {
    editor.finishGesture();
    const Layout layout = editor.layout();
    for (Piece& piece : pieces)
        piece = keptValid(std::move(piece), layout);
    const int first = static_cast<int>(editor.level().pieces.size());
    const std::vector<int> added = piecesFrom(first, first + static_cast<int>(pieces.size()) - 1);
    const auto edits = [&] {
        Result<> result = editor.document().addPieces({}, std::move(pieces));
        editor.document().pickPieces(added);
        return result;
    };
    if (editor.report(editor.document().group(labelForPieces(label, added.size()), edits)))
        editor.setTool(ToolId::Arrange);
}

void deletePickedPieces(Editor& editor, std::string_view label) {
    editEachPicked(editor, label, [&](int index) { return editor.document().removePiece(index, {}); });
}

void transformPiece(Editor& editor, Transform transform) {
    const Vec2 middle = middleOfGroup(pickedGroup(editor), editor.layout());
    if (transform == Transform::FlipHorizontal)
        changePickedPieces(editor, "Flip Piece", [&](Piece& piece) { piece = mirroredAcross(piece, middle.x); });
    else if (transform == Transform::FlipVertical)
        changePickedPieces(editor, "Flip Piece", [&](Piece& piece) { piece = mirroredDown(piece, middle.y); });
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

Level levelOfPickedPieces(const Editor& editor) {
    std::vector<Piece> pieces = pickedGroup(editor);
    // They keep their size in a level with other cells.
    const Vec2 cell = editor.layout().cellSize();
    for (Piece& piece : pieces)
        piece.cell = piece.cell.value_or(cell);
    return {.grid = BrickGrid(editor.level().grid.columns(), editor.level().grid.rows()), .pieces = std::move(pieces)};
}

void pastePieces(Editor& editor, std::vector<Piece> pieces) {
    const Layout layout = editor.layout();
    const Vec2 first = pieces[0].at;
    Vec2 place = first;
    if (const std::optional<Pointer>& pointer = editor.hovered()) {
        // Whatever its motion, a single piece itself lands there.
        const Vec2 anchor = pieces.size() == 1 ? Track(pieces[0]).poseAt(0, editor.arrangement().clock()).at
                                               : middleOfGroup(pieces, layout);
        const Vec2 offset = anchor - first;
        place = snappedPoint(pointer->board - offset, layout, {.reach = pointer->reach});
    }
    const std::vector<Piece>& present = editor.level().pieces;
    while (std::any_of(present.begin(), present.end(), [&](const Piece& other) { return other.at == place; }))
        place = place + layout.cellSize() * 0.5;
    for (Piece& piece : pieces) {
        piece.at = place + (piece.at - first);
        if (piece.cell == layout.cellSize())
            piece.cell.reset();
    }
    addPieces(editor, "Paste Piece", std::move(pieces));
}

} // namespace brickyard
