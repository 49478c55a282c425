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
    bool outside = false;   ///< What pieces have beyond the board's edge, dimmed.

    static constexpr DesignerMarks all() { return {true, true, true, true}; }
};

struct SceneOptions {
    Look look = lookOf(Theme::Flat);
    DesignerMarks marks;
};

/// The bricks of a level, which must outlive this.
struct LevelBricks {
    LevelBricks(const Level& level) : grid(level.grid), pieces(level.pieces) {}
    LevelBricks(const BrickGrid& ownGrid, std::span<const Piece> ownPieces = {}) : grid(ownGrid), pieces(ownPieces) {}

    const BrickGrid& grid;
    std::span<const Piece> pieces;
};

/// A level before it is played: the board, its bricks, the paddle and the ball. The grid's bricks lie at
/// `layOut(rules, ...).cellBox`, and every piece is where `clock` seconds of its own put it, even one with `while`.
void drawLevel(Canvas& canvas, const Camera& camera, LevelBricks level, const Rules& rules, const SceneOptions& options,
               double clock = 0);

/// A running game, `lead` seconds (less than a tick) past its own time.
void drawGame(Canvas& canvas, const Camera& camera, const Game& game, const Effects& effects, double lead,
              const SceneOptions& options);

/// One brick filling `pixels`, for a swatch of the brush or a legend.
void drawBrickSample(Canvas& canvas, const Box& pixels, const Brick& brick, const SceneOptions& options);

} // namespace brickyard
