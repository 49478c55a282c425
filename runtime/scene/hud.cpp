#include "runtime/scene/hud.hpp"

#include "core/base/text.hpp"
#include "runtime/scene/painter.hpp"

#include <cmath>

namespace brickyard {
namespace {

// In the painter's units.
constexpr double stripHeight = 42;
constexpr double areaMargin = 8;
constexpr double designWidth = 320;

/// A narrow board has smaller writing, so that all of it fits.
double writingUnit(const Layout& layout) {
    return std::min(std::max(layout.width, layout.height * 1.1) / 528, layout.width / designWidth * 1.15);
}

Box boardPixels(const Camera& camera, const Layout& layout) {
    return snapped(camera.toPixels(Box{0, 0, layout.width, layout.height}));
}

void drawLives(const Painter& painter, int lives, Vec2 right, double unit) {
    constexpr int mostHearts = 5;
    const TextStyle style = {14 * unit, Color::hex(0xff5d7a), Align::Right};
    if (lives > mostHearts)
        right.x -= painter.canvas.text(std::to_string(lives), right, {14 * unit, painter.colors.text, Align::Right}) +
                   3 * unit;
    for (int heart = 0; heart < (lives > mostHearts ? 1 : lives); ++heart)
        right.x -= painter.canvas.text("♥", right, style) + 1.5 * unit;
}

/// Each is a badge, the seconds left, and a bar that runs down.
void drawTimers(const Painter& painter, const Game& game, const Box& board, double unit) {
    const std::vector<RunningEffect>& effects = game.state().effects;
    if (effects.empty())
        return;
    unit = std::min(unit, board.width() / (6 + 54.0 * effects.size()));
    Vec2 at = {board.left + 6 * unit, board.bottom - 11 * unit};
    for (const RunningEffect& effect : effects) {
        drawPowerUp(painter, {at.x, at.y - 6 * unit, at.x + 22 * unit, at.y + 6 * unit}, effect.powerUp);
        if (effect.until == never) {
            at.x += 27 * unit;
            continue;
        }
        const double left = std::max(0.0, effect.until - game.time());
        const double share = std::min(1.0, left / std::max(effect.until - effect.since, 0.01));
        const Color color = infoOf(effect.powerUp).color;
        const Box bar = {at.x + 25 * unit, at.y + 4 * unit, at.x + 48 * unit, at.y + 6 * unit};
        painter.canvas.text(fmt::format("{} s", static_cast<int>(std::ceil(left))), {bar.left, at.y - 2.5 * unit},
                            {9 * unit, painter.colors.text, Align::Left, 27 * unit});
        painter.canvas.shape(bar, {.fill = Paint(color, 0.25), .corner = unit});
        painter.canvas.shape({bar.left, bar.top, bar.left + bar.width() * share, bar.bottom},
                             {.fill = color, .corner = unit});
        at.x += 54 * unit;
    }
}

} // namespace

Box playArea(const Layout& layout) {
    const double unit = writingUnit(layout);
    return {-areaMargin * unit, -(stripHeight + areaMargin) * unit, layout.width + areaMargin * unit,
            layout.height + areaMargin * unit};
}

void drawHud(Canvas& canvas, const Camera& camera, const Game& game, const HudInfo& info) {
    const Painter painter(canvas, camera, info.theme, game.layout());
    const ThemeColors& colors = painter.colors;
    const Box board = boardPixels(camera, game.layout());
    const double unit = writingUnit(game.layout()) * camera.scale;
    const double upper = board.top - 35 * unit;
    const double lower = board.top - 17 * unit;
    const double third = board.width() * 0.33;

    const std::int64_t score = game.state().score;
    const std::string caption = info.best > 0 ? "BEST " + withCommas(std::max(info.best, score)) : "SCORE";
    canvas.text(caption, {board.left, upper}, {9 * unit, colors.faintText, Align::Left, third});
    const double scoreWidth =
        canvas.text(withCommas(score), {board.left, lower}, {19 * unit, colors.text, Align::Left, third - 22 * unit});
    if (game.multiplier() > 1)
        canvas.text(fmt::format("×{}", game.multiplier()), {board.left + scoreWidth + 5 * unit, lower},
                    {14 * unit, colors.accent});

    const bool named = !info.levelName.empty();
    canvas.text(named ? fmt::format("LEVEL {}", info.level) : "LEVEL", {board.center().x, upper},
                {9 * unit, colors.faintText, Align::Center});
    canvas.text(named ? std::string(info.levelName) : std::to_string(info.level), {board.center().x, lower},
                {(named ? 14 : 19) * unit, colors.text, Align::Center, third * 1.05});

    if (info.pauseSign)
        for (const double side : {-3.0, 3.0})
            canvas.shape(boxAround({board.left + board.width() * 0.73 + side * unit, board.top - 26 * unit}, 3.5 * unit,
                                   13 * unit),
                         {.fill = colors.faintText, .corner = unit});

    canvas.text("LIVES", {board.right, upper}, {9 * unit, colors.faintText, Align::Right});
    drawLives(painter, game.state().lives, {board.right, lower}, unit);
    drawTimers(painter, game, board, unit);
}

void drawServePrompt(Canvas& canvas, const Camera& camera, const Game& game, Theme theme, std::string_view hint) {
    const GameState& state = game.state();
    const Layout& layout = game.layout();
    const ThemeColors& colors = colorsOf(theme);
    const Box board = boardPixels(camera, layout);
    const double unit = writingUnit(layout) * camera.scale;
    const Vec2 at = {board.center().x, camera.toPixels(Vec2{0, layout.paddleTop}).y - 62 * unit};
    if (game.over())
        return;

    if (state.countdown > 0) {
        const double fresh = std::clamp(state.countdownDue - game.time(), 0.0, 1.0);
        const Paint flash = Paint::light(colors.text, 0.1 * std::pow(fresh, 4));
        canvas.wash(board, {flash, flash});
        canvas.text(std::to_string(state.countdown), at - Vec2{0, 14 * unit},
                    {72 * unit, Paint(mix(colors.accent, white, std::pow(fresh, 4)), 0.35 + fresh), Align::Center});
    } else if (game.ballWaiting() && !state.running(PowerUp::Sticky) && !hint.empty()) {
        const double width = std::min(canvas.textWidth(hint, 12 * unit) + 26 * unit, board.width());
        canvas.shape(snapped(boxAround(at, width, 28 * unit)), {.fill = Paint(colors.surround, 0.75),
                                                                .corner = theme == Theme::Dither ? 0 : 14 * unit,
                                                                .edge = colors.frame,
                                                                .edgeWidth = std::max(1.0, unit * 0.7)});
        canvas.text(hint, at, {12 * unit, colors.text, Align::Center, width - 12 * unit});
    }
}

void drawBanner(Canvas& canvas, const Camera& camera, const Layout& layout, Theme theme, const Banner& banner) {
    const ThemeColors& colors = colorsOf(theme);
    const Box board = boardPixels(camera, layout);
    const double unit = std::min(writingUnit(layout) * camera.scale, board.height() / 150);
    const double shown = std::clamp(banner.seconds / 0.25, 0.0, 1.0);
    const Paint veil(colors.surround, 0.3 * shown);
    canvas.wash(board, {veil, veil});

    const int lines = !banner.detail.empty() + !banner.hint.empty();
    const Box band = snapped(boxAround(board.center(), board.width(), (72 + 25 * lines) * unit));
    const Paint cloth(colors.surround, 0.8 * shown);
    canvas.wash(band, {cloth, cloth});
    const double rule = std::max(1.0, std::round(unit));
    for (const double y : {band.top - rule, band.bottom})
        canvas.shape({band.left, y, band.right, y + rule}, {.fill = Paint(colors.accent, shown)});

    Vec2 at = {band.center().x, band.top + 36 * unit};
    const auto write = [&](std::string_view text, double size, Color color, double advance) {
        if (text.empty())
            return;
        canvas.text(text, at, {size * unit, Paint(color, shown), Align::Center, board.width() * 0.92});
        at.y += advance * unit;
    };
    write(banner.title, 32, colors.text, 35);
    write(banner.detail, 16, colors.accent, 25);
    write(banner.hint, 11, colors.faintText, 0);
}

} // namespace brickyard
