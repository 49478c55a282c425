#include "runtime/scene/hud_places.hpp"

#include "runtime/draw/canvas.hpp"

#include <cmath>

namespace brickyard {
namespace {

// In units of writing.
constexpr double stripHeight = 42;
constexpr double areaMargin = 8;
constexpr double designWidth = 320;

// In points.
constexpr double narrowestStrip = 360;
constexpr double narrowestBanner = 250;
constexpr double narrowestColumn = 130;
constexpr double widestColumn = 220;

/// In board units. A narrow board has smaller writing, so that all of it fits.
double writingUnit(const Layout& layout) {
    return std::min(std::max(layout.width, layout.height * 1.1) / 528, layout.width / designWidth * 1.15);
}

Box wholeBoard(const Layout& layout) {
    return {0, 0, layout.width, layout.height};
}

bool hudStandsBeside(const Layout& layout, const Box& window, double point) {
    const double board = Camera::fit(wholeBoard(layout), grown(window, -areaMargin * point)).scale * layout.width;
    const double column = (window.width() - std::max(board, narrowestBanner * point)) / 2;
    return writingUnit(layout) * Camera::fit(playArea(layout), window).scale < point &&
           column >= narrowestColumn * point;
}

} // namespace

Box playArea(const Layout& layout) {
    const double unit = writingUnit(layout);
    return {-areaMargin * unit, -(stripHeight + areaMargin) * unit, layout.width + areaMargin * unit,
            layout.height + areaMargin * unit};
}

Camera playCamera(const Layout& layout, const Box& window, double point) {
    const Camera roomy = Camera::fit(playArea(layout), window);
    if (writingUnit(layout) * roomy.scale >= point)
        return roomy;
    Box room = grown(window, -areaMargin * point);
    room.top += hudStandsBeside(layout, window, point) ? 0 : stripHeight * point;
    return Camera::fit(wholeBoard(layout), room);
}

HudPlaces::HudPlaces(const Camera& camera, const Layout& layout, const Box& window, double point)
    : unit(std::max(writingUnit(layout) * camera.scale, point)), board(snapped(camera.toPixels(wholeBoard(layout)))),
      beside(hudStandsBeside(layout, window, point)) {
    const double least = (beside ? narrowestBanner : narrowestStrip) * point;
    const double width = std::max(board.width(), std::min(least, window.width() - 2 * areaMargin * point));
    span = snapped(boxAround(board.center(), width, board.height()));
    const double side = std::ceil(Canvas::fingerPoints * unit);
    if (beside) {
        columnWidth = std::min(span.left - window.left - 2 * areaMargin * unit, widestColumn * point);
        pauseButton = boxAround({span.right + areaMargin * unit + side / 2, span.top + side / 2}, side, side);
    } else {
        pauseButton = boxAround({span.right - side / 2, span.top - 3 * unit - side / 2}, side, side);
    }
}

} // namespace brickyard
