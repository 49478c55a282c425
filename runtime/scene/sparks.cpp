#include "runtime/scene/effects.hpp"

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

void drawGoneBrick(const Painter& painter, const Box& box, const Spark& spark, bool still) {
    const double progress = spark.progress();
    const double side = std::min(box.width(), box.height());
    const double swell = still ? 0 : easedOut(progress) * side;
    if (painter.look.material == Material::Dithered) {
        Shape shape = painter.dithered(mix(spark.color, white, std::max(0.0, 0.8 - progress * 4)));
        shape.dissolved = progress;
        painter.canvas.shape(box, shape);
    } else if (painter.look.material == Material::Glowing) {
        painter.canvas.shape(grown(box, swell * 0.3), {.fill = Paint::light(white, 0.7 - progress * 2),
                                                       .corner = brickCorner(box),
                                                       .edge = Paint::light(spark.color, 1 - progress),
                                                       .edgeWidth = 1,
                                                       .glow = side});
    } else {
        painter.canvas.shape(grown(box, -swell * 0.4), {.fill = Paint(mix(white, spark.color, progress), 1 - progress),
                                                        .corner = brickCorner(box)});
    }
}

void drawFigure(const Painter& painter, const Layout& layout, const Spark& spark) {
    const double size = painter.canvas.legible(spark.size * painter.camera.scale);
    const double half = painter.canvas.textWidth(spark.text, size) / 2 + painter.unit * 3;
    const Box board = painter.camera.toPixels(Box{0, 0, layout.width, layout.height});
    Vec2 at = painter.camera.toPixels(spark.position + spark.velocity * easedOut(spark.progress()));
    at.x = std::min(std::max(at.x, board.left + half), board.right - half);
    at.y = std::max(at.y, board.top + size);
    const double opacity = std::min(1.0, (1 - spark.progress()) * 2.5);
    const double shadow = std::max(1.0, size / 14);
    painter.canvas.text(spark.text, at + Vec2{shadow, shadow}, {size, Paint(black, opacity * 0.8), Align::Center});
    painter.canvas.text(spark.text, at, {size, Paint(spark.color, opacity), Align::Center});
}

} // namespace

void drawSparks(const Painter& painter, const Stage& stage, const Effects& effects) {
    for (const Spark& spark : effects.sparks()) {
        const auto brickBox = [&] { return brickPixels(painter, stage.layout, stage.rules.gridGap, spark.cell); };
        const double left = 1 - spark.progress();
        switch (spark.kind) {
        case Spark::Kind::Particle: drawParticle(painter, spark); break;
        case Spark::Kind::BrickHit:
            painter.canvas.shape(brickBox(),
                                 {.fill = Paint(spark.color, 0.75 * left), .corner = brickCorner(brickBox())});
            break;
        case Spark::Kind::BrickGone: drawGoneBrick(painter, brickBox(), spark, effects.reducedMotion()); break;
        case Spark::Kind::Ring: {
            const double radius = spark.size * painter.camera.scale * (0.3 + 0.7 * easedOut(spark.progress()));
            painter.canvas.disc(painter.camera.toPixels(spark.position), radius,
                                {.fill = Paint::light(spark.color, 0.25 * left * left),
                                 .edge = Paint::light(spark.color, left),
                                 .edgeWidth = std::max(1.0, radius * 0.14 * left)});
            break;
        }
        case Spark::Kind::Figure: break;
        }
    }
    for (const Spark& spark : effects.sparks())
        if (spark.kind == Spark::Kind::Figure)
            drawFigure(painter, stage.layout, spark);
}

} // namespace brickyard
