#pragma once

#include "core/sim/stage.hpp"

namespace brickyard {

/// The strip within a ball's width of wherever the paddle can be. Pieces must keep out of it.
inline Box paddleRoom(const Layout& layout) {
    const double ball = 2 * layout.ballRadius;
    return {0, layout.paddleTop - ball, layout.width, layout.paddleTop + layout.paddleHeight + ball};
}

struct Intrusion {
    std::vector<BrickId> cells; ///< Those that are too near, at the worst moment found.
    double lift = 0;            ///< The whole units by which the piece must move up.
};

/// Whether a brick of the piece comes within a ball's width of where the paddle can be. It is certain, since a moment
/// is found at which one does. Unless the piece's clock `runs`, only its first moment counts.
std::optional<Intrusion> findIntrusion(const Stage& stage, int piece, bool runs);

} // namespace brickyard
