#include "editor/ui/wiring/wires.hpp"

#include "core/pack/channels.hpp"
#include "editor/ui/widgets/style.hpp"
#include "runtime/scene/signs.hpp"

namespace brickyard {
namespace {

/// One end of a wire, in pixels.
struct WireEnd {
    Vec2 at;
    Vec2 across; ///< The brick's own x axis.
    Vec2 half;   ///< Of the brick's size.
    bool arrow = false;

    /// Where a wire towards `point` leaves the brick, whose mark so stays in sight. At most `most` from its middle.
    Vec2 edgeTowards(Vec2 point, double most) const {
        const Vec2 way = unit(point - at);
        const Vec2 own = Pose{at, across}.unturned(way);
        const double out = std::min(half.x / std::max(std::abs(own.x), 1e-6), half.y / std::max(std::abs(own.y), 1e-6));
        return at + way * std::min(out + (arrow ? ui::px(3) : 0), most);
    }
};

/// A gentle bow, always to the same hand: so the wires there and back part, and none runs along a row of bricks.
class WireCurve {
public:
    WireCurve(const WireEnd& from, const WireEnd& to) {
        const Vec2 span = to.at - from.at;
        const double distance = length(span);
        m_bow = from.at + span * 0.5 + Vec2{span.y, -span.x} * std::min(0.16, ui::px(40) / distance);
        m_from = from.edgeTowards(m_bow, distance * 0.35);
        m_to = to.edgeTowards(m_bow, distance * 0.35);
    }

    void stroke(ImDrawList& list, ImU32 color, float width, bool dashed) const {
        if (!dashed)
            return list.AddBezierQuadratic(ui::toImVec(m_from), ui::toImVec(m_bow), ui::toImVec(m_to), color, width,
                                           20);
        const int steps = 2 * std::clamp(static_cast<int>(length(m_to - m_from) / ui::px(12)), 0, 40) + 1;
        for (int step = 0; step < steps; step += 2) {
            list.PathLineTo(at(1.0 * step / steps));
            list.PathLineTo(at(std::min(1.0, (step + 1.3) / steps)));
            list.PathStroke(color, 0, width);
        }
    }

    void cap(ImDrawList& list, bool atStart, bool arrow, ImU32 color, float size) const {
        const Vec2 end = atStart ? m_from : m_to;
        if (!arrow)
            return list.AddCircleFilled(ui::toImVec(end), size * 0.7F, color, 12);
        const Vec2 ahead = unit(end - m_bow) * size;
        const Vec2 aside = {-ahead.y, ahead.x};
        list.AddTriangleFilled(ui::toImVec(end + ahead), ui::toImVec(end - ahead + aside),
                               ui::toImVec(end - ahead - aside), color);
    }

private:
    ImVec2 at(double share) const {
        const double rest = 1 - share;
        return ui::toImVec(m_from * (rest * rest) + m_bow * (2 * rest * share) + m_to * (share * share));
    }

    Vec2 m_from;
    Vec2 m_bow;
    Vec2 m_to;
};

void drawWire(const WireEnd& from, const WireEnd& to, Color color, WireWeight weight, bool dashed) {
    if (length(to.at - from.at) < ui::px(6))
        return;
    const float opacity = weight == WireWeight::Faint ? 0.4F : (weight == WireWeight::Plain ? 0.85F : 1);
    const float width = ui::px(weight == WireWeight::Strong ? 5 : 3) / 2;
    const float capSize = ui::px(weight == WireWeight::Strong ? 5 : 4);
    const WireCurve curve(from, to);
    const auto layer = [&, &list = *ImGui::GetWindowDrawList()](ImU32 ink, float grownBy) {
        curve.stroke(list, ink, width + 2 * grownBy, dashed);
        curve.cap(list, true, from.arrow, ink, capSize + 2 * grownBy);
        curve.cap(list, false, to.arrow, ink, capSize + 2 * grownBy);
    };
    // A dark edge keeps it apart from bricks of its own colour.
    layer(ui::packed(ui::colors::window, 0.8F * opacity), ui::px(1));
    layer(ui::packed(color, opacity), 0);
}

} // namespace

void drawWires(const Camera& camera, const WireScene& scene) {
    const auto endOf = [&](const Terminal& terminal, bool arrow) {
        const Figure& figure = scene.stage.partOf(terminal.grid).figure;
        const Pose pose = scene.poseOf(terminal.grid);
        Vec2 half = figure.cellSize() * (terminal.cells.empty() ? 0 : camera.scale / 2);
        if (figure.shape() != PieceShape::Box)
            half.x = half.y = std::min(half.x, half.y);
        return WireEnd{camera.toPixels(pose.toBoard(terminal.place)), pose.across, half, arrow};
    };
    for (const WireWeight weight : {WireWeight::Faint, WireWeight::Plain, WireWeight::Strong}) {
        for (const Wire& wire : scene.diagram.wires) {
            if (scene.weightOf(wire) != weight)
                continue;
            const Terminal& from = scene.diagram.terminals[wire.from];
            const Terminal& to = scene.diagram.terminals[wire.to];
            const bool leads = from.wiring == Wiring::Leads;
            drawWire(endOf(from, to.drives() && !from.drives()), endOf(to, leads || (from.drives() && !to.drives())),
                     channelInfo(wire.channel).color, weight, leads);
        }
    }
}

void drawChannelLamps(Canvas& canvas, const CanvasView& view, const Game& game, std::span<const int> channels) {
    // Beside the board, under the score's line. Where there is no room for words, a lamp is only lit or not.
    const Vec2 board = view.camera.toPixels(Vec2{});
    const bool worded = board.x - view.viewport.left >= ui::px(68);
    const double width = ui::px(worded ? 56 : 24);
    Vec2 corner = {std::max(view.viewport.left + ui::px(2), board.x - width - ui::px(8)),
                   std::max(view.viewport.top + ui::px(8), board.y)};
    for (const int channel : channels) {
        const bool on = game.channelOn(channel);
        const Color color = channelInfo(channel).color;
        const Box box = {corner.x, corner.y, corner.x + width, corner.y + ui::px(24)};
        canvas.shape(box, {.fill = on ? Paint(color) : Paint(ui::colors::popup, 0.9), .corner = box.height() / 2});
        const Color ink = on ? ui::colors::window : ui::colors::faint;
        drawChannelMark(canvas, channel, {box.left + ui::px(12), box.center().y}, ui::px(13), on ? ink : color);
        if (worded)
            canvas.text(on ? "on" : "off", {box.left + ui::px(26), box.center().y}, {ui::px(13), ink});
        corner.y += ui::px(28);
    }
}

} // namespace brickyard
