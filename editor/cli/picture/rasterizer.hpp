#pragma once

#include "core/import/picture.hpp"
#include "runtime/draw/canvas.hpp"

namespace brickyard::cli {

/// What the renderer would show of a new canvas whose bounds start at the origin, made without GL.
Picture rasterize(Canvas& canvas);

} // namespace brickyard::cli
