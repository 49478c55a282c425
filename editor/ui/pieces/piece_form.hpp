#pragma once

#include "editor/document/editor.hpp"

namespace brickyard {

/// The name, the motions and the numbers of the piece in hand.
void drawPieceForm(Editor& editor);

} // namespace brickyard
