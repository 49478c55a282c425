#pragma once

#include "core/sim/game.hpp"
#include "runtime/look/look.hpp"
#include "runtime/scene/hud_places.hpp"

#include <string_view>

namespace brickyard {

class Canvas;

struct HudInfo {
    Look look = lookOf(Theme::Flat);
    int level = 1; ///< From 1.
    std::string_view levelName;
    std::int64_t best = 0;  ///< Not shown if 0.
    bool pauseSign = false; ///< For touch.
};

/// Score, multiplier, level and lives and each power-up's time left, around the board.
void drawHud(Canvas& canvas, const Camera& camera, const Game& game, const HudInfo& info);

/// A line in a capsule across the board, with its middle at that y.
void drawHint(Canvas& canvas, const HudPlaces& places, double y, const Look& look, std::string_view hint);

/// While a ball waits to be served: the countdown, or else `hint`. Otherwise nothing.
void drawServePrompt(Canvas& canvas, const Camera& camera, const Game& game, const Look& look, std::string_view hint);

/// While a game waits to go on after a pause: where each ball is and which way it flies, and `hint`.
void drawResumePrompt(Canvas& canvas, const Camera& camera, const Game& game, const Look& look, std::string_view hint);

struct Banner {
    std::string_view title;  ///< "Paused", "Level cleared", "Game over".
    std::string_view detail; ///< May be empty, like the hint.
    std::string_view hint;
    double seconds = 1; ///< Since it came up. It fades in.
};

/// Dims the board and writes across it.
void drawBanner(Canvas& canvas, const Camera& camera, const Layout& layout, const Look& look, const Banner& banner);

} // namespace brickyard
