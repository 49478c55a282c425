#pragma once

#include "core/analysis/checks/problem.hpp"
#include "core/analysis/checks/reach/reach.hpp"

// The copies of a piece share their bricks, so a fix for one changes all.

namespace brickyard {

/// Turns a few unbreakable bricks into normal ones, so that a plain ball reaches all of `sealed`. Nothing if no way
/// was found.
std::optional<QuickFix> openAWay(const Stage& stage, const Access& access, std::span<const BrickId> sealed);

/// Nothing if that would leave no brick to break, or more than `stranded` that must break and cannot.
std::optional<QuickFix> removeBricks(const Stage& stage, std::span<const BrickId> cells, std::size_t stranded = 0);

QuickFix emptyCells(std::span<const BrickId> cells, std::string label);

QuickFix changeKind(const Stage& stage, std::span<const BrickId> cells, BrickKind kind, std::string label);

QuickFix removeDrops(const Stage& stage, std::span<const BrickId> cells);

/// Puts the brick in an empty cell of the level's own grid that a plain ball gets to, as near to `place` as it can.
/// Nothing if there is none.
std::optional<QuickFix> addBrick(const Stage& stage, const Access& access, const Brick& brick, Vec2 place,
                                 std::string label);

} // namespace brickyard
