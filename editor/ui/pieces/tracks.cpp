#include "editor/ui/features.hpp"

#include "core/base/trig.hpp"
#include "core/pack/channels.hpp"
#include "editor/document/pieces/piece_tools.hpp"
#include "editor/document/pieces/track_lines.hpp"
#include "editor/ui/widgets/widgets.hpp"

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
void drawTrackLine(std::span<const Vec2> pixels, Color color, float opacity) {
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

/// Draws a piece's track, faintly where the piece's own bricks lie, so that their marks can be read.
struct TrackPen {
    const CanvasView& view;
    const Piece& piece;
    int index;
    Color color;
    float opacity;
    Pose pose = view.arrangement->poseOf(GridPlace{index});

    float opacityAt(Vec2 pixel) const {
        const Cell cell = view.arrangement->figureOf(index).cellAt(pose.toOwn(view.camera.toBoard(pixel)));
        return piece.grid.contains(cell) && piece.grid.at(cell) != nullptr ? opacity * 0.3F : opacity;
    }

    void line(std::span<const Vec2> pixels) const {
        for (std::size_t first = 0, last = 0; first + 1 < pixels.size(); first = last) {
            const float shade = opacityAt(pixels[first]);
            for (++last; last + 1 < pixels.size() && opacityAt(pixels[last]) == shade;)
                ++last;
            drawTrackLine(pixels.subspan(first, last - first + 1), color, shade);
        }
    }

    void arrowhead(Vec2 tip, Vec2 heading) const { drawArrowhead(tip, heading, ui::packed(color, opacityAt(tip))); }
};

/// A small arrow round the centre: most of a circle for a spin, and both ways for a swing.
void drawTurning(const Motion& motion, Vec2 center, const TrackPen& pen) {
    constexpr int parts = 20;
    const bool spins = motion.kind == MotionKind::Spin;
    const double half = spins ? std::copysign(0.38, motion.seconds) : 0.18;
    std::vector<Vec2> arc;
    for (int part = 0; part <= parts; ++part)
        arc.push_back(center +
                      directionAt(half * (2.0 * part / parts - 1) + (spins ? -0.25 : 0.25)) * ui::px(spins ? 10 : 14));
    pen.line(arc);
    const auto pointOn = [&](Vec2 end, Vec2 before) {
        pen.arrowhead(end + unit(end - before) * ui::px(5), end - before);
    };
    pointOn(arc[parts], arc[parts - 1]);
    if (!spins)
        pointOn(arc[0], arc[1]);
}

void drawTrack(const CanvasView& view, const Piece& piece, int index, bool held) {
    const Color usual = held ? mix(ui::colors::accent, white, 0.55) : ui::colors::faint;
    const Color color = piece.whileChannel > 0 ? channelInfo(piece.whileChannel).color : usual;
    const TrackPen pen = {view, piece, index, color, held ? 1 : 0.5F};
    std::vector<std::vector<Vec2>> lines = trackLines(piece, view.arrangement->trackOf(index));
    for (std::vector<Vec2>& line : lines) {
        for (Vec2& point : line)
            point = view.camera.toPixels(point);
        pen.line(line);
        for (const std::size_t eighth : {1, 5}) {
            const std::size_t at = line.size() * eighth / 8;
            if (at > 0 && length(line[at] - line[at - 1]) > 0.5)
                pen.arrowhead(line[at], line[at] - line[at - 1]);
        }
    }
    for (const Motion& motion : piece.motion) {
        if (lines.empty())
            drawTurning(motion, view.camera.toPixels(piece.at), pen);
    }
}

/// Names the start of the path that is being drawn, and rings the other point at which a click closes it.
void drawPathStart(const CanvasView& view, const Piece& piece) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto ring = [&](Vec2 offset, Color color) {
        const Vec2 center = view.camera.toPixels(piece.at + offset);
        list.AddCircle(ui::toImVec(center), ui::px(8), ui::packed(ui::colors::window), 0, ui::px(5));
        list.AddCircle(ui::toImVec(center), ui::px(8), ui::packed(color), 0, ui::px(2));
        return center;
    };
    const int path = lastPathOf(piece);
    if (path >= 0 && loopClickOn(piece.motion[path], 1) != LoopClick::Nothing)
        ring(piece.motion[path].points[1], white);
    const Vec2 start = ring(path < 0 ? Vec2{} : piece.motion[path].points[0], ui::colors::warning);

    const ui::FaceScope face(ui::Face::Small);
    const Vec2 padding = {ui::px(4), ui::px(1)};
    const Vec2 size = {ui::textWidth("Start"), ImGui::GetTextLineHeight()};
    const Vec2 corner = start + Vec2{-size.x / 2, ui::px(13)};
    ui::fill(boxOf(corner - padding, corner + size + padding), ui::packed(ui::colors::window, 0.9F), ui::px(3));
    ui::drawText(ui::toImVec(corner), "Start", ui::colors::warning);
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
            if (held >= 0 && editor.tool() == ToolId::Path)
                drawPathStart(view, pieces[held]);
        });
}

} // namespace brickyard
