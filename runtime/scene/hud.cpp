#include "runtime/scene/hud.hpp"

#include "core/base/text.hpp"
#include "runtime/draw/text_block.hpp"
#include "runtime/scene/painter.hpp"
#include "runtime/scene/signs.hpp"

#include <cmath>

namespace brickyard {
namespace {

constexpr double edgePoints = 16;  ///< From the window's edge to the strip's writing.
constexpr double widestSide = 110; ///< Of the score, and of the lives, in units of writing.
constexpr double goalsWidth = 52;

HudPlaces placesOn(const Canvas& canvas, const Camera& camera, const Layout& layout) {
    return {camera, layout, canvas.bounds(), canvas.point()};
}

class HudWriter {
public:
    HudWriter(Canvas& canvas, const Camera& camera, const Game& game, const HudInfo& info)
        : m_canvas(canvas), m_painter(canvas, camera, info.look, game.layout()), m_game(game), m_info(info),
          m_places(placesOn(canvas, camera, game.layout())), m_unit(m_places.unit) {}

    void write() const {
        m_places.beside ? writeColumns() : writeStrip();
        if (m_info.pauseSign)
            drawPauseButton();
    }

private:
    void writeStrip() const {
        const Box& span = m_places.span;
        const double y = span.top - 36 * m_unit;
        const double inset = std::max(0.0, m_canvas.bounds().left + edgePoints * m_canvas.point() - span.left);
        const double right = m_info.pauseSign ? m_places.pauseButton.left - 10 * m_unit : span.right - inset;
        const double side = std::min(span.width() / 3, widestSide * m_unit + inset);
        const double goals = !m_game.stage().goals.empty() ? goalsWidth * m_unit : 0;
        const double middle = span.width() - 2 * side - goals;
        writeScore({span.left + inset, y}, Align::Left, side - inset - 4 * m_unit);
        writeLives({right, y}, Align::Right, m_info.pauseSign ? 3 : 5);
        if (goals > 0)
            writeGoals({span.right - side - goals / 2, y}, Align::Center);

        // A long name goes over the strip, where a tall window has room for it.
        const double size = m_canvas.legible(13 * m_unit);
        const auto spareLines =
            static_cast<int>((y - 16 * m_unit - m_canvas.bounds().top) / (size * TextBlock::lineSpacing));
        const bool above = m_canvas.textWidth(m_info.levelName, size) > middle && spareLines > 0;
        writeLevel({span.center().x - goals / 2, y}, Align::Center, above ? "" : m_info.levelName, middle, 1);
        if (above) {
            TextBlock name(m_canvas, span.width());
            name.add(m_info.levelName, size, m_painter.colors.text, spareLines);
            name.draw({span.center().x, y - 14 * m_unit - name.height()});
        }

        const Box& board = m_places.board;
        if (m_canvas.point() > 0 && m_canvas.bounds().bottom - board.bottom > 80 * m_unit)
            drawTimers({span.left, board.bottom + 18 * m_unit}, span.width(), 1);
        else
            drawTimers({span.left + 6 * m_unit, board.bottom - 11 * m_unit}, span.width() - 6 * m_unit, -1);
    }

    void writeColumns() const {
        const Box& span = m_places.span;
        const double width = m_places.columnWidth;
        const Vec2 left = {span.left - 8 * m_unit, span.top + 10 * m_unit};
        writeScore(left, Align::Right, width);
        const double room = m_canvas.bounds().bottom - left.y - 70 * m_unit;
        writeLevel(left + Vec2{0, 54 * m_unit}, Align::Right, m_info.levelName, width,
                   static_cast<int>(room / (14 * m_unit * TextBlock::lineSpacing)));
        const Vec2 right = {m_places.pauseButton.left, left.y + (m_info.pauseSign ? 54 * m_unit : 0)};
        writeLives(right, Align::Left, 5);
        const bool goals = !m_game.stage().goals.empty();
        if (goals)
            writeGoals(right + Vec2{0, 54 * m_unit}, Align::Left);
        drawTimers(right + Vec2{0, (goals ? 108 : 54) * m_unit}, width, 1);
    }

    /// Returns the place of the value that goes with it.
    Vec2 writeCaption(std::string_view text, Vec2 at, Align align, double width = 1e9) const {
        m_canvas.text(text, at, {m_canvas.legible(9 * m_unit), m_painter.colors.faintText, align, width});
        return at + Vec2{0, 19 * m_unit};
    }

    void writeScore(Vec2 at, Align align, double width) const {
        const std::int64_t score = m_game.score();
        at = writeCaption(m_info.best > 0 ? "BEST " + withCommas(std::max(m_info.best, score)) : "SCORE", at, align,
                          width);
        const double used =
            m_canvas.text(withCommas(score), at, {19 * m_unit, m_painter.colors.text, align, width - 22 * m_unit});
        at.x += (used + 5 * m_unit) * (align == Align::Left ? 1 : -1);
        if (m_game.multiplier() > 1)
            m_canvas.text(fmt::format("×{}", m_game.multiplier()), at, {14 * m_unit, m_painter.colors.accent, align});
    }

    void writeLevel(Vec2 at, Align align, std::string_view name, double width, int maxLines) const {
        at = writeCaption(name.empty() ? "LEVEL" : fmt::format("LEVEL {}", m_info.level), at, align);
        const double size = (name.empty() ? 19 : 14) * m_unit;
        TextBlock value(m_canvas, width, align);
        value.add(name.empty() ? std::to_string(m_info.level) : name, size, m_painter.colors.text, maxLines);
        value.draw(at - Vec2{0, size * TextBlock::lineSpacing / 2});
    }

    void writeLives(Vec2 at, Align align, int mostHearts) const {
        const int lives = m_game.lives();
        const double way = align == Align::Left ? 1 : -1;
        at = writeCaption("LIVES", at, align);
        if (lives > mostHearts)
            at.x += way * (m_canvas.text(std::to_string(lives), at, {14 * m_unit, m_painter.colors.text, align}) +
                           3 * m_unit);
        for (int heart = 0; heart < (lives > mostHearts ? 1 : lives); ++heart)
            at.x += way * (m_canvas.text("♥", at, {14 * m_unit, Color::hex(0xff5d7a), align}) + 1.5 * m_unit);
    }

    /// Those that are left.
    void writeGoals(Vec2 at, Align align) const {
        at = writeCaption("GOALS", at, align);
        const std::string left = withCommas(m_game.bricksLeft());
        const double size = 14 * m_unit;
        at.x -= align == Align::Center ? (1.35 * size + m_canvas.textWidth(left, size)) / 2 : 0;
        drawGoalSign(m_canvas, at + Vec2{size * 0.55, 0}, size);
        m_canvas.text(left, at + Vec2{1.35 * size, 0}, {size, m_painter.colors.text});
    }

    void drawPauseButton() const {
        const Box& button = m_places.pauseButton;
        m_canvas.shape(snapped(button), {.fill = Paint(m_painter.colors.faintText, 0.12),
                                         .corner = m_info.look.material == Material::Dithered ? 0 : 8 * m_unit});
        for (const double side : {-4.0, 4.0})
            m_canvas.shape(boxAround(button.center() + Vec2{side * m_unit, 0}, 4 * m_unit, 15 * m_unit),
                           {.fill = m_painter.colors.text, .corner = m_unit});
    }

    /// Each is a badge, the seconds left, and a bar that runs down. Further rows go down, or with a `way` of -1 up.
    void drawTimers(Vec2 start, double width, int way) const {
        const std::vector<RunningEffect>& effects = m_game.effects();
        const double unit = m_canvas.legible(8.5 * std::min(m_unit, width / (54.0 * effects.size()))) / 8.5;
        Vec2 at = start;
        for (const RunningEffect& effect : effects) {
            if (at.x > start.x && at.x + 50 * unit > start.x + width)
                at = {start.x, at.y + way * 17 * unit};
            drawPowerUp(m_painter, {at.x, at.y - 6 * unit, at.x + 22 * unit, at.y + 6 * unit}, effect.powerUp);
            if (effect.until == never) {
                at.x += 27 * unit;
                continue;
            }
            const double left = std::max(0.0, effect.until - m_game.time());
            const double share = std::min(1.0, left / std::max(effect.until - effect.since, 0.01));
            const Color color = infoOf(effect.powerUp).color;
            const Box bar = {at.x + 25 * unit, at.y + 4 * unit, at.x + 48 * unit, at.y + 6 * unit};
            m_canvas.text(fmt::format("{} s", static_cast<int>(std::ceil(left))), {bar.left, at.y - 2.5 * unit},
                          {9 * unit, m_painter.colors.text, Align::Left, 27 * unit});
            m_canvas.shape(bar, {.fill = Paint(color, 0.25), .corner = unit});
            m_canvas.shape({bar.left, bar.top, bar.left + bar.width() * share, bar.bottom},
                           {.fill = color, .corner = unit});
            at.x += 54 * unit;
        }
    }

    Canvas& m_canvas;
    Painter m_painter;
    const Game& m_game;
    const HudInfo& m_info;
    HudPlaces m_places;
    double m_unit;
};

Vec2 promptPlace(const HudPlaces& places, const Camera& camera, const Layout& layout) {
    return {places.board.center().x, camera.toPixels(Vec2{0, layout.paddleTop}).y - 62 * places.unit};
}

} // namespace

void drawHud(Canvas& canvas, const Camera& camera, const Game& game, const HudInfo& info) {
    HudWriter(canvas, camera, game, info).write();
}

void drawHint(Canvas& canvas, const HudPlaces& places, double y, const Look& look, std::string_view hint) {
    const LookColors& colors = look.colors;
    const double unit = places.unit;
    const double size = canvas.legible(12 * unit);
    const double width = std::min(canvas.textWidth(hint, size) + 26 * unit, places.span.width());
    const Vec2 at = {places.span.center().x, y};
    canvas.shape(snapped(boxAround(at, width, 28 * unit)),
                 {.fill = Paint(colors.surround, 0.75),
                  .corner = look.material == Material::Dithered ? 0 : 14 * unit,
                  .edge = colors.frame,
                  .edgeWidth = std::max(1.0, unit * 0.7)});
    canvas.text(hint, at, {size, colors.text, Align::Center, width - 12 * unit});
}

void drawServePrompt(Canvas& canvas, const Camera& camera, const Game& game, const Look& look, std::string_view hint) {
    const Layout& layout = game.layout();
    const LookColors& colors = look.colors;
    const HudPlaces places = placesOn(canvas, camera, layout);
    const double unit = places.unit;
    const Vec2 at = promptPlace(places, camera, layout);
    if (game.over())
        return;

    if (game.countdown() > 0) {
        const double fresh = std::clamp(game.countdownDue() - game.time(), 0.0, 1.0);
        const Paint flash = Paint::light(colors.text, 0.1 * std::pow(fresh, 4));
        canvas.wash(places.board, {flash, flash});
        canvas.text(std::to_string(game.countdown()), at - Vec2{0, 14 * unit},
                    {72 * unit, Paint(mix(colors.accent, white, std::pow(fresh, 4)), 0.35 + fresh), Align::Center});
    } else if (game.ballWaiting() && !game.running(PowerUp::Sticky) && !hint.empty()) {
        drawHint(canvas, places, at.y, look, hint);
    }
}

void drawResumePrompt(Canvas& canvas, const Camera& camera, const Game& game, const Look& look, std::string_view hint) {
    const HudPlaces places = placesOn(canvas, camera, game.layout());
    const Color accent = look.colors.accent;
    const double unit = places.unit;
    const double radius = game.layout().ballRadius * camera.scale + 6 * unit;
    Vec2 lowest = {0, places.board.top};
    std::vector<std::pair<Vec2, Vec2>> flights;
    for (const Ball& ball : game.balls())
        if (const double speed = std::sqrt(dot(ball.velocity, ball.velocity)); !ball.held && speed > 0) {
            flights.emplace_back(camera.toPixels(game.ballPosition(ball, game.time())), ball.velocity * (1 / speed));
            lowest = flights.back().first.y > lowest.y ? flights.back().first : lowest;
        }

    // The words keep clear of the ball that comes first.
    const double y = promptPlace(places, camera, game.layout()).y;
    const double clearance = radius + 48 * unit;
    drawHint(canvas, places, std::abs(lowest.y - y) < clearance ? lowest.y - clearance : y, look, hint);
    for (const auto& [center, way] : flights) {
        canvas.disc(center, radius, {.edge = accent, .edgeWidth = 1.5 * unit});
        for (const double distance : {8.0, 17.0, 26.0})
            canvas.disc(center + way * (radius + distance * unit), 2 * unit,
                        {.fill = Paint(accent, 1.2 - distance / 36)});
    }
}

void drawBanner(Canvas& canvas, const Camera& camera, const Layout& layout, const Look& look, const Banner& banner) {
    const LookColors& colors = look.colors;
    const HudPlaces places = placesOn(canvas, camera, layout);
    const Box& board = places.board;
    const double unit = std::max(canvas.point(), std::min(places.unit, board.height() / 150));
    const double shown = std::clamp(banner.seconds / 0.25, 0.0, 1.0);
    const Paint veil(colors.surround, 0.3 * shown);
    canvas.wash(board, {veil, veil});

    const int lines = !banner.detail.empty() + !banner.hint.empty();
    const Box band = snapped(boxAround(board.center(), places.span.width(), (72 + 25 * lines) * unit));
    const Paint cloth(colors.surround, 0.8 * shown);
    canvas.wash(band, {cloth, cloth});
    const double rule = std::max(1.0, std::round(unit));
    for (const double y : {band.top - rule, band.bottom})
        canvas.shape({band.left, y, band.right, y + rule}, {.fill = Paint(colors.accent, shown)});

    Vec2 at = {band.center().x, band.top + 36 * unit};
    const auto write = [&](std::string_view text, double size, Color color, double advance) {
        if (text.empty())
            return;
        canvas.text(text, at, {canvas.legible(size * unit), Paint(color, shown), Align::Center, band.width() * 0.92});
        at.y += advance * unit;
    };
    write(banner.title, 32, colors.text, 35);
    write(banner.detail, 16, colors.accent, 25);
    write(banner.hint, 11, colors.faintText, 0);
}

} // namespace brickyard
