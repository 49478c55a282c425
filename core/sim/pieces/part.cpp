#include "core/sim/pieces/part.hpp"

#include "core/sim/pieces/part_sweep.hpp"

namespace brickyard {
namespace {

bool isPortal(const Brick& brick) {
    return infoOf(brick.kind).wiring == Wiring::Leads;
}

Field portalsOf(const BrickGrid& grid) {
    if (!hasBrick(grid, isPortal))
        return {};
    Field portals(grid.columns(), grid.rows());
    grid.forEachBrick([&](Cell cell, const Brick& brick) {
        if (isPortal(brick))
            portals.set(cell, {.kind = brick.kind, .hp = 1});
    });
    return portals;
}

std::array<Vec2, 4> cornersOf(const Box& box) {
    return {Vec2{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
}

/// Sets how far the part reaches, and what it sweeps.
void measure(Part& part, const BrickGrid& grid) {
    const Figure& figure = part.figure;
    const Pose upright = {{}, part.track.poseAt(0, 0).across};
    const bool grows = hasTrait(grid, &BrickKindInfo::grows);
    std::optional<Box> covered;
    for (int index = 0; index < std::ssize(grid.cells()); ++index) {
        const Cell cell = {index % grid.columns(), index / grid.columns()};
        if (!grows && grid.at(cell) == nullptr)
            continue;
        const Box box = figure.boxOf(cell);
        for (const Vec2 corner : cornersOf(box)) {
            const Box placed = boxOf(upright.turned(corner), upright.turned(corner));
            covered = joined(covered.value_or(placed), placed);
            if (figure.shape() == PieceShape::Box)
                part.reach = std::max(part.reach, length(corner));
        }
        if (figure.shape() != PieceShape::Box) {
            const bool ring = figure.shape() == PieceShape::Ring;
            part.reach =
                std::max(part.reach, ring ? figure.sectorOf(cell).outer : length(box.center()) + box.width() / 2);
        }
    }
    const Box round = grown({}, part.reach);
    const Box own = part.track.turns() ? round : covered.value_or(round);
    const Box& centers = part.track.bounds().centers;
    part.swept = {centers.left + std::max(own.left, round.left), centers.top + std::max(own.top, round.top),
                  centers.right + std::min(own.right, round.right),
                  centers.bottom + std::min(own.bottom, round.bottom)};
}

} // namespace

Part::Part(const BrickGrid& grid, const Layout& layout)
    : figure(grid.columns(), grid.rows(), layout.cellSize()),
      track(Vec2{layout.width / 2, layout.gridTop + layout.cellHeight * grid.rows() / 2}), portals(portalsOf(grid)) {
    if (portals.rows() > 0)
        measure(*this, grid);
}

Part::Part(const Piece& piece, const Layout& layout)
    : figure(piece, layout.cellSize()), track(piece), whileChannel(piece.whileChannel), portals(portalsOf(piece.grid)) {
    measure(*this, piece.grid);
    blur = isBlur(*this);
}

Field startingField(const BrickGrid& grid, int spareRows) {
    Field field(grid.columns(), grid.rows() + spareRows);
    grid.forEachBrick([&](Cell cell, const Brick& brick) {
        const bool there = isSolid(brick.kind) && !(infoOf(brick.kind).wiring == Wiring::Opens && brick.open);
        if (there || hasChannel(brick.kind))
            field.set(cell, {.kind = brick.kind, .hp = static_cast<std::uint8_t>(there ? brick.hp : 0)});
    });
    return field;
}

} // namespace brickyard
