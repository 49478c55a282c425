#pragma once

#include "core/sim/game.hpp"
#include "runtime/draw/camera.hpp"
#include "runtime/look/look.hpp"

namespace brickyard {

class Canvas;
class Effects;

/// What a designer sees on the bricks and a player does not.
struct DesignerMarks {
    bool hitPoints = false; ///< As figures.
    bool drops = false;     ///< The badge of a fixed power-up, or a sign for none.
    bool invisible = false; ///< Hidden and `empty` bricks.

    static constexpr DesignerMarks all() { return {true, true, true}; }
};

struct SceneOptions {
    Look look = lookOf(Theme::Flat);
    DesignerMarks marks;
};

/// A level at rest: the board, its bricks, the paddle and the ball. The bricks lie at `layOut(rules, ...).cellBox`.
void drawLevel(Canvas& canvas, const Camera& camera, const BrickGrid& grid, const Rules& rules,
               const SceneOptions& options);

/// A running game, `lead` seconds (less than a tick) past its own time.
void drawGame(Canvas& canvas, const Camera& camera, const Game& game, const Effects& effects, double lead,
              const SceneOptions& options);

/// One brick filling `pixels`, for a swatch of the brush or a legend.
void drawBrickSample(Canvas& canvas, const Box& pixels, const Brick& brick, const SceneOptions& options);

} // namespace brickyard
