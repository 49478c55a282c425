#include "editor/ui/features.hpp"

#include "core/base/trig.hpp"
#include "core/pack/channels.hpp"
#include "editor/document/pieces/track_lines.hpp"
#include "editor/ui/widgets/style.hpp"

namespace brickyard {
namespace {

/// Beyond this many pieces their tracks would hide the level, and only that of the piece in hand shows.
constexpr int mostTracks = 48;

void drawArrowhead(Vec2 tip, Vec2 heading, ImU32 color) {
    const Vec2 back = unit(heading) * ui::px(-8);
    const Vec2 aside = Vec2{-back.y, back.x} * 0.5;
    ImGui::GetWindowDrawList()->AddTriangleFilled(ui::toImVec(tip), ui::toImVec(tip + back - aside),
                                                  ui::toImVec(tip + back + aside), color);
}

/// With a dark edge, so that it shows on bricks too.
void drawTrackLine(const std::vector<Vec2>& pixels, Color color, float opacity) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const bool edge : {true, false}) {
        Vec2 last = pixels[0] + Vec2{9, 9};
        for (const Vec2 pixel : pixels) {
            if (length(pixel - last) > 0.5)
                list.PathLineTo(ui::toImVec(last = pixel));
        }
        list.PathStroke(edge ? ui::packed(ui::colors::window, opacity / 2) : ui::packed(color, opacity), 0,
                        ui::px(edge ? 3 : 1) + 0.3F);
    }
}

/// A small arrow round the centre: most of a circle for a spin, and both ways for a swing.
void drawTurning(const Motion& motion, Vec2 center, Color color, float opacity) {
    constexpr int parts = 20;
    const bool spins = motion.kind == MotionKind::Spin;
    const double half = spins ? std::copysign(0.38, motion.seconds) : 0.18;
    std::vector<Vec2> arc;
    for (int part = 0; part <= parts; ++part)
        arc.push_back(center +
                      directionAt(half * (2.0 * part / parts - 1) + (spins ? -0.25 : 0.25)) * ui::px(spins ? 10 : 14));
    drawTrackLine(arc, color, opacity);
    const auto pointOn = [&](Vec2 end, Vec2 before) {
        drawArrowhead(end + unit(end - before) * ui::px(5), end - before, ui::packed(color, opacity));
    };
    pointOn(arc[parts], arc[parts - 1]);
    if (!spins)
        pointOn(arc[0], arc[1]);
}

void drawTrack(const CanvasView& view, const Piece& piece, int index, bool held) {
    const Color usual = held ? mix(ui::colors::accent, white, 0.55) : ui::colors::faint;
    const Color color = piece.whileChannel > 0 ? channelInfo(piece.whileChannel).color : usual;
    const float opacity = held ? 1 : 0.6F;
    std::vector<std::vector<Vec2>> lines = trackLines(piece, view.arrangement->trackOf(index));
    for (std::vector<Vec2>& line : lines) {
        for (Vec2& point : line)
            point = view.camera.toPixels(point);
        drawTrackLine(line, color, opacity);
        for (const std::size_t eighth : {1, 5}) {
            const std::size_t at = line.size() * eighth / 8;
            if (at > 0 && length(line[at] - line[at - 1]) > 0.5)
                drawArrowhead(line[at], line[at] - line[at - 1], ui::packed(color, opacity));
        }
    }
    for (const Motion& motion : piece.motion) {
        if (lines.empty())
            drawTurning(motion, view.camera.toPixels(piece.at), color, opacity);
    }
}

} // namespace

void addTracks(Workbench& workbench) {
    workbench.viewOf(Mode::Editing)
        .overlays.emplace_back([&editor = workbench.editor()](Canvas&, const CanvasView& view) {
            const std::vector<Piece>& pieces = editor.draft().level().pieces;
            const int held = editor.editedPiece();
            for (int index = 0; index < std::ssize(pieces) && std::ssize(pieces) <= mostTracks; ++index) {
                if (index != held)
                    drawTrack(view, pieces[index], index, false);
            }
            if (held >= 0)
                drawTrack(view, pieces[held], held, true);
        });
}

} // namespace brickyard
