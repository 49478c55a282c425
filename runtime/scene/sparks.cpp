#include "runtime/scene/effects.hpp"

#include "runtime/scene/brick_face.hpp"
#include "runtime/scene/bricks.hpp"

#include <cmath>

namespace brickyard {
namespace {

double easedOut(double progress) {
    return 1 - (1 - progress) * (1 - progress);
}

void drawParticle(const Painter& painter, const Spark& spark) {
    const double gravity = 520 * painter.unit;
    const Vec2 at = painter.camera.toPixels(spark.position + spark.velocity * spark.age) +
                    Vec2{0, gravity * spark.age * spark.age / 2};
    const double left = 1 - spark.progress();
    const double size = spark.size * painter.camera.scale * (0.4 + 0.6 * left);
    if (painter.look.material == Material::Dithered) {
        Shape shape = painter.dithered(spark.color);
        shape.dissolved = spark.progress() * spark.progress();
        const double side = std::max(size, painter.ditherCell);
        painter.canvas.shape(boxAround(at, side, side), shape);
        return;
    }
    const double angle = spark.velocity.x * (0.3 + spark.age * 0.12);
    const Paint paint(spark.color, std::min(1.0, left * 2));
    const bool neon = painter.look.material == Material::Glowing;
    painter.canvas.turned(boxAround(at, size * (neon ? 0.6 : 1), size * 1.3), {std::sin(angle), std::cos(angle)},
                          {.fill = paint, .corner = size * 0.2, .edge = paint, .glow = neon ? size * 2 : 0});
}

void drawGoneBrick(const Painter& painter, const Outline& brick, const Spark& spark, bool still) {
    const double progress = spark.progress();
    const double side = brick.side();
    const double swell = still ? 0 : easedOut(progress) * side;
    if (painter.look.material == Material::Dithered) {
        Shape shape = painter.dithered(mix(spark.color, white, std::max(0.0, 0.8 - progress * 4)));
        shape.dissolved = progress;
        brick.draw(painter.canvas, shape);
    } else if (painter.look.material == Material::Glowing) {
        brick.draw(painter.canvas,
                   {.fill = Paint::light(white, 0.7 - progress * 2),
                    .corner = brickCorner(brick),
                    .edge = Paint::light(spark.color, 1 - progress),
                    .edgeWidth = 1,
                    .glow = side},
                   swell * 0.3);
    } else {
        brick.draw(painter.canvas,
                   {.fill = Paint(mix(white, spark.color, progress), 1 - progress), .corner = brickCorner(brick)},
                   -swell * 0.4);
    }
}

void drawFigure(const Painter& painter, const Layout& layout, const Spark& spark) {
    const double size = painter.canvas.legible(spark.size * painter.camera.scale);
    const double half = painter.canvas.textWidth(spark.text, size) / 2 + painter.unit * 3;
    const Box board = painter.camera.toPixels(layout.board());
    Vec2 at = painter.camera.toPixels(spark.position + spark.velocity * easedOut(spark.progress()));
    at.x = std::min(std::max(at.x, board.left + half), board.right - half);
    at.y = std::max(at.y, board.top + size);
    const double opacity = std::min(1.0, (1 - spark.progress()) * 2.5);
    const double shadow = std::max(1.0, size / 14);
    painter.canvas.text(spark.text, at + Vec2{shadow, shadow}, {size, Paint(black, opacity * 0.8), Align::Center});
    painter.canvas.text(spark.text, at, {size, Paint(spark.color, opacity), Align::Center});
}

void drawBrickSpark(const Painter& painter, const Outline& brick, const Spark& spark, bool still) {
    if (spark.kind == Spark::Kind::BrickGone)
        drawGoneBrick(painter, brick, spark, still);
    else
        brick.draw(painter.canvas,
                   {.fill = Paint(spark.color, 0.75 * (1 - spark.progress())), .corner = brickCorner(brick)});
}

void drawRing(const Painter& painter, const Spark& spark) {
    const double left = 1 - spark.progress();
    const double spread = easedOut(spark.progress());
    const double radius =
        spark.size * painter.camera.scale * (spark.kind == Spark::Kind::Ring ? 0.3 + 0.7 * spread : 1 - 0.9 * spread);
    painter.canvas.disc(painter.camera.toPixels(spark.position), radius,
                        {.fill = Paint::light(spark.color, 0.25 * left * left),
                         .edge = Paint::light(spark.color, left),
                         .edgeWidth = std::max(1.0, radius * 0.14 * left)});
}

} // namespace

void drawSparks(const Painter& painter, const Game& game, const Effects& effects, double time) {
    const auto drawBrickSparks = [&](bool ofPieces) {
        for (const Spark& spark : effects.sparks()) {
            const bool ofBrick = spark.kind == Spark::Kind::BrickHit || spark.kind == Spark::Kind::BrickGone;
            if (ofBrick && (spark.cell.grid > 0) == ofPieces && hasCell(game, spark.cell))
                drawBrickSpark(painter, brickOutline(painter, game, spark.cell, time), spark, effects.reducedMotion());
        }
    };
    drawBrickSparks(false);
    if (!game.stage().pieces.empty())
        painter.canvas.clipped(painter.camera.toPixels(game.layout().board()), [&] { drawBrickSparks(true); });
    for (const Spark& spark : effects.sparks()) {
        if (spark.kind == Spark::Kind::Particle)
            drawParticle(painter, spark);
        else if (spark.kind == Spark::Kind::Ring || spark.kind == Spark::Kind::ClosingRing)
            drawRing(painter, spark);
    }
    for (const Spark& spark : effects.sparks())
        if (spark.kind == Spark::Kind::Figure)
            drawFigure(painter, game.layout(), spark);
}

} // namespace brickyard
