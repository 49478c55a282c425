#pragma once

#include "runtime/scene/painter.hpp"
#include "runtime/scene/scene.hpp"

namespace brickyard {

/// A level as it was painted.
void drawBricks(const Painter& painter, const Layout& layout, double gap, LevelBricks level, DesignerMarks marks,
                double clock);
/// Only its bricks, in their true proportions, as large as fits in `pixels`.
void drawBricksWithin(Canvas& canvas, const Box& pixels, LevelBricks level, const Rules& rules,
                      const SceneOptions& options, double clock = 0);
/// A game's bricks as they are now.
void drawBricks(const Painter& painter, const Game& game, DesignerMarks marks);

/// What is drawn of a cell, in pixels: the cell less the gap.
Box brickPixels(const Painter& painter, const Layout& layout, double gap, Cell cell);
double brickCorner(const Box& pixels);

/// Of the brick that stands or stood in a cell. `grownShade` is the live brick's.
Color liveBrickColor(const Stage& stage, BrickId cell, int grownShade, const Look& look);

} // namespace brickyard
