#include "runtime/scene/painter.hpp"

#include <cmath>

namespace brickyard {
namespace {

/// A dark colour would not glow at all.
Color neonTube(Color color) {
    const int strongest = std::max({color.red, color.green, color.blue});
    return strongest < 150 ? mix(color, white, (150.0 - strongest) / (255 - strongest)) : color;
}

/// Paints it less a lip on the side that `lip` points to, and as thick as that is long.
void paintWithout(Canvas& canvas, const Outline& outline, Vec2 lip, const Shape& shape) {
    const Box& box = outline.box;
    const Vec2 center = box.center() - lip * 0.5;
    // A curve faces many ways, so it shrinks on all sides.
    if (outline.round)
        canvas.disc(center, (box.width() - length(lip)) / 2, shape);
    else if (outline.bend.radius > 0)
        canvas.bent(boxAround(center, box.width(), box.height() - length(lip)),
                    {outline.bend.radius, outline.bend.endGap + length(lip) / 2}, shape);
    else
        canvas.shape(boxAround(center, box.width() - std::abs(lip.x), box.height() - std::abs(lip.y)), shape);
}

void drawHorizon(const Painter& painter, const Box& board) {
    Canvas& canvas = painter.canvas;
    const double horizon = std::round(board.top + board.height() * painter.look.backdrop.lightAt.y);
    const double depth = board.bottom - horizon;
    const double thin = std::max(1.0, std::round(painter.unit * 0.6));
    const Color tint = painter.colors.frame;

    const double squares = std::max(1.0, std::round(board.width() / (32 * painter.unit)));
    const double step = std::max({board.width() / squares, 16 * painter.unit, 4.0});
    for (int i = 1; i * step < board.width() - 1; ++i) {
        const double x = std::round(board.left + i * step);
        canvas.shape({x, board.top, x + thin, horizon}, {.fill = Paint::light(tint, 0.13), .fillBelow = Paint()});
    }
    for (int i = 1; i * step < horizon - board.top; ++i) {
        const double y = std::round(board.top + i * step);
        const double strength = 0.13 * (horizon - y) / (horizon - board.top);
        canvas.shape({board.left, y, board.right, y + thin}, {.fill = Paint::light(tint, strength)});
    }

    // A floor that runs toward the horizon.
    for (int i = 1; i < 8; ++i) {
        const double near = i * i / 56.0;
        const double y = std::round(horizon + depth * near);
        canvas.shape({board.left, y, board.right, y + thin}, {.fill = Paint::light(tint, 0.3)});
    }
    for (int i = -8; i <= 8; ++i) {
        const double far = i * board.width() / 17;
        const double reach = i == 0 ? 1 : std::min(1.0, (board.width() / 2 / std::abs(far) - 1) / 3);
        canvas.line({board.center().x + far, horizon},
                    {board.center().x + far * (1 + 3 * reach), horizon + depth * reach}, thin,
                    {.fill = Paint::light(tint, 0.12), .fillBelow = Paint::light(tint, 0.12 + 0.24 * reach)});
    }
    canvas.shape({board.left, horizon, board.right, horizon + thin},
                 {.fill = Paint::light(painter.colors.accent, 0.4)});
}

Wash boardWash(const Painter& painter, const Box& board) {
    const Backdrop& backdrop = painter.look.backdrop;
    const Vec2 middle = {board.left + board.width() * backdrop.lightAt.x,
                         board.top + board.height() * backdrop.lightAt.y};
    return {painter.colors.board, backdrop.foot, Paint::light(backdrop.light, backdrop.lightStrength),
            boxAround(middle, board.width() * backdrop.lightSize.x, board.height() * backdrop.lightSize.y),
            painter.look.material == Material::Dithered ? painter.ditherCell : 0};
}

} // namespace

Painter::Painter(Canvas& target, const Camera& view, const Look& inLook, double boardSide)
    : canvas(target), camera(view), look(inLook), colors(inLook.colors), unit(view.scale * boardSide / 480),
      ditherCell(std::clamp(std::round(unit * 1.3), 1.0, 6.0)) {}

Shape Painter::dithered(Color color) const {
    return {.fill = color,
            .fillBelow = mix(color, colors.board, 0.55),
            .edge = mix(color, white, 0.55),
            .ditherCell = ditherCell};
}

void Painter::solidIn(const Outline& outline, Color color, double corner) const {
    const double side = outline.side();
    switch (look.material) {
    case Material::Plain: {
        // A dark brick needs a light lip, or it would sink into the board.
        const double lip = std::floor(side * 0.12);
        const Color shade = brightnessOf(color) < 0.16 ? mix(color, white, 0.25) : mix(color, black, 0.3);
        if (lip > 0)
            paintWithout(canvas, outline, {0, outline.pose ? 0 : -lip}, {.fill = shade, .corner = corner});
        paintWithout(canvas, outline, outline.own({0, lip}), {.fill = color, .corner = corner});
        break;
    }
    case Material::Dithered: {
        Shape shape = dithered(brightnessOf(color) < 0.12 ? mix(color, white, 0.12) : color);
        shape.corner = corner > side * 0.3 || corner < 0 ? corner : 0;
        shape.ditherCell = std::clamp(std::floor(side / 5), 1.0, ditherCell);
        outline.paint(canvas, shape);
        break;
    }
    case Material::Glowing: {
        const Color tube = neonTube(color);
        outline.paint(canvas, {.fill = mix(colors.board, tube, 0.17),
                               .fillBelow = mix(colors.board, tube, 0.06),
                               .corner = corner,
                               .edge = tube,
                               .edgeWidth = std::max(1.0, side * 0.075),
                               .glow = std::min(side * 0.55, unit * 10),
                               .glowStrength = 0.45});
        break;
    }
    }
}

Color Painter::inkFor(Color color) const {
    return look.material == Material::Glowing ? mix(neonTube(color), white, 0.55) : inkOn(color);
}

void drawSurround(const Painter& painter, const Box& hole) {
    const Box& all = painter.canvas.bounds();
    const Color surround = painter.colors.surround;
    const Wash wash = {surround, surround,
                       Paint::light(painter.colors.frame, painter.look.material == Material::Glowing ? 0.12 : 0.26),
                       boxAround(all.center(), all.width() * 1.3, all.height() * 1.5),
                       painter.look.material == Material::Dithered ? painter.ditherCell : 0};
    for (const Box& side : sidesAround(hole, all))
        painter.canvas.wash(side, wash);
}

void drawBoard(const Painter& painter, const Layout& layout, Color walls, bool dark) {
    const Box board = snapped(painter.camera.toPixels(layout.board()));
    drawSurround(painter, board);
    painter.canvas.wash(board, dark ? Wash{black, black} : boardWash(painter, board));
    const bool neon = painter.look.material == Material::Glowing;
    if (painter.look.backdrop.horizon && !dark)
        drawHorizon(painter, board);

    const double thickness = std::max(1.0, std::round(painter.unit * (neon ? 1.2 : 2)));
    const Box outer = grown(board, thickness);
    Shape wall = {.fill = walls, .edge = walls, .glow = neon ? painter.unit * 7 : 0, .glowStrength = 0.4};
    painter.canvas.shape({outer.left, outer.top, outer.right, board.top}, wall);
    // The side walls fade toward the open bottom.
    wall.fillBelow = Paint(walls, 0.3);
    painter.canvas.shape({outer.left, board.top, board.left, board.bottom}, wall);
    painter.canvas.shape({board.right, board.top, outer.right, board.bottom}, wall);
}

void drawPowerUp(const Painter& painter, const Box& pixels, PowerUp powerUp) {
    const PowerUpInfo& info = infoOf(powerUp);
    const double height = pixels.height();
    const bool bad = info.favor == Favor::Bad;
    const double corner = bad ? -height * 0.44 : (info.favor == Favor::Good ? height / 2 : 0);
    const Color face = bad ? mix(info.color, black, 0.72) : info.color;
    const bool neon = painter.look.material == Material::Glowing;

    if (painter.look.material == Material::Dithered && !bad && height >= painter.ditherCell * 9) {
        Shape shape = painter.dithered(face);
        shape.corner = corner;
        shape.fillBelow = mix(face, black, 0.2);
        painter.canvas.shape(pixels, shape);
    } else {
        painter.canvas.shape(pixels, {.fill = face,
                                      .corner = corner,
                                      .edge = bad || neon ? Paint(info.color) : Paint(mix(face, black, 0.6)),
                                      .edgeWidth = std::max(1.0, height * (bad ? 0.1 : 0.05)),
                                      .glow = neon ? height * 0.5 : 0,
                                      .glowStrength = 0.25});
    }
    const double size = std::min(height * 0.74, pixels.width() * 1.15 / static_cast<double>(info.badge.size()));
    if (size >= 5.5)
        painter.canvas.text(info.badge, pixels.center(), {size, inkOn(face), Align::Center});
}

} // namespace brickyard
