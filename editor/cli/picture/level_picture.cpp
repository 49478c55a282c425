#include "editor/cli/picture/level_picture.hpp"

#include "core/base/text.hpp"
#include "core/generate/endless.hpp"
#include "core/sim/stage.hpp"
#include "editor/cli/picture/rasterizer.hpp"
#include "runtime/scene/bricks.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard::cli {
namespace {

constexpr int smallestText = 8;
constexpr double tallestPicture = 4096;

/// A picture is for the designer, so it also shows what a player has yet to find out.
constexpr DesignerMarks secrets = {.drops = true, .invisible = true};

/// A line of text with a fainter one after it, cut to `width`.
void drawHeading(Canvas& canvas, std::string_view first, std::string_view second, Vec2 at, double size, double width,
                 const LookColors& colors) {
    const double used =
        first.empty() ? 0 : canvas.text(first, at, {size, colors.text, Align::Left, width}) + size * 0.6;
    if (width - used > 2 * size)
        canvas.text(second, {at.x + used, at.y}, {size, colors.faintText, Align::Left, width - used});
}

/// The height of the level's bricks over their width.
double shapeOfBricks(const Pack& pack, int index) {
    const Level& level = pack.levels[index];
    const Box area =
        areaOfBricks(level, layOut(rulesFor(pack, level, index), level.grid.columns(), level.grid.rows()), 0);
    return area.height() / area.width();
}

} // namespace

Picture levelPicture(const Pack& pack, int index, std::optional<int> width) {
    const Level level = levelAt(pack, index);
    const Rules rules = rulesFor(pack, level, index);
    const Layout layout = layOut(rules, level.grid.columns(), level.grid.rows());
    const Look& look = lookFor(pack, level);

    const int pictureWidth = width.value_or(std::max(layout.width > layout.height ? 1000 : 720, layout.columns * 5));
    const double margin = std::round(pictureWidth / 36.0);
    const double scale = std::min((pictureWidth - 2 * margin) / layout.width, tallestPicture / layout.height);
    const Vec2 origin = {std::round((pictureWidth - layout.width * scale) / 2), 3 * margin};

    Canvas canvas;
    canvas.reset({0, 0, 1.0 * pictureWidth, std::floor(origin.y + layout.height * scale + margin)});
    drawLevel(canvas, {origin, scale}, level, rules, {look, secrets});
    drawHeading(canvas, level.name.empty() ? fmt::format("Level {}", index + 1) : level.name,
                level.author.empty() ? pack.author : level.author, {margin, 1.55 * margin}, 1.1 * margin,
                pictureWidth - 2 * margin, look.colors);
    return rasterize(canvas);
}

Picture contactSheet(const Pack& pack, std::optional<int> width) {
    const auto count = static_cast<int>(pack.levels.size());
    std::vector<double> shapes(count);
    for (int index = 0; index < count; ++index)
        shapes[index] = shapeOfBricks(pack, index);
    const double tileShape = std::clamp(*std::max_element(shapes.begin(), shapes.end()), 0.35, 1.2);

    // About as wide as a screen is, for its height.
    const int across = std::min(count, static_cast<int>(std::ceil(std::sqrt(count * 1.5 * (tileShape + 0.2)))));
    const int pictureWidth = width.value_or(std::clamp(across * 320, 720, 2400));
    const double gap = pictureWidth / (across * 16.0 + 1);
    const double padding = gap * 0.6;
    const Vec2 tile = {15 * gap, (15 * gap - 2 * padding) * tileShape + 2 * padding};
    const auto captionSize = static_cast<int>(std::min(16.0, gap * 1.25));
    const Vec2 pitch = {tile.x + gap, tile.y + gap + (captionSize >= smallestText ? captionSize * 1.5 : 0)};
    const double headingHeight = 64;

    const LookColors& colors = lookFor(pack, pack.levels.front()).colors;
    const int down = (count + across - 1) / across;
    Canvas canvas;
    canvas.reset({0, 0, 1.0 * pictureWidth, std::floor(headingHeight + down * pitch.y)});
    canvas.wash(canvas.bounds(), {colors.surround, colors.surround});
    drawHeading(canvas, pack.title, counted(count, "level"), {gap, headingHeight / 2}, 24, pictureWidth - 2 * gap,
                colors);
    for (int index = 0; index < count; ++index) {
        const Level& level = pack.levels[index];
        const Look& look = lookFor(pack, level);
        const std::div_t slot = std::div(index, across);
        const Vec2 corner = {std::round(gap + slot.rem * pitch.x), std::round(headingHeight + slot.quot * pitch.y)};
        const Box frame = {corner.x, corner.y, corner.x + std::round(tile.x), corner.y + std::round(tile.y)};
        canvas.shape(frame,
                     {.fill = look.colors.board, .corner = padding * 0.7, .edge = look.colors.frame, .edgeWidth = 1});
        drawBricksWithin(canvas, grown(frame, -std::min(padding, frame.height() / 2)), level,
                         rulesFor(pack, level, index), {look, secrets});
        if (captionSize >= smallestText) {
            drawHeading(canvas, std::to_string(index + 1), level.name, {frame.left + 2, frame.bottom + captionSize},
                        captionSize, tile.x - 4, colors);
        }
    }
    return rasterize(canvas);
}

} // namespace brickyard::cli
