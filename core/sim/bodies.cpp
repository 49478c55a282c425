#include "core/sim/bodies.hpp"

#include <algorithm>

namespace brickyard {
namespace {

/// Small enough to stand for a point, and large enough to tell inside from outside.
constexpr double pointRadius = 10 * skin;

Body bodyWith(const GameState& game, int grid, const Field& field) {
    const Part& part = game.stage->partOf(grid);
    return {part, field, game.stage->placeOf(grid).copy,
            part.whileChannel == 0 ? Clock() : game.channel(part.whileChannel).clock};
}

} // namespace

Body bodyOf(const GameState& game, int grid) {
    return bodyWith(game, grid, game.fieldOf(grid));
}

Vec2 centerOf(const GameState& game, BrickId brick, double time) {
    if (brick.grid == 0)
        return game.stage->layout.cellBox(brick).center();
    const Body body = bodyOf(game, brick.grid);
    return body.poseAt(time).toBoard(body.part.figure.centerOf(brick));
}

void sweepPieces(const GameState& game, const Probe& probe, const PieceSet& slipping, Contact& first) {
    // Where the flight lies wholly above or below a piece, which is most often, this is all that it costs.
    const double endY = probe.at(first.time).y;
    const double top = std::min(probe.origin.y, endY) - probe.radius - skin;
    const double bottom = std::max(probe.origin.y, endY) + probe.radius + skin;
    for (int grid = 1; grid < game.stage->gridCount(); ++grid) {
        const Box& swept = game.stage->partOf(grid).swept;
        if (swept.top > bottom || swept.bottom < top || slipping[grid - 1])
            continue;
        if (const Touch touch = sweepBody(bodyOf(game, grid), probe, first.time); touch.time < first.time)
            first = {touch.time,
                     touch.inside ? Surface::Inside : Surface::Piece,
                     {touch.cell, grid},
                     touch.normal,
                     touch.push};
    }
}

void sweepPortals(const GameState& game, const Probe& probe, Contact& first) {
    const Probe center = {probe.origin, probe.velocity, probe.start, pointRadius};
    for (int grid = 0; grid < game.stage->gridCount(); ++grid) {
        const Field& portals = game.stage->partOf(grid).portals;
        if (portals.rows() == 0)
            continue;
        const Touch touch = sweepBody(bodyWith(game, grid, portals), center, first.time, Overlaps::Ignore);
        if (touch.time < first.time)
            first = {touch.time, Surface::Portal, {touch.cell, grid}};
    }
}

std::optional<Vec2> exitFrom(const GameState& game, BrickId portal, double time) {
    constexpr int mostTried = 16;
    const Stage& stage = *game.stage;
    const std::vector<BrickId>& portals = stage.circuit(stage.designOf(portal)->channel).portals;
    const auto entered = std::partition_point(portals.begin(), portals.end(),
                                              [&](BrickId each) { return stage.slotOf(each) < stage.slotOf(portal); }) -
                         portals.begin();
    for (int step = 1; step < std::ssize(portals) && step <= mostTried; ++step) {
        const Vec2 exit = centerOf(game, portals[(entered + step) % std::ssize(portals)], time);
        bool clear = hasRoomAt(game, exit);
        for (int grid = 1; clear && grid < stage.gridCount(); ++grid)
            clear = stage.partOf(grid).blur || depthIn(bodyOf(game, grid), exit, stage.layout.ballRadius, time) <= skin;
        if (clear)
            return exit;
    }
    return std::nullopt;
}

bool hasRoomAt(const GameState& game, Vec2 position) {
    const Layout& layout = game.stage->layout;
    const double radius = layout.ballRadius;
    return position.x >= radius && position.x <= layout.width - radius && position.y >= radius &&
           position.y <= layout.height && !overlapsBrick(layout, game.field, position);
}

bool touches(const GameState& game, BrickId cell, Vec2 position, double time) {
    const Layout& layout = game.stage->layout;
    const double reach = layout.ballRadius + 1e-6;
    if (cell.grid == 0)
        return layout.cellBox(cell).squaredDistanceTo(position) <= reach * reach;
    const Body body = bodyOf(game, cell.grid);
    return body.part.figure.gapTo(cell, body.poseAt(time).toOwn(position)).distance <= reach + skin;
}

Leaving mirrored(const Stage& stage, Vec2 direction, double speed, const Contact& contact) {
    // All in shares of the ball's speed.
    const Vec2 along = {-contact.normal.y, contact.normal.x};
    const double push = contact.push / speed;
    const double closing = push - dot(direction, contact.normal);
    Vec2 own = unit({dot(direction, along), push + closing});
    // Keeping its speed takes some of what the surface gave it, and may leave it too slow to get away.
    if (const double least = push + std::min(closing, 1 - push) / 4; least < 1 && (own.y < least || own == Vec2{}))
        own = {std::copysign(std::sqrt(1 - least * least), own.x), least};
    return gettingAway(stage, along * own.x + contact.normal * own.y, speed, contact);
}

Leaving gettingAway(const Stage& stage, Vec2 direction, double speed, const Contact& contact) {
    const Vec2 wanted = withinAngles(stage, direction);
    const auto escapes = [&](Vec2 way) { return dot(way, contact.normal) * speed > contact.push; };
    if (escapes(wanted))
        return {wanted};
    const Vec2 flipped = std::abs(wanted.x) >= stage.flattest.x ? Vec2{wanted.x, -wanted.y} : Vec2{-wanted.x, wanted.y};
    for (const Vec2 way : {flipped, withinAngles(stage, contact.normal)}) {
        if (escapes(way))
            return {way};
    }
    return {wanted, false};
}

} // namespace brickyard
