#pragma once

#include "core/sim/stage.hpp"
#include "runtime/draw/camera.hpp"

namespace brickyard {

/// The board with the HUD's strip above it and a margin, in board units: what a camera should fit during play.
Box playArea(const Layout& layout);

/// Fits the board and a HUD that can be read into a window. In a low one the HUD stands beside the board.
/// `point` is that of the canvas.
Camera playCamera(const Layout& layout, const Box& window, double point);

/// Where the HUD goes, in pixels.
struct HudPlaces {
    HudPlaces(const Camera& camera, const Layout& layout, const Box& window, double point);

    double unit; ///< What writing is measured in.
    Box board;
    Box span;            ///< The board, widened if it is too narrow to write across.
    bool beside = false; ///< In a column at either side of `span`, and not in a strip above it.
    double columnWidth = 0;
    Box pauseButton;
};

} // namespace brickyard
