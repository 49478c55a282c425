#pragma once

#include "core/sim/game.hpp"
#include "runtime/draw/camera.hpp"
#include "runtime/draw/canvas.hpp"

namespace brickyard {

/// Where each ball will go, with its jumps through portals and the moving bricks that it will meet, where they will be.
void drawForecast(Canvas& canvas, const Camera& camera, const Game& game);

} // namespace brickyard
