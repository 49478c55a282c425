#include "editor/cli/picture/level_picture.hpp"

#include "core/base/text.hpp"
#include "core/generate/endless.hpp"
#include "core/sim/stage.hpp"
#include "editor/cli/picture/painter.hpp"
#include "runtime/look/look.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard::cli {
namespace {

constexpr int smallestText = 8;
constexpr double tallestPicture = 4096;

std::string signOf(BrickMark mark) {
    switch (mark) {
    case BrickMark::Mortar: return "◆";
    case BrickMark::Zigzag: return "≈";
    case BrickMark::Burst: return "★";
    case BrickMark::Plus: return "+";
    case BrickMark::Diamonds: return "↔";
    default: return "";
    }
}

/// The hit points, and a sign for a kind that looks like no other.
std::string markOf(const Brick& brick) {
    const std::string sign = signOf(infoOf(brick.kind).mark);
    return isBreakable(brick.kind) && brick.hp > 1 ? sign + std::to_string(brick.hp) : sign;
}

void paintBrickBody(Painter& painter, const Brick& brick, const Box& box, Color color, Color board) {
    const double side = std::min(box.width(), box.height());
    const double radius = side * (isUnbreakable(brick.kind) ? 0.1 : 0.2);
    if (infoOf(brick.kind).unseen) {
        painter.fill(box, radius, color, 0.6);
        painter.fill(grown(box, -side * 0.08), radius * 0.6, mix(board, color, 0.12));
    } else if (side < 7) {
        painter.fill(box, 0, color);
    } else {
        painter.fill(box, radius, mix(color, black, 0.3));
        const Box face = {box.left, box.top, box.right, box.bottom - std::round(side * 0.1)};
        painter.fill(face, radius, mix(color, white, 0.28));
        painter.fill({face.left, face.top + std::ceil(side * 0.04), face.right, face.bottom}, radius, color);
        if (infoOf(brick.kind).mark == BrickMark::Rivets) {
            for (const double x : {face.left + side * 0.27, face.right - side * 0.27})
                painter.disc({x, face.center().y}, side * 0.1, mix(color, inkOn(color), 0.55));
        }
    }
}

/// A drop shows as a badge, beside the brick's mark where there is room for both.
void paintBrickMarks(Painter& painter, const Brick& brick, const Box& box, Color ink) {
    const double side = std::min(box.width() * 0.8, box.height());
    const auto size = static_cast<int>(side * 0.58);
    const std::string mark = size >= smallestText ? markOf(brick) : "";
    Vec2 center = {box.center().x, box.center().y - side * 0.04};
    if (brick.drop.mode == BrickDrop::Mode::Always) {
        const PowerUpInfo& powerUp = infoOf(brick.drop.powerUp);
        const auto badgeSize = static_cast<int>(side * 0.44);
        const std::string_view label = badgeSize >= smallestText ? powerUp.badge : "";
        const double half = side * 0.33;
        const double halfWidth = std::max(half, painter.widthOf(label, badgeSize) / 2 + side * 0.12);
        const double markWidth = mark.empty() ? 0 : painter.widthOf(mark, size) + side * 0.12;
        const bool both = 2 * halfWidth + markWidth < box.width() * 0.92;
        const Vec2 at = {center.x + (both ? markWidth / 2 : 0), center.y};
        const Box badge = {at.x - halfWidth, at.y - half, at.x + halfWidth, at.y + half};
        painter.fill(badge, powerUp.favor == Favor::Bad ? half * 0.2 : half, inkOn(white), 0.88);
        if (label.empty())
            painter.disc(at, half * 0.55, powerUp.color);
        painter.centeredText(label, at, badgeSize, powerUp.color);
        if (!both)
            return;
        center.x -= halfWidth + side * 0.06;
    }
    painter.centeredText(mark, center, size, ink);
}

void paintGrid(Painter& painter, const BrickGrid& grid, const Box& area, const Look& look) {
    const Vec2 cell = {area.width() / grid.columns(), area.height() / grid.rows()};
    const double side = std::min(cell.x, cell.y);
    // Whole pixels keep edges sharp, unless a cell is smaller than one.
    const auto snapped = [&](double place) { return side < 1 ? place : std::round(place); };
    const double gap = side < 4 ? 0 : std::max(1.0, std::round(side * 0.09));
    const Color board = look.colors.board;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            const Brick* brick = grid.at({column, row});
            if (brick == nullptr)
                continue;
            const Vec2 corner = {area.left + column * cell.x + gap / 2, area.top + row * cell.y + gap / 2};
            const Box box = {snapped(corner.x), snapped(corner.y), snapped(corner.x + cell.x) - gap,
                             snapped(corner.y + cell.y) - gap};
            const Color color = brickColor(*brick, row, look);
            const bool solid = !infoOf(brick->kind).unseen;
            if (isSolid(brick->kind))
                paintBrickBody(painter, *brick, box, color, board);
            if (side >= 7)
                paintBrickMarks(painter, *brick, box, solid ? mix(color, inkOn(color), 0.85) : color);
        }
    }
}

void paintBoard(Painter& painter, const Box& box, double radius, const LookColors& colors) {
    painter.fill(grown(box, 1), radius + 1, colors.frame);
    painter.fill(box, radius, colors.board);
}

/// A line of text with a fainter one after it, cut to `width`.
void paintHeading(Painter& painter, std::string_view first, std::string_view second, Vec2 at, int size, double width,
                  const LookColors& colors) {
    const double used = first.empty() ? 0 : painter.caption(first, at, size, width, colors.text) + size * 0.6;
    painter.caption(second, {at.x + used, at.y}, size, width - used, colors.faintText);
}

Layout layoutOf(const Pack& pack, int index) {
    const Level& level = pack.levels[index];
    return layOut(rulesFor(pack, level, index), level.grid.columns(), level.grid.rows());
}

/// The height of the level's grid over its width, on its board.
double gridShape(const Layout& layout) {
    return layout.cellHeight * layout.rows / layout.width;
}

} // namespace

Picture levelPicture(const Pack& pack, int index, std::optional<int> width) {
    const Level level = levelAt(pack, index);
    const Rules rules = rulesFor(pack, level, index);
    const Layout layout = layOut(rules, level.grid.columns(), level.grid.rows());
    const Look& look = lookFor(pack, level);
    const LookColors& colors = look.colors;

    const int pictureWidth = width.value_or(std::max(layout.width > layout.height ? 1000 : 720, layout.columns * 5));
    const double margin = std::round(pictureWidth / 36.0);
    const double scale = std::min((pictureWidth - 2 * margin) / layout.width, tallestPicture / layout.height);
    const Vec2 origin = {std::round((pictureWidth - layout.width * scale) / 2), 3 * margin};
    const auto place = [&](const Box& box) {
        return Box{origin.x + box.left * scale, origin.y + box.top * scale, origin.x + box.right * scale,
                   origin.y + box.bottom * scale};
    };
    const Box board = place({0, 0, layout.width, layout.height});

    Painter painter(pictureWidth, static_cast<int>(board.bottom + margin), colors.surround);
    paintHeading(painter, level.name.empty() ? fmt::format("Level {}", index + 1) : level.name,
                 level.author.empty() ? pack.author : level.author, {margin, 1.55 * margin},
                 static_cast<int>(1.1 * margin), pictureWidth - 2 * margin, colors);
    paintBoard(painter, grown(board, margin / 5), margin / 2, colors);
    paintGrid(painter, level.grid,
              place({0, layout.gridTop, layout.width, layout.gridTop + layout.rows * layout.cellHeight}), look);

    const double reach = std::min(rules.paddleWidth, layout.width) / 2;
    const Box paddle = place(
        {layout.width / 2 - reach, layout.paddleTop, layout.width / 2 + reach, layout.paddleTop + layout.paddleHeight});
    painter.fill(paddle, paddle.height() / 2, colors.paddle);
    painter.disc({paddle.center().x, paddle.top - layout.ballRadius * scale}, layout.ballRadius * scale, colors.ball);
    return painter.takePicture();
}

Picture contactSheet(const Pack& pack, std::optional<int> width) {
    const auto count = static_cast<int>(pack.levels.size());
    std::vector<double> shapes(count);
    for (int index = 0; index < count; ++index)
        shapes[index] = gridShape(layoutOf(pack, index));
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
    Painter painter(pictureWidth, static_cast<int>(headingHeight + down * pitch.y), colors.surround);
    paintHeading(painter, pack.title, counted(count, "level"), {gap, headingHeight / 2}, 24, pictureWidth - 2 * gap,
                 colors);
    for (int index = 0; index < count; ++index) {
        const Level& level = pack.levels[index];
        const Look& look = lookFor(pack, level);
        const std::div_t slot = std::div(index, across);
        const Vec2 corner = {std::round(gap + slot.rem * pitch.x), std::round(headingHeight + slot.quot * pitch.y)};
        const Box frame = {corner.x, corner.y, corner.x + std::round(tile.x), corner.y + std::round(tile.y)};
        paintBoard(painter, frame, padding * 0.7, look.colors);

        const Box room = grown(frame, -std::min(padding, frame.height() / 2));
        const double gridWidth = std::min(room.width(), room.height() / shapes[index]);
        const Vec2 half = {gridWidth / 2, gridWidth * shapes[index] / 2};
        const Vec2 middle = room.center();
        paintGrid(painter, level.grid, {middle.x - half.x, middle.y - half.y, middle.x + half.x, middle.y + half.y},
                  look);
        if (captionSize >= smallestText) {
            paintHeading(painter, std::to_string(index + 1), level.name, {frame.left + 2, frame.bottom + captionSize},
                         captionSize, tile.x - 4, colors);
        }
    }
    return painter.takePicture();
}

} // namespace brickyard::cli
