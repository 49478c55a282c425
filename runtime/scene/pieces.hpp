#pragma once

#include "runtime/scene/painter.hpp"
#include "runtime/scene/scene.hpp"

namespace brickyard {

/// As they were painted, after `clock` seconds of their motion.
void drawPieces(const Painter& painter, const Layout& layout, double gap, std::span<const Piece> pieces,
                DesignerMarks marks, double clock);
/// As they are in a game.
void drawPieces(const Painter& painter, const Game& game, DesignerMarks marks, double time);

/// Around what is on the board of them at that moment, if anything is.
std::optional<Box> areaOfPieces(std::span<const Piece> pieces, const Layout& layout, double clock);

} // namespace brickyard
