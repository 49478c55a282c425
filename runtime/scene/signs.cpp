#include "runtime/scene/signs.hpp"

#include "core/base/trig.hpp"
#include "core/pack/channels.hpp"
#include "runtime/look/look.hpp"

namespace brickyard {
namespace {

/// Wedges that meet in the middle, each with its tip `radius` from there. The first points toward `firstTurns`.
void drawPointed(Canvas& canvas, Vec2 center, double radius, int points, double tipTurns, double firstTurns,
                 Paint paint) {
    for (int point = 0; point < points; ++point) {
        const Vec2 way = directionAt(firstTurns + 1.0 * point / points);
        canvas.sector(center + way * radius, way * -1, 0, radius * 1.12, tipTurns, {.fill = paint});
    }
}

} // namespace

void drawKindSign(Canvas& canvas, BrickMark mark, Vec2 center, double size, Color ink) {
    const Shape shape = {.fill = ink};
    const double diagonal = std::sqrt(0.5);
    if (mark == BrickMark::Burst) {
        for (const Vec2 ray : {Vec2{1, 0}, Vec2{0, 1}, Vec2{diagonal, diagonal}, Vec2{diagonal, -diagonal}})
            canvas.line(center - ray * (size * 0.42), center + ray * (size * 0.42), size * 0.13, shape);
        canvas.disc(center, size * 0.24, shape);
    } else if (mark == BrickMark::Plus) {
        canvas.shape(boxAround(center, size * 0.84, size * 0.26), shape);
        canvas.shape(boxAround(center, size * 0.26, size * 0.84), shape);
    } else if (mark == BrickMark::Diamonds) {
        for (const Vec2 side : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}})
            canvas.turned(boxAround(center + side * (size * 0.3), size * 0.32, size * 0.32), {diagonal, diagonal},
                          shape);
    } else {
        canvas.shape(boxAround(center, size, size * 0.62),
                     {.corner = size, .edge = ink, .edgeWidth = std::max(1.0, size * 0.1)});
        canvas.disc(center, size * 0.14, shape);
    }
}

void drawChannelMark(Canvas& canvas, int channel, Vec2 center, double size, Paint paint) {
    const Shape shape = {.fill = paint};
    const auto bar = [&](double width, double height, double turns, double aside = 0) {
        canvas.turned(boxAround(center + Vec2{aside * size, 0}, width * size, height * size), directionAt(0.25 + turns),
                      shape);
    };
    switch (channelInfo(channel).mark) {
    case ChannelMark::Disc: canvas.disc(center, size * 0.42, shape); break;
    case ChannelMark::Triangle:
        drawPointed(canvas, center + Vec2{0, size * 0.06}, size * 0.58, 3, 1.0 / 6, -0.25, paint);
        break;
    case ChannelMark::Square: bar(0.74, 0.74, 0); break;
    case ChannelMark::Diamond: bar(0.72, 0.72, 0.125); break;
    case ChannelMark::Ring:
        canvas.disc(center, size * 0.48, {.edge = paint, .edgeWidth = std::max(1.0, size * 0.2)});
        break;
    case ChannelMark::Cross:
        bar(1, 0.26, 0.125);
        bar(1, 0.26, -0.125);
        break;
    case ChannelMark::Star: drawPointed(canvas, center, size * 0.6, 5, 0.115, -0.25, paint); break;
    case ChannelMark::Bars:
        bar(0.26, 0.8, 0, -0.25);
        bar(0.26, 0.8, 0, 0.25);
        break;
    }
}

void drawChannelChip(Canvas& canvas, int channel, Vec2 center, double size, bool lit) {
    const Color color = channelInfo(channel).color;
    canvas.disc(center, size / 2, {.fill = lit ? color : chipColor});
    drawChannelMark(canvas, channel, center, size * 0.68, lit ? chipColor : color);
}

void drawGoalSign(Canvas& canvas, Vec2 center, double size) {
    const auto at = [&](double x, double y) { return center + Vec2{x, y} * size; };
    canvas.disc(center, size * 0.56, {.fill = white, .edge = chipColor, .edgeWidth = size * 0.06});
    canvas.sector(at(0.38, -0.11), {-1, 0}, 0, size * 0.58, 0.125, {.fill = Color::hex(0xe11d48)});
    canvas.line(at(-0.19, -0.3), at(-0.19, 0.3), std::max(1.0, size * 0.1), {.fill = chipColor});
}

void drawRepeatSign(Canvas& canvas, Vec2 center, double size, Color color) {
    canvas.disc(center, size / 2, {.fill = chipColor});
    for (const double tip : {0.0, 0.28})
        for (const double side : {-0.21, 0.21})
            canvas.line(center + Vec2{side, tip - 0.21} * size, center + Vec2{0, tip} * size,
                        std::max(1.0, size * 0.11), {.fill = mix(color, white, 0.35)});
}

void drawWhirl(Canvas& canvas, Vec2 center, double size, Color color, double seconds) {
    constexpr int arms = 3;
    constexpr int steps = 3;
    constexpr double turnsPerSecond = 0.6;
    // Each arm is a few arcs about points beside the middle, so that it winds inwards as it grows brighter.
    for (int arm = 0; arm < arms; ++arm)
        for (int step = 0; step < steps; ++step) {
            const double start = seconds * turnsPerSecond + 1.0 * arm / arms;
            const Vec2 pivot = center + directionAt(start - 0.1) * (size * 0.1);
            const double half = std::max(0.5, size * (0.022 + 0.012 * step));
            canvas.sector(pivot, directionAt(start + 0.11 * step), size * 0.385 - half, size * 0.385 + half, 0.14,
                          {.fill = mix(color, white, 0.25 * step), .corner = half});
        }
}

} // namespace brickyard
