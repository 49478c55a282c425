#include "editor/ui/findings/overlays.hpp"

#include "core/analysis/findings/findings.hpp"
#include "editor/ui/widgets/style.hpp"
#include "runtime/scene/outline.hpp"

namespace brickyard {

const std::array<FindingsOverlayInfo, 4> findingsOverlays = {{
    {FindingsOverlay::None, "none", "No Overlay", "Off"},
    {FindingsOverlay::Ball, "ball", "Where the Ball Goes", "Ball", "The brighter, the more the ball flies there."},
    {FindingsOverlay::FallTime, "fallTime", "When Each Brick Falls", "Fall time",
     "The mean time at which it breaks, in the games in which it does."},
    {FindingsOverlay::LeftLast, "leftLast", "Which Bricks Are Left Last", "Left last",
     "The share of games in which it is one of the last three, or stands when time runs out."},
}};

namespace {

/// From dark to bright, so that it reads without colour vision.
Color heatColor(double heat) {
    constexpr std::array stops = {Color::hex(0x23264f), Color::hex(0x5b34a0), Color::hex(0xc0428a),
                                  Color::hex(0xf98a4b), Color::hex(0xfdf0a0)};
    const double place = std::clamp(heat, 0.0, 0.9999) * (stops.size() - 1);
    const auto stop = static_cast<std::size_t>(place);
    return mix(stops[stop], stops[stop + 1], place - stop);
}

void drawHeatLegend(Canvas& canvas, const Box& viewport, FindingsOverlay overlay, std::string_view low,
                    std::string_view high) {
    const double pad = ui::px(10);
    const Box box{viewport.left + pad, viewport.bottom - pad - ui::px(60), viewport.left + pad + ui::px(184),
                  viewport.bottom - pad};
    canvas.shape(box, {.fill = Paint(ui::colors::popup, 0.94), .corner = ui::px(6)});
    const double left = box.left + pad;
    const double right = box.right - pad;
    canvas.text(findingsOverlays[static_cast<int>(overlay)].label, {left, box.top + ui::px(14)},
                {ui::px(12), ui::colors::text, Align::Left, right - left});
    const std::span<Paint> ramp = canvas.mosaic({left, box.top + ui::px(27), right, box.top + ui::px(35)}, 64, 1);
    for (std::size_t step = 0; step < ramp.size(); ++step)
        ramp[step] = heatColor(step / 63.0);
    canvas.text(low, {left, box.bottom - ui::px(13)}, {ui::px(11), ui::colors::faint});
    canvas.text(high, {right, box.bottom - ui::px(13)}, {ui::px(11), ui::colors::faint, Align::Right});
}

/// Calls `visit(number, grid)` for each grid that the canvas shows, and that was of the same size when it was played.
template <typename Visit>
void forEachPlayedGrid(const CanvasView& view, const Level& level, const Stage& played, Visit visit) {
    for (int number = 0; number < std::min(played.gridCount(), view.arrangement->gridCount()); ++number) {
        const GridPlace place = played.placeOf(number);
        if (place != view.arrangement->placeOf(number) || place.piece >= std::ssize(level.pieces))
            return;
        const BrickGrid& grid = level.gridOf(place.piece);
        const Figure& figure = view.arrangement->figureOf(place.piece);
        const auto fits = [&](const auto& other) {
            return other.columns() == grid.columns() && other.rows() == grid.rows();
        };
        if (fits(played.gridOf(number)) && fits(figure))
            visit(number, grid);
    }
}

const Figure& figureOfGrid(const CanvasView& view, int number) {
    return view.arrangement->figureOf(view.arrangement->placeOf(number).piece);
}

/// The ball's heat would hide them, and they do not stay on any one patch.
void outlinePieces(Canvas& canvas, const CanvasView& view, const Level& level, const Stage& played) {
    const Shape ghost = {.fill = Paint(white, 0.14), .edge = Paint(white, 0.55), .edgeWidth = ui::px(1)};
    forEachPlayedGrid(view, level, played, [&](int number, const BrickGrid& grid) {
        if (number == 0)
            return;
        const Pose pose = view.arrangement->poseOf(number);
        grid.forEachBrick([&](Cell cell, const Brick&) {
            drawCellShape(canvas, view.camera, figureOfGrid(view, number), pose, cell, ghost, -1);
        });
    });
}

void drawBallHeat(Canvas& canvas, const CanvasView& view, const BrickGrid& grid, const PlayMaps& maps) {
    // The ball gets nearly everywhere, and every serve starts in the same few patches. So the colours span the range
    // that most patches are in.
    std::vector<std::uint32_t> visits = maps.ballVisits;
    std::erase(visits, 0);
    if (visits.empty())
        return;
    const auto percentile = [&](int percent) {
        const auto place = visits.begin() + std::ssize(visits) * percent / 100;
        std::nth_element(visits.begin(), place, visits.end());
        return static_cast<double>(*place);
    };
    const double low = percentile(5);
    const double range = std::max(1.0, percentile(99) - low);

    const Box board{0, 0, maps.patchColumns * maps.patchSize, maps.patchRows * maps.patchSize};
    const std::span<Paint> patches = canvas.mosaic(view.camera.toPixels(board), maps.patchColumns, maps.patchRows);
    for (int patch = 0; patch < std::ssize(patches); ++patch) {
        const double heat = std::clamp((maps.ballVisits[patch] - low) / range, 0.0, 1.0);
        const int row = patch / maps.patchColumns;
        const Cell cell = view.layout.cellAt(Vec2{patch % maps.patchColumns + 0.5, row + 0.5} * maps.patchSize);
        const bool onBrick = grid.contains(cell) && grid.at(cell) != nullptr;
        patches[patch] = Paint(heatColor(heat * heat), maps.ballVisits[patch] == 0 ? 0 : (onBrick ? 0.5 : 0.85));
    }
}

/// A figure for each brick, and how to word it.
struct BrickFigures {
    std::function<std::optional<double>(const PlayMaps::BrickTally&)> of;
    std::function<std::string(std::optional<double>)> inWords;
};

BrickFigures brickFiguresFor(FindingsOverlay overlay, int games) {
    if (overlay == FindingsOverlay::LeftLast)
        return {[](const PlayMaps::BrickTally& tally) { return tally.leftLast; },
                [games](std::optional<double> count) { return percentOf(static_cast<int>(*count), games); }};
    return {[](const PlayMaps::BrickTally& tally) {
                return tally.falls > 0 ? std::optional(tally.secondsSum / tally.falls) : std::nullopt;
            },
            [](std::optional<double> seconds) { return seconds ? clockTime(*seconds) : "never"; }};
}

/// Colours each breakable brick by its figure, and writes the figure on it where there is room.
class BrickHeat {
public:
    BrickHeat(Canvas& canvas, const CanvasView& view, const SkillFindings& found, FindingsOverlay overlay)
        : m_canvas(canvas), m_view(view), m_found(found), m_overlay(overlay),
          m_figures(brickFiguresFor(overlay, found.maps.games)) {}

    void draw(const Level& level) {
        // No brick falls at the start, so a scale from 0:00 would leave its dark end unused.
        m_lowest = m_overlay == FindingsOverlay::FallTime ? never : 0;
        forEachPlayedGrid(m_view, level, *m_found.stage, [&](int number, const BrickGrid& grid) {
            forEachFigure(number, grid, [&](Cell, std::optional<double> figure) {
                m_highest = std::max(m_highest, figure.value_or(0));
                m_lowest = std::min(m_lowest, figure.value_or(never));
            });
        });
        m_lowest = std::min(m_lowest, m_highest - 1);
        forEachPlayedGrid(m_view, level, *m_found.stage, [&](int number, const BrickGrid& grid) {
            number == 0 ? drawOwnGrid(grid) : drawPiece(number, grid);
        });
        drawHeatLegend(m_canvas, m_view.viewport, m_overlay, m_figures.inWords(m_lowest), m_figures.inWords(m_highest));
    }

private:
    template <typename Visit>
    void forEachFigure(int number, const BrickGrid& grid, Visit visit) const {
        grid.forEachBrick([&](Cell cell, const Brick& brick) {
            if (isBreakable(brick.kind))
                visit(cell, m_figures.of(m_found.maps.bricks[m_found.stage->slotOf({cell, number})]));
        });
    }

    double heatOf(double figure) const { return (figure - m_lowest) / (m_highest - m_lowest); }
    Color colorOf(std::optional<double> figure) const {
        return figure ? heatColor(heatOf(*figure)) : ui::colors::hover;
    }
    static bool holdsText(const Box& box) { return box.width() >= ui::px(24) && box.height() >= ui::px(10); }
    bool inSight(Vec2 center, const Box& box) const {
        return m_view.viewport.squaredDistanceTo(center) <= box.width() * box.width() + box.height() * box.height();
    }

    void write(std::optional<double> figure, const Box& box) const {
        const Color ink = figure && heatOf(*figure) > 0.6 ? ui::colors::window : ui::colors::text;
        m_canvas.text(m_figures.inWords(figure), box.center(),
                      {std::min<double>(ui::px(13), box.height() * 0.7), ink, Align::Center, box.width() - 2});
    }

    void drawOwnGrid(const BrickGrid& grid) const {
        if (const Box first = m_view.cellPixels({0, 0}); !holdsText(grown(first, -1))) {
            const Box last = m_view.cellPixels({grid.columns() - 1, grid.rows() - 1});
            const std::span<Paint> cells =
                m_canvas.mosaic({first.left, first.top, last.right, last.bottom}, grid.columns(), grid.rows());
            std::fill(cells.begin(), cells.end(), Paint());
            return forEachFigure(
                0, grid, [&](Cell cell, std::optional<double> figure) { cells[grid.indexOf(cell)] = colorOf(figure); });
        }
        forEachFigure(0, grid, [&](Cell cell, std::optional<double> figure) {
            if (const Box box = grown(snapped(m_view.cellPixels(cell)), -1); inSight(box.center(), box)) {
                m_canvas.shape(box, {.fill = colorOf(figure), .corner = ui::px(3)});
                write(figure, box);
            }
        });
    }

    void drawPiece(int number, const BrickGrid& grid) const {
        const Pose pose = m_view.arrangement->poseOf(number);
        forEachFigure(number, grid, [&](Cell cell, std::optional<double> figure) {
            const Outline outline = outlineOf(m_view.camera, figureOfGrid(m_view, number), pose, cell, cell, 1);
            Pose frame = outline.pose.value_or(Pose());
            if (!inSight(frame.toBoard(outline.box.center()), outline.box))
                return;
            outline.inFrame(m_canvas, [&] { outline.paint(m_canvas, {.fill = colorOf(figure), .corner = ui::px(2)}); });
            // Along the brick, and never upside down.
            frame.across = frame.across * (frame.across.x < 0 ? -1 : 1);
            if (holdsText(outline.box))
                m_canvas.placed(frame, [&] { write(figure, outline.box); });
        });
    }

    Canvas& m_canvas;
    const CanvasView& m_view;
    const SkillFindings& m_found;
    FindingsOverlay m_overlay;
    BrickFigures m_figures;
    double m_lowest = 0;
    double m_highest = 1;
};

} // namespace

void drawFindingsOverlay(Canvas& canvas, const CanvasView& view, const Level& level, const SkillFindings& found,
                         FindingsOverlay overlay) {
    if (overlay == FindingsOverlay::None || found.maps.games == 0)
        return;
    if (overlay != FindingsOverlay::Ball)
        return BrickHeat(canvas, view, found, overlay).draw(level);
    drawBallHeat(canvas, view, level.grid, found.maps);
    outlinePieces(canvas, view, level, *found.stage);
    drawHeatLegend(canvas, view.viewport, overlay, "Seldom", "Often");
}

} // namespace brickyard
