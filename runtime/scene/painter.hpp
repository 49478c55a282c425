#pragma once

#include "core/sim/stage.hpp"
#include "runtime/draw/camera.hpp"
#include "runtime/draw/canvas.hpp"
#include "runtime/look/look.hpp"
#include "runtime/scene/outline.hpp"

namespace brickyard {

/// A canvas seen through a camera, in a look that outlives it. Whatever is made of `solid` belongs to every look.
struct Painter {
    /// `boardSide` is the board's longer side: details keep their share of it, whatever a pack's units.
    Painter(Canvas& target, const Camera& view, const Look& inLook, double boardSide);
    Painter(Canvas& target, const Camera& view, const Look& inLook, const Layout& layout)
        : Painter(target, view, inLook, std::max(layout.width, layout.height)) {}

    /// A thing of that colour: plain, dithered, or dark with a glowing outline. `box` and `corner` are in pixels.
    void solid(const Box& box, Color color, double corner) const { solidIn({box}, color, corner); }
    /// In the outline's own frame.
    void solidIn(const Outline& outline, Color color, double corner) const;
    Shape dithered(Color color) const;
    /// What reads well on a solid of that colour.
    Color inkFor(Color color) const;

    Canvas& canvas;
    Camera camera;
    const Look& look;
    const LookColors& colors;
    double unit;        ///< Pixels in 1/480 of the board's longer side.
    double ditherCell;  ///< In whole pixels.
    double seconds = 0; ///< For what moves by itself, such as a portal's whirl.
};

/// Fills the canvas, but for `hole`, with the theme's surroundings.
void drawSurround(const Painter& painter, const Box& hole);

/// The board, its walls and what surrounds them. In the dark it is plain black.
void drawBoard(const Painter& painter, const Layout& layout, Color walls, bool dark);

/// A power-up as it falls: a capsule if it is good, a plain box if neutral, and pointed and dark if bad.
void drawPowerUp(const Painter& painter, const Box& pixels, PowerUp powerUp);

} // namespace brickyard
