#include "runtime/scene/bricks.hpp"

#include "runtime/scene/outline.hpp"

#include <cmath>

namespace brickyard {
namespace {

// Below this size, or above this number, bricks are one sprite of plain cells.
constexpr double smallestShapedCell = 5;
constexpr int mostShapedCells = 9'000;
constexpr int mostPips = 5;

struct BrickFace {
    BrickKind kind = BrickKind::Normal;
    int hp = 1;
    int fullHp = 1;
    Color color;
    BrickDrop drop;

    BrickMark mark() const { return infoOf(kind).mark; }
    bool invisible() const { return infoOf(kind).unseen; }
    bool damaged() const { return isBreakable(kind) && hp < fullHp; }
    Color shade() const { return damaged() ? mix(black, color, 0.45 + 0.5 * hp / fullHp) : color; }
};

BrickFace faceOf(const Brick& brick, int row, const Look& look) {
    return {brick.kind, brick.hp, brick.hp, brickColor(brick, row, look), brick.drop};
}

Vec2 within(const Box& box, double x, double y) {
    return {box.left + box.width() * x, box.top + box.height() * y};
}

void drawSurface(const Painter& painter, const Box& box, const BrickFace& face, Color ink) {
    Canvas& canvas = painter.canvas;
    const double side = std::min(box.width(), box.height());
    const double thin = std::max(1.0, side * 0.06);
    const auto stroke = [&](double x1, double y1, double x2, double y2, double opacity) {
        canvas.line(within(box, x1, y1), within(box, x2, y2), thin, {.fill = Paint(ink, opacity)});
    };
    if (face.mark() == BrickMark::Rivets) {
        const double inset = side * 0.26;
        for (const double x : {box.left + inset, box.right - inset})
            for (const double y : {box.top + inset, box.bottom - inset * 1.15})
                canvas.disc({x, y}, std::max(0.8, side * 0.07), {.fill = Paint(ink, 0.6)});
        if (box.width() > side * 1.5)
            for (const double x : {0.42, 0.54})
                canvas.line(within(box, x + 0.06, 0.25), within(box, x - 0.02, 0.68), thin * 1.4,
                            {.fill = Paint(white, 0.45)});
    } else if (face.mark() == BrickMark::Mortar) {
        stroke(0.06, 0.47, 0.94, 0.47, 0.4);
        stroke(0.5, 0.1, 0.5, 0.42, 0.4);
        stroke(0.26, 0.53, 0.26, 0.82, 0.4);
        stroke(0.74, 0.53, 0.74, 0.82, 0.4);
    } else if (face.mark() == BrickMark::Zigzag) {
        for (int i = 0; i < 5; ++i)
            stroke(0.15 + 0.14 * i, i % 2 ? 0.28 : 0.66, 0.29 + 0.14 * i, i % 2 ? 0.66 : 0.28, 0.7);
    } else if (face.damaged()) {
        stroke(0.2, 0.06, 0.13, 0.4, 0.55);
        stroke(0.13, 0.4, 0.21, 0.62, 0.55);
        if (face.hp * 2 <= face.fullHp) {
            stroke(0.78, 0.86, 0.87, 0.55, 0.55);
            stroke(0.87, 0.55, 0.8, 0.3, 0.55);
        }
    }
    // Armour is a bright rim, and in neon a lit face too. It fades with the hit points.
    if (isBreakable(face.kind) && face.hp > 1 && !face.invisible()) {
        const double strength = std::min(0.75, 0.12 + 0.16 * face.hp);
        canvas.shape(
            box, {.fill = Paint::light(face.shade(), painter.look.material == Material::Glowing ? strength * 0.45 : 0),
                  .corner = painter.look.material == Material::Dithered ? 0 : brickCorner(box),
                  .edge = Paint(white, strength),
                  .edgeWidth = std::max(1.0, std::round(side * 0.07))});
    }
}

/// The other marks cover the whole surface.
bool isIcon(BrickMark mark) {
    return mark == BrickMark::Burst || mark == BrickMark::Plus || mark == BrickMark::Diamonds || mark == BrickMark::Eye;
}

void drawIcon(Canvas& canvas, BrickMark mark, Vec2 center, double size, Color ink) {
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

/// The kind's icon, the hit points and the drop stand in a row, and shrink together to fit.
void drawMarks(const Painter& painter, const Box& box, const BrickFace& face, DesignerMarks marks, Color ink) {
    const bool tough = isBreakable(face.kind) && (face.hp > 1 || face.damaged());
    const bool figure = tough && (marks.hitPoints || face.hp > mostPips);
    const bool drops = marks.drops && face.drop.mode != BrickDrop::Mode::ByChance;
    const bool fixedDrop = drops && face.drop.mode == BrickDrop::Mode::Always;
    const double iconWidth = isIcon(face.mark()) ? 1.1 : 0;
    const double hpWidth = figure ? (face.hp > 9 ? 1.45 : 0.85) : (tough ? 0.48 * face.hp : 0);
    double dropWidth = fixedDrop ? (infoOf(face.drop.powerUp).badge.size() > 1 ? 1.9 : 1.45) : (drops ? 1 : 0);
    if (iconWidth + hpWidth + dropWidth == 0)
        return;

    const auto fittingSize = [&] {
        return std::min(box.height() * 0.68, box.width() * 0.88 / (iconWidth + hpWidth + dropWidth + 0.01));
    };
    if (drops && fittingSize() < 7) {
        // With no room for a badge, the drop's colour marks a corner.
        dropWidth = 0;
        const double radius = std::max(1.8, std::min(box.width(), box.height()) * 0.22);
        if (fixedDrop)
            painter.canvas.disc({box.right - radius, box.top + radius}, radius,
                                {.fill = infoOf(face.drop.powerUp).color, .edge = black, .edgeWidth = 0.8});
    }
    const double size = fittingSize();
    const double y =
        box.center().y - (painter.look.material == Material::Plain ? std::floor(box.height() * 0.12) / 2 : 0);
    double x = box.center().x - size * (iconWidth + hpWidth + dropWidth) / 2;
    const auto take = [&](double width) { return Vec2{(x += size * width) - size * width / 2, y}; };

    if (iconWidth > 0)
        drawIcon(painter.canvas, face.mark(), take(iconWidth), size * 0.9, ink);
    if (figure && size >= 5.5) {
        painter.canvas.text(std::to_string(face.hp), take(hpWidth), {size * 1.12, ink, Align::Center});
    } else if (tough) {
        const int pips = std::min(face.hp, mostPips);
        const double side = std::max(1.5, size * 0.3);
        for (int pip = 0; pip < pips; ++pip)
            painter.canvas.shape(
                boxAround(take(hpWidth / pips), side, side),
                {.fill = Paint(ink, 0.85), .corner = painter.look.material == Material::Dithered ? 0 : side});
    }
    if (dropWidth > 0)
        drawDropMark(painter, boxAround(take(dropWidth), size * dropWidth, size * 1.08), face.drop, ink);
}

[[gnu::noinline]] void drawBrick(const Painter& painter, const Box& box, const BrickFace& face, DesignerMarks marks) {
    const Color color = face.shade();
    const double side = std::min(box.width(), box.height());
    Color ink = painter.inkFor(color);
    if (face.invisible()) {
        ink = mix(color, white, 0.5);
        painter.canvas.shape(box, {.fill = Paint(color, isSolid(face.kind) ? 0.22 : 0.1),
                                   .corner = brickCorner(box),
                                   .edge = Paint(ink, 0.55),
                                   .edgeWidth = std::max(1.0, side * 0.04)});
    } else {
        painter.solid(box, color, isBreakable(face.kind) ? brickCorner(box) : brickCorner(box) * 0.4);
    }
    if (side >= 7)
        drawSurface(painter, box, face, ink);
    drawMarks(painter, box, face, marks, ink);
}

Paint plainCell(const BrickFace& face, DesignerMarks marks) {
    if (marks.drops && face.drop.mode == BrickDrop::Mode::Always)
        return mix(face.color, infoOf(face.drop.powerUp).color, 0.5);
    if (face.invisible())
        return {face.color, 0.35};
    return face.hp > 1 && isBreakable(face.kind) ? mix(face.shade(), white, std::min(0.35, 0.07 * face.hp))
                                                 : face.shade();
}

/// `faceAt(cell)` gives the face of each cell that shows on the canvas, or nothing.
template <typename FaceAt>
void drawCells(const Painter& painter, const Layout& layout, int rows, double gap, DesignerMarks marks, FaceAt faceAt) {
    const Box& bounds = painter.canvas.bounds();
    const auto cellNear = [&](Vec2 pixel, int beyond) {
        const Vec2 point = painter.camera.toBoard(pixel);
        return Cell{
            static_cast<int>(std::clamp(point.x / layout.cellWidth + beyond, 0.0, 1.0 * layout.columns)),
            static_cast<int>(std::clamp((point.y - layout.gridTop) / layout.cellHeight + beyond, 0.0, 1.0 * rows))};
    };
    const Cell first = cellNear({bounds.left, bounds.top}, -1);
    const Cell end = cellNear({bounds.right, bounds.bottom}, 2);
    const int shownColumns = end.column - first.column;
    const int shownRows = end.row - first.row;
    if (shownColumns <= 0 || shownRows <= 0)
        return;

    std::span<Paint> mosaic;
    Cell count = {shownColumns, shownRows};
    if (std::min(layout.cellWidth, layout.cellHeight) * painter.camera.scale < smallestShapedCell ||
        shownColumns * shownRows > mostShapedCells) {
        const Box from = layout.cellBox(first);
        const Box to = layout.cellBox(end);
        const Box pixels = painter.camera.toPixels(Box{from.left, from.top, to.left, to.top});
        // With more cells than pixels they are sampled, so that a thumbnail costs the same at any size of grid.
        const auto atMost = [](int cells, double length) {
            return static_cast<int>(std::clamp(std::ceil(length), 1.0, 1.0 * cells));
        };
        count = {atMost(shownColumns, pixels.width()), atMost(shownRows, pixels.height())};
        mosaic = painter.canvas.mosaic(pixels, count.column, count.row);
    }
    const Vec2 step = {1.0 * shownColumns / count.column, 1.0 * shownRows / count.row};
    for (int y = 0; y < count.row; ++y)
        for (int x = 0; x < count.column; ++x) {
            const Cell cell = {first.column + static_cast<int>((x + 0.5) * step.x),
                               first.row + static_cast<int>((y + 0.5) * step.y)};
            const std::optional<BrickFace> face = faceAt(cell);
            if (!face || (face->invisible() && !marks.invisible))
                continue;
            if (mosaic.empty())
                drawBrick(painter, brickPixels(painter, layout, gap, cell), *face, marks);
            else
                mosaic[y * count.column + x] = plainCell(*face, marks);
        }
}

} // namespace

Box brickPixels(const Painter& painter, const Layout& layout, double gap, Cell cell) {
    const Box box = snapped(painter.camera.toPixels(layout.cellBox(cell)));
    const double drawn = std::min(gap, 0.18 * std::min(layout.cellWidth, layout.cellHeight)) * painter.camera.scale;
    const double whole = gap > 0 && box.width() > 3 && box.height() > 3 ? std::max(1.0, std::round(drawn)) : 0;
    const double before = std::floor(whole / 2);
    return {box.left + before, box.top + before, box.right - (whole - before), box.bottom - (whole - before)};
}

double brickCorner(const Box& pixels) {
    return std::min(pixels.width(), pixels.height()) * 0.22;
}

Color liveBrickColor(const Stage& stage, BrickId cell, int grownShade, const Look& look) {
    const Brick* designed = stage.designOf(cell);
    return designed && grownShade == 0 ? brickColor(*designed, cell.row, look) : brickColor({}, grownShade, look);
}

[[gnu::flatten]] void drawBricks(const Painter& painter, const Layout& layout, double gap, LevelBricks level,
                                 DesignerMarks marks, double clock) {
    const BrickGrid& grid = level.grid;
    drawCells(painter, layout, grid.rows(), gap, marks, [&](Cell cell) -> std::optional<BrickFace> {
        const Brick* brick = grid.at(cell);
        return brick ? std::optional(faceOf(*brick, cell.row, painter.look)) : std::nullopt;
    });
    for (const Piece& piece : level.pieces) {
        const Figure figure(piece, {layout.cellWidth, layout.cellHeight});
        const Track track(piece);
        for (int copy = 0; copy < piece.copies; ++copy) {
            const Pose pose = track.poseAt(copy, clock);
            piece.grid.forEachBrick([&](Cell cell, const Brick& brick) {
                drawCellShape(painter.canvas, painter.camera, figure, pose, cell,
                              {.fill = brickColor(brick, cell.row, painter.look)}, -1);
            });
        }
    }
}

void drawBricksWithin(Canvas& canvas, const Box& pixels, LevelBricks level, const Rules& rules,
                      const SceneOptions& options, double clock) {
    const Layout layout = layOut(rules, level.grid.columns(), level.grid.rows());
    const Box bricks = {0, layout.gridTop, layout.width, layout.gridTop + layout.rows * layout.cellHeight};
    drawBricks(Painter(canvas, Camera::fit(bricks, pixels), options.look, layout), layout, rules.gridGap, level,
               options.marks, clock);
}

[[gnu::flatten]] void drawBricks(const Painter& painter, const Game& game, DesignerMarks marks) {
    const Stage& stage = game.stage();
    drawCells(painter, stage.layout, stage.field.rows(), stage.rules.gridGap, marks,
              [&](Cell cell) -> std::optional<BrickFace> {
                  const LiveBrick live = game.brickAt(cell);
                  if (!live.solid())
                      return std::nullopt;
                  const Brick* designed = stage.designOf(cell);
                  return BrickFace{live.kind, live.hp, designed && live.grownShade == 0 ? designed->hp : 1,
                                   liveBrickColor(stage, cell, live.grownShade, painter.look),
                                   designed && !live.dropSpent ? designed->drop : BrickDrop{}};
              });
}

void drawBrickSample(Canvas& canvas, const Box& pixels, const Brick& brick, const SceneOptions& options) {
    constexpr double usualBricksPerBoard = 30;
    drawBrick(Painter(canvas, {}, options.look, pixels.height() * usualBricksPerBoard), snapped(pixels),
              faceOf(brick, 0, options.look), options.marks);
}

} // namespace brickyard
