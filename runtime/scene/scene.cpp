#include "runtime/scene/scene.hpp"

#include "core/sim/lasers.hpp"
#include "runtime/scene/bricks.hpp"
#include "runtime/scene/effects.hpp"

#include <cmath>

namespace brickyard {
namespace {

constexpr Color iceColor = Color::hex(0xa5e4ff);
constexpr double trailSeconds = 0.11;

Color tintOf(PowerUp powerUp) {
    return infoOf(powerUp).color;
}

/// The colour of the first of these that runs, or else `otherwise`.
Color firstTint(const Game& game, std::initializer_list<PowerUp> candidates, Color otherwise) {
    for (const PowerUp powerUp : candidates)
        if (game.running(powerUp))
            return tintOf(powerUp);
    return otherwise;
}

Box paddlePixels(const Painter& painter, const Layout& layout, double x, double width) {
    return painter.camera.toPixels(
        Box{x - width / 2, layout.paddleTop, x + width / 2, layout.paddleTop + layout.paddleHeight});
}

void drawPaddleBody(const Painter& painter, const Box& box, Color color) {
    painter.solid(box, color, box.height() / 2);
    const Box core = grown(box, -box.height() * 0.36);
    if (painter.look.material == Material::Glowing)
        painter.canvas.shape(core, {.fill = mix(color, white, 0.6), .corner = core.height()});
}

void drawPaddle(const Painter& painter, const Game& game, const Effects& effects, double time) {
    Canvas& canvas = painter.canvas;
    const Box box = paddlePixels(painter, game.layout(), game.paddle().at(time), game.paddle().width);
    const double height = box.height();
    if (game.running(PowerUp::Laser)) {
        const double reach = gunSpread(game.rules(), game.layout(), game.paddle().width) * painter.camera.scale;
        for (const double side : {-reach, reach})
            canvas.shape(boxAround({box.center().x + side, box.top}, height * 0.45, height * 1.1),
                         {.fill = tintOf(PowerUp::Laser), .corner = height * 0.15});
    }
    if (!game.paddleSolid()) {
        canvas.shape(box, {.corner = height, .edge = Paint(painter.colors.paddle, 0.25), .edgeWidth = painter.unit});
        return;
    }

    if (game.running(PowerUp::GoodMagnet) || game.running(PowerUp::BadMagnet)) {
        const Color tint = firstTint(game, {PowerUp::GoodMagnet}, tintOf(PowerUp::BadMagnet));
        const double beat = effects.reducedMotion() ? 0.5 : std::fmod(effects.clock(), 1.0);
        const Box field = grown(box, height * 1.2 * (1 - beat));
        canvas.shape(field,
                     {.corner = field.height(), .edge = Paint(tint, 0.25 + 0.75 * beat), .edgeWidth = painter.unit});
    }
    const bool frozen = game.running(PowerUp::Freeze);
    const Color color = frozen ? iceColor : firstTint(game, {PowerUp::Narrow, PowerUp::Wide}, painter.colors.paddle);
    drawPaddleBody(painter, box, mix(color, white, effects.paddleFlash() * 0.7));

    if (game.running(PowerUp::Sticky)) {
        const Shape glue = {.fill = tintOf(PowerUp::Sticky)};
        canvas.line({box.left + height / 2, box.top}, {box.right - height / 2, box.top}, height * 0.35, glue);
        for (const double share : {0.25, 0.45, 0.72}) {
            const double x = box.left + box.width() * share;
            canvas.line({x, box.top}, {x, box.top + height * (0.75 - share * 0.6)}, height * 0.3, glue);
        }
    }
    if (frozen)
        canvas.shape(grown(box, height * 0.35), {.fill = Paint(iceColor, 0.3),
                                                 .corner = -height * 0.4,
                                                 .edge = Paint(white, 0.8),
                                                 .edgeWidth = painter.unit});
}

void drawBallBody(const Painter& painter, Vec2 center, double radius, Color color) {
    Shape shape = {.fill = color};
    if (painter.look.material == Material::Dithered) {
        shape = painter.dithered(color);
        shape.ditherCell = std::clamp(std::floor(radius / 3.5), 1.0, painter.ditherCell);
    } else if (painter.look.material == Material::Glowing) {
        shape = {.fill = color, .edge = color, .glow = radius * 3.5, .glowStrength = 0.55};
    }
    painter.canvas.disc(center, radius, shape);
}

/// Follows the ball's path backwards through its last turns, fading as it goes.
void drawTrail(const Painter& painter, Vec2 head, const std::vector<Vec2>& turns, double length, double radius,
               Color color) {
    double covered = 0;
    for (auto turn = turns.rbegin(); turn != turns.rend() && covered < length; ++turn) {
        const Vec2 span = painter.camera.toPixels(*turn) - head;
        const double whole = std::sqrt(dot(span, span));
        if (whole < 0.5)
            continue;
        const double part = std::min(whole, length - covered);
        const auto along = [&](double distance) { return head + span * (distance / whole); };
        if (painter.look.material == Material::Dithered) {
            const int puffs = static_cast<int>(std::lround(part / length * 7));
            for (int puff = 1; puff <= puffs; ++puff) {
                const double distance = part * puff / puffs;
                Shape shape = painter.dithered(mix(color, painter.colors.board, 0.35));
                shape.dissolved = 0.35 + 0.6 * (covered + distance) / length;
                painter.canvas.disc(along(distance), radius * (1.2 - 0.7 * shape.dissolved), shape);
            }
        } else {
            const auto fadedAt = [&](double distance) { return Paint::light(color, 0.36 * (1 - distance / length)); };
            painter.canvas.line(head, along(part), radius * 1.5,
                                {.fill = fadedAt(covered), .fillBelow = fadedAt(covered + part)});
        }
        covered += part;
        head = along(part);
    }
}

void drawBall(const Painter& painter, const Game& game, const Effects& effects, const Ball& ball, double time) {
    const Vec2 center = painter.camera.toPixels(game.ballPosition(ball, time));
    const double radius = std::max(1.5, game.layout().ballRadius * painter.camera.scale);
    const Color color =
        firstTint(game, {PowerUp::Piercing, PowerUp::ExplosiveBall, PowerUp::WeakBall}, painter.colors.ball);
    const Effects::BallTrace* trace = effects.traceOf(ball.id);
    if (trace && !ball.held && !game.over() && !effects.reducedMotion())
        drawTrail(painter, center, trace->turns,
                  std::min(game.ballSpeed() * trailSeconds * painter.camera.scale, 90 * painter.unit), radius,
                  firstTint(game, {PowerUp::Fast, PowerUp::Slow}, color));

    const Color flashed = mix(color, white, trace ? trace->flash : 0);
    if (ball.slipping.any())
        painter.canvas.disc(center, radius,
                            {.fill = Paint(white, 0.3),
                             .edge = Paint(white, 0.75),
                             .edgeWidth = std::max(1.0, radius * 0.14),
                             .glow = radius * 1.5,
                             .glowStrength = 0.3});
    else if (game.running(PowerUp::WeakBall))
        painter.canvas.disc(center, radius, {.edge = flashed, .edgeWidth = radius * 0.4});
    else
        drawBallBody(painter, center, radius, flashed);

    if (game.running(PowerUp::Piercing))
        painter.canvas.disc(center, radius * 1.6, {.edge = color, .edgeWidth = radius * 0.2});
    const auto orbit = [&](int count, double turnsPerSecond, double reach, double width, Color tint) {
        for (int i = 0; i < count; ++i) {
            const double angle = 6.283 * (1.0 * i / count + (effects.reducedMotion() ? 0 : time * turnsPerSecond));
            const Vec2 ray = Vec2{std::sin(angle), std::cos(angle)} * radius;
            painter.canvas.line(center + ray * reach, center + ray * 1.7, radius * width, {.fill = tint});
        }
    };
    if (game.running(PowerUp::ExplosiveBall))
        orbit(8, 0.5, 1.25, 0.36, color);
    if (game.running(PowerUp::Chaos))
        orbit(3, -2, 1.7, 0.75, tintOf(PowerUp::Chaos));
}

void drawFloor(const Painter& painter, const Game& game, double time) {
    for (const RunningEffect& effect : game.effects()) {
        if (effect.powerUp != PowerUp::Floor)
            continue;
        // It fades over its last two seconds, as a warning.
        const Paint paint(tintOf(PowerUp::Floor), 0.25 + 0.375 * std::min(2.0, effect.until - time));
        const Layout& layout = game.layout();
        Box floor = painter.camera.toPixels(Box{0, layout.floorY, layout.width, layout.floorY});
        floor.bottom += 2 * painter.unit;
        painter.canvas.shape(floor, {.fill = paint, .edge = paint, .glow = 7 * painter.unit, .glowStrength = 0.35});
    }
}

} // namespace

void drawLevel(Canvas& canvas, const Camera& camera, LevelBricks level, const Rules& rules, const SceneOptions& options,
               double clock) {
    const Layout layout = layOut(rules, level.grid.columns(), level.grid.rows());
    Painter painter(canvas, camera, options.look, layout);
    painter.seconds = clock;
    drawBoard(painter, layout, painter.colors.frame, false);
    drawBricks(painter, layout, rules.gridGap, level, options.marks, clock);
    const double middle = layout.width / 2;
    drawPaddleBody(painter, paddlePixels(painter, layout, middle, std::min(rules.paddleWidth, layout.width)),
                   painter.colors.paddle);
    drawBallBody(painter, camera.toPixels(Vec2{middle, layout.paddleTop - layout.ballRadius}),
                 layout.ballRadius * camera.scale, painter.colors.ball);
}

void drawGame(Canvas& canvas, const Camera& camera, const Game& game, const Effects& effects, double lead,
              const SceneOptions& options) {
    const Layout& layout = game.layout();
    const bool dark = game.running(PowerUp::Darkness);
    Painter painter(canvas, camera, options.look, layout);
    drawBoard(painter, layout, firstTint(game, {PowerUp::GoldShower}, painter.colors.frame), dark);

    painter.camera.origin = camera.toPixels(effects.shake());
    const double time = game.over() ? game.time() : game.time() + lead;
    painter.seconds = effects.reducedMotion() ? 0 : time;
    if (!dark)
        drawBricks(painter, game, options.marks, time);
    drawFloor(painter, game, time);

    const Paint laser = tintOf(PowerUp::Laser);
    for (const Shot& shot : game.shots()) {
        const Vec2 tip = painter.camera.toPixels(shot.at(time));
        const double flown = painter.camera.toPixels(shot.origin).y - tip.y;
        canvas.line(tip, tip + Vec2{0, std::min(flown, 9 * painter.unit)}, 2 * painter.unit,
                    {.fill = white, .fillBelow = laser, .edge = laser, .glow = 4 * painter.unit});
    }
    for (const FallingDrop& drop : game.drops()) {
        const Box box = boxAround(drop.at(time), game.rules().dropWidth, game.rules().dropHeight);
        if (box.center().y < layout.height)
            drawPowerUp(painter, painter.camera.toPixels(box), drop.powerUp);
    }
    drawPaddle(painter, game, effects, time);
    drawSparks(painter, game, effects, time);
    for (const Ball& ball : game.balls())
        drawBall(painter, game, effects, ball, time);
}

} // namespace brickyard
