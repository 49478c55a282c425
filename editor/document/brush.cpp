#include "editor/document/brush.hpp"

namespace brickyard {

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
    if (parts.drop)
        painted.drop = brick.drop;
    if (parts.points)
        painted.points = brick.points;

    // Values that mean nothing for the kind would only make bricks that look alike differ.
    if (!isBreakable(painted.kind))
        painted.hp = 1;
    if (isUnbreakable(painted.kind))
        return Brick{.kind = painted.kind, .color = painted.color};
    if (!isSolid(painted.kind))
        return Brick{.kind = painted.kind, .drop = painted.drop};
    return painted;
}

} // namespace brickyard
