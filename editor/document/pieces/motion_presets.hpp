#pragma once

#include "editor/document/pieces/shaping.hpp"

namespace brickyard {

/// A one-click starting point for a piece's motion.
struct MotionPreset {
    std::string_view name; ///< In its action's id.
    std::string_view label;
    std::string_view icon;
    std::string_view help;
    void (*give)(Piece& still, const Layout& layout);
    bool leavesBoard = false; ///< At the sides.

    std::string actionId() const { return "motion." + std::string(name); }
};

extern const std::span<const MotionPreset> motionPresets;

/// The part of the board that leaves room to play above the paddle.
Box roomForPieces(const Layout& layout);

/// With that motion in place of its own. It moves, and at worst shrinks, as much as it takes to stay in that room.
Piece withPreset(Piece piece, const MotionPreset& preset, const Layout& layout);

/// Says whether withPreset() had to shift or shrink the piece. Empty if it did neither.
std::string_view noticeOfFitting(const Piece& before, const Piece& after, const Layout& layout);

} // namespace brickyard
