#include "editor/document/brush.hpp"

namespace brickyard {
namespace {

/// Values that mean nothing for the kind would only make bricks that look alike differ.
Brick withoutIdleValues(Brick brick) {
    if (!isBreakable(brick.kind))
        brick.hp = 1;
    if (isUnbreakable(brick.kind) || !isSolid(brick.kind))
        brick.points.reset();
    if (brick.kind == BrickKind::Empty)
        brick.color.reset();
    if (!canHoldDrop(brick.kind) || (isUnbreakable(brick.kind) && brick.every == 0))
        brick.drop = {};
    return brick;
}

} // namespace

std::optional<Brick> Brush::over(const Brick* existing) const {
    if (existing == nullptr && !parts.kind)
        return std::nullopt;

    Brick painted = existing != nullptr ? *existing : Brick{};
    if (parts.kind)
        painted.kind = brick.kind;
    if (parts.hp)
        painted.hp = brick.hp;
    if (parts.color)
        painted.color = brick.color;
    if (parts.drop) {
        painted.drop = brick.drop;
        painted.every = brick.every;
    }
    if (parts.points)
        painted.points = brick.points;
    if (parts.channel) {
        painted.channel = brick.channel;
        painted.open = brick.open;
    }
    if (parts.goal)
        painted.goal = brick.goal;

    // Its colour tells its channel, so no brush gives it another. One that a file gave it stays.
    if (hasChannel(painted.kind)) {
        const bool same = existing != nullptr && existing->kind == painted.kind && existing->channel == painted.channel;
        painted.color = same ? existing->color : std::nullopt;
    }
    return withoutIdleValues(tidied(painted));
}

} // namespace brickyard
