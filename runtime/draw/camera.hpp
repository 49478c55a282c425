#pragma once

#include "core/base/geometry.hpp"

#include <algorithm>

namespace brickyard {

/// Maps board units to framebuffer pixels. Both have their origin at the top left.
struct Camera {
    Vec2 origin;      ///< The pixel at which the board's origin lies.
    double scale = 1; ///< Pixels per board unit.

    /// Shows all of `board`, centred in `pixels`.
    static Camera fit(const Box& board, const Box& pixels) {
        const double scale = std::max(1e-6, std::min(pixels.width() / board.width(), pixels.height() / board.height()));
        return {pixels.center() - board.center() * scale, scale};
    }

    Vec2 toPixels(Vec2 point) const { return origin + point * scale; }
    Box toPixels(const Box& box) const {
        return {origin.x + box.left * scale, origin.y + box.top * scale, origin.x + box.right * scale,
                origin.y + box.bottom * scale};
    }
    Vec2 toBoard(Vec2 pixel) const { return (pixel - origin) * (1 / scale); }
};

} // namespace brickyard
