#include "runtime/scene/brick_face.hpp"

#include "core/pack/channels.hpp"
#include "runtime/scene/signs.hpp"

#include <cmath>

namespace brickyard {
namespace {

constexpr int mostPips = 5;
constexpr int mostGateBars = 64;
constexpr Color wiredSteel = Color::hex(0x465066);

Color hiddenInk(Color color) {
    return mix(color, white, 0.5);
}

void drawDropMark(const Painter& painter, const Box& box, BrickDrop drop, Color ink) {
    if (drop.mode == BrickDrop::Mode::Always) {
        drawPowerUp(painter, box, drop.powerUp);
        return;
    }
    const double radius = box.height() * 0.36;
    const double thin = std::max(1.0, radius * 0.25);
    const Vec2 slash = {radius * 0.55, -radius * 0.55};
    painter.canvas.disc(box.center(), radius, {.edge = Paint(ink, 0.6), .edgeWidth = thin});
    painter.canvas.line(box.center() - slash, box.center() + slash, thin, {.fill = Paint(ink, 0.6)});
}

/// The other marks cover the whole surface.
double signWidth(BrickMark mark) {
    switch (mark) {
    case BrickMark::Burst:
    case BrickMark::Plus:
    case BrickMark::Diamonds:
    case BrickMark::Eye:
    case BrickMark::Bars: return 1.1;
    case BrickMark::Lever:
    case BrickMark::Key: return 2.1;
    case BrickMark::None:
    case BrickMark::Rivets:
    case BrickMark::Mortar:
    case BrickMark::Zigzag:
    case BrickMark::Whirl: break;
    }
    return 0;
}

/// Draws in the outline's frame. Patterns turn and bend with the brick, while signs and figures stay upright.
class BrickArtist {
public:
    BrickArtist(const Painter& painter, const Outline& outline, const BrickFace& face)
        : m_painter(painter), m_canvas(painter.canvas), m_outline(outline), m_face(face), m_side(outline.side()),
          m_room(outline.round ? grown(outline.box, -m_side * 0.13) : outline.box) {
        m_room.left += outline.bend.endGap;
        m_room.right -= outline.bend.endGap;
    }

    void draw(DesignerMarks marks) {
        if (m_face.mark() == BrickMark::Whirl)
            return drawPortal();
        if (m_face.openGate())
            return drawOpenGate();
        const Color color = bodyColor();
        drawBody(color);
        if (m_face.blank() && (!marks.drops || m_face.drop.mode == BrickDrop::Mode::ByChance))
            return;
        m_ink = m_face.invisible() ? hiddenInk(color) : m_painter.inkFor(color);
        if (m_side >= 7) {
            drawPattern();
            drawRim();
        }
        drawRow(marks);
    }

private:
    bool madeOf(Material material) const { return m_painter.look.material == material; }
    double corner() const { return madeOf(Material::Dithered) ? 0 : brickCorner(m_outline); }
    int channel() const { return m_face.design->channel; }
    Color channelColor() const { return channelInfo(channel()).color; }

    void stroke(Vec2 from, Vec2 to, double width, Paint paint) const {
        m_canvas.line(m_outline.curved(from), m_outline.curved(to), width, {.fill = paint});
    }

    /// Calls `draw(center)` in a frame at that point, whose x axis is `across` on a piece.
    template <typename Draw>
    void at(Vec2 point, Vec2 across, Draw draw) const {
        if (m_outline.pose)
            m_canvas.placed({m_outline.curved(point), across}, [&] { draw(Vec2{}); });
        else
            draw(point);
    }
    template <typename Draw>
    void upright(Vec2 point, Draw draw) const {
        at(point, m_outline.own({1, 0}), draw);
    }

    void drawPortal() const {
        const Color color = m_face.color;
        m_outline.paint(m_canvas, {.fill = mix(black, color, 0.2),
                                   .corner = madeOf(Material::Dithered) ? -m_side * 0.25 : m_side / 2,
                                   .edge = Paint(color, 0.7),
                                   .edgeWidth = std::max(1.0, m_side * 0.03),
                                   .glow = std::min(m_side * 0.5, m_painter.unit * 10),
                                   .glowStrength = 0.6});
        upright(m_room.center(), [&](Vec2 center) {
            if (m_side >= 10)
                drawWhirl(m_canvas, center, m_side * 0.94, color, m_painter.seconds);
            drawChannelMark(m_canvas, channel(), center, m_side * 0.36, channelColor());
        });
    }

    void drawOpenGate() const {
        m_outline.paint(m_canvas, {.fill = Paint(m_face.color, 0.06),
                                   .corner = corner() * 0.4,
                                   .edge = Paint(m_face.color, 0.42),
                                   .edgeWidth = std::max(1.0, m_side * 0.04)});
        upright(m_room.center(), [&](Vec2 center) {
            drawChannelMark(m_canvas, channel(), center, m_side * 0.42,
                            mix(m_painter.colors.board, channelColor(), 0.55));
        });
    }

    Color bodyColor() const {
        if (m_face.mark() == BrickMark::Bars)
            return mix(wiredSteel, m_face.color, madeOf(Material::Glowing) ? 0.6 : 0.08);
        if (m_face.mark() == BrickMark::Lever && !m_face.on)
            return mix(wiredSteel, m_face.color, madeOf(Material::Glowing) ? 0.35 : 0.05);
        return m_face.shade();
    }

    void drawBody(Color color) const {
        const double rounded = brickCorner(m_outline);
        if (m_face.invisible())
            m_outline.paint(m_canvas, {.fill = Paint(color, isSolid(m_face.kind) ? 0.22 : 0.1),
                                       .corner = rounded,
                                       .edge = Paint(hiddenInk(color), 0.55),
                                       .edgeWidth = std::max(1.0, m_side * 0.04)});
        else
            m_painter.solidIn(m_outline, color, isBreakable(m_face.kind) ? rounded : rounded * 0.4);
    }

    void drawPattern() const {
        const double thin = std::max(1.0, m_side * 0.06);
        // Strokes are straight, so on a ring they keep to a short stretch.
        const auto within = [&](double x, double y) {
            const double width =
                m_outline.bend.radius > 0 ? std::min(m_room.width(), 2.5 * m_room.height()) : m_room.width();
            return m_room.center() + Vec2{width * (x - 0.5), m_room.height() * (y - 0.5)};
        };
        const auto scratch = [&](double x1, double y1, double x2, double y2, double opacity) {
            stroke(within(x1, y1), within(x2, y2), thin, {m_ink, opacity});
        };
        if (m_face.mark() == BrickMark::Rivets) {
            const double inset = m_side * (m_outline.round ? 0.16 : 0.26);
            for (const double x : {m_room.left + inset, m_room.right - inset})
                for (const double y : {m_room.top + inset, m_room.bottom - inset * (m_outline.pose ? 1 : 1.15)})
                    m_canvas.disc(m_outline.curved({x, y}), std::max(0.8, m_side * 0.07), {.fill = Paint(m_ink, 0.6)});
            if (m_room.width() > m_side * 1.5)
                for (const double x : {0.42, 0.54})
                    stroke(within(x + 0.06, 0.25), within(x - 0.02, 0.68), thin * 1.4, {white, 0.45});
        } else if (m_face.mark() == BrickMark::Mortar) {
            const Box joint =
                boxOf(within(0.06, 0.47) - Vec2{thin, thin} * 0.5, within(0.94, 0.47) + Vec2{thin, thin} * 0.5);
            m_canvas.bent(joint, {m_outline.bend.radius}, {.fill = Paint(m_ink, 0.4), .corner = thin});
            scratch(0.5, 0.1, 0.5, 0.42, 0.4);
            scratch(0.26, 0.53, 0.26, 0.82, 0.4);
            scratch(0.74, 0.53, 0.74, 0.82, 0.4);
        } else if (m_face.mark() == BrickMark::Zigzag) {
            for (int i = 0; i < 5; ++i)
                scratch(0.15 + 0.14 * i, i % 2 ? 0.28 : 0.66, 0.29 + 0.14 * i, i % 2 ? 0.66 : 0.28, 0.7);
        } else if (m_face.mark() == BrickMark::Bars) {
            drawGateBars();
        } else if (m_face.damaged()) {
            scratch(0.2, 0.06, 0.13, 0.4, 0.55);
            scratch(0.13, 0.4, 0.21, 0.62, 0.55);
            if (m_face.hp * 2 <= m_face.fullHp) {
                scratch(0.78, 0.86, 0.87, 0.55, 0.55);
                scratch(0.87, 0.55, 0.8, 0.3, 0.55);
            }
        }
    }

    /// They cross the shorter side.
    void drawGateBars() const {
        const Box& box = m_outline.round ? m_outline.box : m_room;
        const bool tall = m_outline.bend.radius == 0 && box.height() > 1.2 * box.width();
        const Vec2 along = tall ? Vec2{0, box.height()} : Vec2{box.width(), 0};
        const Vec2 across = tall ? Vec2{1, 0} : Vec2{0, 1};
        const double width = std::max(1.0, m_side * (m_outline.round ? 0.08 : 0.11));
        const double reach = (tall ? box.width() : box.height()) / 2 - width * 1.2;
        const double pitch = std::max(3.0, width * 2.45);
        const int bars = static_cast<int>(std::clamp(length(along) / pitch, 2.0, 1.0 * mostGateBars));
        for (int bar = 0; bar < bars; ++bar) {
            const Vec2 off = along * ((bar + 0.75) / (bars + 0.5) - 0.5);
            const double half = m_outline.round ? std::sqrt(std::max(0.0, reach * reach - dot(off, off))) : reach;
            stroke(box.center() + off - across * half, box.center() + off + across * half, width, m_face.color);
        }
    }

    void drawRim() const {
        // Armour is a bright rim, and in neon a lit face too. It fades with the hit points.
        const double width = std::max(1.0, std::round(m_side * 0.07));
        if (isBreakable(m_face.kind) && m_face.hp > 1 && !m_face.invisible()) {
            const double strength = std::min(0.75, 0.12 + 0.16 * m_face.hp);
            m_outline.paint(m_canvas,
                            {.fill = Paint::light(m_face.shade(), madeOf(Material::Glowing) ? strength * 0.45 : 0),
                             .corner = corner(),
                             .edge = Paint(white, strength),
                             .edgeWidth = width});
        }
        const bool litSwitch = m_face.on && m_face.mark() == BrickMark::Lever;
        if (m_face.mark() == BrickMark::Lever && !litSwitch)
            m_outline.paint(m_canvas, {.corner = corner() * 0.4, .edge = Paint(m_face.color, 0.8), .edgeWidth = width});
        if (litSwitch || m_face.goal()) {
            const Color shine = litSwitch ? channelColor() : white;
            m_outline.paint(m_canvas, {.fill = Paint::light(shine, litSwitch && madeOf(Material::Glowing) ? 0.45 : 0),
                                       .corner = corner() * (litSwitch ? 0.4 : 1),
                                       .edge = shine,
                                       .edgeWidth = width,
                                       .glow = std::min(m_side * 0.4, m_painter.unit * 8),
                                       .glowStrength = 0.45});
        }
    }

    void drawSign(Vec2 middle, double size) const {
        const auto point = [&](double x, double y) { return middle + Vec2{x, y} * size; };
        const auto chipAt = [&](double x, bool lit) {
            upright(point(x, 0), [&](Vec2 center) { drawChannelChip(m_canvas, channel(), center, size * 1.05, lit); });
        };
        if (m_face.mark() == BrickMark::Lever) {
            stroke(point(-0.48, 0), point(0.48, 0), size * 1.16, chipColor);
            stroke(point(-0.48, 0), point(0.48, 0), size * 0.2, m_face.on ? channelColor() : wiredSteel);
            chipAt(m_face.on ? 0.48 : -0.48, m_face.on);
        } else if (m_face.mark() == BrickMark::Key) {
            stroke(point(-0.3, -0.04), point(0.9, -0.04), size * 0.22, m_ink);
            for (const double x : {0.52, 0.88})
                stroke(point(x, 0), point(x, 0.32), size * 0.19, m_ink);
            m_canvas.disc(m_outline.curved(point(-0.48, 0)), size * 0.59, {.fill = m_ink});
            chipAt(-0.48, false);
        } else if (m_face.mark() == BrickMark::Bars) {
            chipAt(0, false);
        } else {
            upright(middle, [&](Vec2 center) { drawKindSign(m_canvas, m_face.mark(), center, size * 0.9, m_ink); });
        }
    }

    /// With no room for a badge, the drop's colour marks a corner.
    void drawDropDot() const {
        const double radius = std::max(1.8, m_side * 0.22);
        m_canvas.disc(m_outline.curved({m_room.right - radius, m_room.top + radius}), radius,
                      {.fill = infoOf(m_face.drop.powerUp).color, .edge = black, .edgeWidth = 0.8});
    }

    /// The signs, the hit points and the drop stand in a row, and shrink together to fit.
    void drawRow(DesignerMarks marks) const {
        const BrickFace& face = m_face;
        const bool tough = isBreakable(face.kind) && (face.hp > 1 || face.damaged());
        const bool figure = tough && (marks.hitPoints || face.hp > mostPips);
        const bool drops = marks.drops && face.drop.mode != BrickDrop::Mode::ByChance;
        const bool fixedDrop = drops && face.drop.mode == BrickDrop::Mode::Always;
        const double goalWidth = face.goal() ? 1.2 : 0;
        const double kindWidth = signWidth(face.mark());
        const double hpWidth = figure ? (face.hp > 9 ? 1.45 : 0.85) : (tough ? 0.48 * face.hp : 0);
        const double repeatWidth = face.repeats() ? 1.1 : 0;
        double dropWidth = fixedDrop ? (infoOf(face.drop.powerUp).badge.size() > 1 ? 1.9 : 1.45) : (drops ? 1 : 0);
        const auto rowWidth = [&] { return goalWidth + kindWidth + hpWidth + repeatWidth + dropWidth; };
        if (rowWidth() == 0)
            return;

        const double room = m_outline.round ? m_side * 0.84 : m_room.width() * 0.88;
        const auto fittingSize = [&] { return std::min(m_room.height() * 0.68, room / (rowWidth() + 0.01)); };
        if (drops && fittingSize() < 7) {
            dropWidth = 0;
            if (fixedDrop)
                drawDropDot();
        }
        const double size = fittingSize();
        // Wiring's signs are large, and stand within a rim that takes in the lip.
        const double lip = madeOf(Material::Plain) && !face.wired() ? std::floor(m_room.height() * 0.12) : 0;
        Vec2 next = m_room.center() - m_outline.own({0, lip / 2}) - Vec2{size * rowWidth() / 2, 0};
        const auto take = [&](double width) { return Vec2{(next.x += size * width) - size * width / 2, next.y}; };

        if (goalWidth > 0)
            upright(take(goalWidth), [&](Vec2 center) { drawGoalSign(m_canvas, center, size); });
        if (kindWidth > 0)
            drawSign(take(kindWidth), size);
        if (figure && size >= 5.5) {
            upright(take(hpWidth), [&](Vec2 center) {
                m_canvas.text(std::to_string(face.hp), center, {size * 1.12, m_ink, Align::Center});
            });
        } else if (tough) {
            const int pips = std::min(face.hp, mostPips);
            const double side = std::max(1.5, size * 0.3);
            for (int pip = 0; pip < pips; ++pip)
                m_canvas.shape(boxAround(m_outline.curved(take(hpWidth / pips)), side, side),
                               {.fill = Paint(m_ink, 0.85), .corner = madeOf(Material::Dithered) ? 0 : side});
        }
        if (repeatWidth > 0)
            upright(take(repeatWidth), [&](Vec2 center) {
                drawRepeatSign(m_canvas, center, size, infoOf(face.design->drop.powerUp).color);
            });
        // A badge is too wide to stay upright, so it lies along the brick, whichever way reads better.
        if (dropWidth > 0)
            at(take(dropWidth), {m_outline.own({1, 0}).x < 0 ? -1.0 : 1.0, 0}, [&](Vec2 center) {
                drawDropMark(m_painter, boxAround(center, size * dropWidth, size * 1.08), face.drop, m_ink);
            });
    }

    const Painter& m_painter;
    Canvas& m_canvas;
    const Outline& m_outline;
    const BrickFace& m_face;
    double m_side;
    Box m_room; ///< For marks.
    Color m_ink;
};

} // namespace

[[gnu::noinline]] void drawBrick(const Painter& painter, const Outline& outline, const BrickFace& face,
                                 DesignerMarks marks) {
    outline.inFrame(painter.canvas, [&] { BrickArtist(painter, outline, face).draw(marks); });
}

} // namespace brickyard
