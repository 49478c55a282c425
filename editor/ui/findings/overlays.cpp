#include "editor/ui/findings/overlays.hpp"

#include "core/analysis/findings/findings.hpp"
#include "editor/ui/widgets/style.hpp"
#include "runtime/draw/canvas.hpp"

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
    drawHeatLegend(canvas, view.viewport, FindingsOverlay::Ball, "Seldom", "Often");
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

void drawBrickHeat(Canvas& canvas, const CanvasView& view, const BrickGrid& grid, const PlayMaps& maps,
                   FindingsOverlay overlay) {
    const BrickFigures figures = brickFiguresFor(overlay, maps.games);
    const auto forEachBrick = [&](const auto& visit) {
        for (int index = 0; index < std::ssize(maps.bricks); ++index)
            if (const Brick* brick = grid.brickOf(grid.cells()[index]); brick != nullptr && isBreakable(brick->kind))
                visit(index, figures.of(maps.bricks[index]));
    };
    double highest = 1;
    // No brick falls at the start, so a scale from 0:00 would leave its dark end unused.
    double lowest = overlay == FindingsOverlay::FallTime ? never : 0;
    forEachBrick([&](int, std::optional<double> figure) {
        highest = std::max(highest, figure.value_or(0));
        lowest = std::min(lowest, figure.value_or(never));
    });
    lowest = std::min(lowest, highest - 1);
    const auto heatOf = [&](double figure) { return (figure - lowest) / (highest - lowest); };
    const auto colorOf = [&](std::optional<double> figure) {
        return figure ? heatColor(heatOf(*figure)) : ui::colors::hover;
    };

    const Box first = view.cellPixels({0, 0});
    if (first.width() < ui::px(26) || first.height() < ui::px(12)) {
        const Box last = view.cellPixels({grid.columns() - 1, grid.rows() - 1});
        const std::span<Paint> cells =
            canvas.mosaic({first.left, first.top, last.right, last.bottom}, grid.columns(), grid.rows());
        std::fill(cells.begin(), cells.end(), Paint());
        forEachBrick([&](int index, std::optional<double> figure) { cells[index] = colorOf(figure); });
    } else {
        forEachBrick([&](int index, std::optional<double> figure) {
            const Box box = grown(snapped(view.cellPixels({index % grid.columns(), index / grid.columns()})), -1);
            if (view.viewport.squaredDistanceTo(box.center()) > box.width() * box.width() + box.height() * box.height())
                return;
            canvas.shape(box, {.fill = colorOf(figure), .corner = ui::px(3)});
            const Color ink = figure && heatOf(*figure) > 0.6 ? ui::colors::window : ui::colors::text;
            canvas.text(figures.inWords(figure), box.center(),
                        {std::min<double>(ui::px(13), box.height() * 0.7), ink, Align::Center, box.width() - 2});
        });
    }
    drawHeatLegend(canvas, view.viewport, overlay, figures.inWords(lowest), figures.inWords(highest));
}

} // namespace

void drawFindingsOverlay(Canvas& canvas, const CanvasView& view, const BrickGrid& grid, const PlayMaps& maps,
                         FindingsOverlay overlay) {
    if (overlay == FindingsOverlay::None || maps.games == 0 || maps.bricks.size() != grid.cells().size())
        return;
    if (overlay == FindingsOverlay::Ball)
        drawBallHeat(canvas, view, grid, maps);
    else
        drawBrickHeat(canvas, view, grid, maps, overlay);
}

} // namespace brickyard
