#pragma once

#include "core/sim/game.hpp"
#include "runtime/draw/camera.hpp"

#include <string_view>

namespace brickyard {

class Canvas;

/// The board with the HUD's strip above it and a margin, in board units: what a camera should fit during play.
Box playArea(const Layout& layout);

struct HudInfo {
    Theme theme = Theme::Flat;
    int level = 1; ///< From 1.
    std::string_view levelName;
    std::int64_t best = 0;  ///< Not shown if 0.
    bool pauseSign = false; ///< For touch, where a tap on the strip pauses.
};

/// Score, multiplier, level and lives above the board, and each power-up's time left at its foot.
void drawHud(Canvas& canvas, const Camera& camera, const Game& game, const HudInfo& info);

/// While a ball waits to be served: the countdown, or else `hint`. Otherwise nothing.
void drawServePrompt(Canvas& canvas, const Camera& camera, const Game& game, Theme theme,
                     std::string_view hint = "Click or press Space to serve");

struct Banner {
    std::string_view title;  ///< "Paused", "Level cleared", "Game over".
    std::string_view detail; ///< May be empty, like the hint.
    std::string_view hint;
    double seconds = 1; ///< Since it came up. It fades in.
};

/// Dims the board and writes across it.
void drawBanner(Canvas& canvas, const Camera& camera, const Layout& layout, Theme theme, const Banner& banner);

} // namespace brickyard
