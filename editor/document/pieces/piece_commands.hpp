#pragma once

#include "editor/document/editor.hpp"
#include "editor/document/pieces/handles.hpp"

namespace brickyard {

/// Registers the Piece menu, but for what needs a window.
void addPieceActions(ActionRegistry& actions);

/// Whether Copy, Delete, flips and the arrow keys act on whole pieces: one is in hand, and none of its cells selected.
inline bool holdsPiece(const Editor& editor) {
    return editor.editedPiece() >= 0 && !editor.hasSelection();
}

/// Those that the tool in use offers on the piece in hand.
std::vector<Handle> shownHandles(Editor& editor, double reach);
/// What a press would take hold of now.
std::optional<Handle> hoveredHandle(Editor& editor);
/// Whether the canvas makes room for pieces and their motion.
inline bool worksWithPieces(const Editor& editor) {
    return !editor.level().pieces.empty() || editor.toolRole() == ToolRole::Arranges;
}

/// Changes the piece in hand, and keeps it to what a file can hold. False if that was refused.
bool changePiece(Editor& editor, std::string_view label, const std::function<void(Piece&)>& change,
                 Merge merge = Merge::No);
/// Picks every piece. The one in hand stays so.
void pickAllPieces(Editor& editor);
/// The picked pieces, in the level's order.
std::vector<Piece> pickedGroup(const Editor& editor);

// Each of these is one step. Its label ends in "Piece", and gets an "s" for several.

void changePickedPieces(Editor& editor, std::string_view label, const std::function<void(Piece&)>& change);
/// Picks them, with the tool that moves them.
void addPieces(Editor& editor, std::string_view label, std::vector<Piece> pieces);
void deletePickedPieces(Editor& editor, std::string_view label);

/// Flips the picked pieces about their middle, or turns the piece in hand in its place.
void transformPiece(Editor& editor, Transform transform);
/// Mirrors a level's pieces as a flip does its grid. A turn leaves them.
void transformPieces(Level& level, const Layout& layout, Transform transform);

/// Lifts the selected bricks into a new piece, where they lie and look as they did.
void makePiece(Editor& editor);
/// Puts each brick of the piece in hand into the level's cell under it, and says what that lost.
void putPieceBack(Editor& editor);

/// A level of nothing but the picked pieces, for the clipboard.
Level levelOfPickedPieces(const Editor& editor);
/// Under the pointer, or else where they were.
void pastePieces(Editor& editor, std::vector<Piece> pieces);

} // namespace brickyard
