#pragma once

#include "runtime/scene/painter.hpp"
#include "runtime/scene/scene.hpp"

namespace brickyard {

/// A level as it was painted.
void drawBricks(const Painter& painter, const Layout& layout, double gap, LevelBricks level, DesignerMarks marks,
                double clock);
/// What a picture of the bricks frames: the grid, or with pieces all that is on the board.
Box areaOfBricks(LevelBricks level, const Layout& layout, double clock);
/// Only its bricks, in their true proportions, as large as fits in `pixels`.
void drawBricksWithin(Canvas& canvas, const Box& pixels, LevelBricks level, const Rules& rules,
                      const SceneOptions& options, double clock = 0);
/// A game's bricks as they are now.
void drawBricks(const Painter& painter, const Game& game, DesignerMarks marks, double time);

/// What is drawn of a brick of any of a game's grids.
Outline brickOutline(const Painter& painter, const Game& game, BrickId brick, double time);

} // namespace brickyard
