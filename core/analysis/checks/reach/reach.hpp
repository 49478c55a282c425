#pragma once

#include "core/analysis/checks/reach/access.hpp"

namespace brickyard {

/// What can be broken in a level. Whatever it leaves out is certain never to break.
struct Reach {
    Access plainBall;
    /// By slot: a brick that is or grows there can break with no help from any drop.
    CellFlags breaksUnaided;
    /// The same, with the drops that fall again and again for ever, and so cannot be missed.
    CellFlags breaksInTime;
    /// The same, with every drop that can fall.
    CellFlags breaks;
    /// By slot: its drop can fall while it stands.
    CellFlags repeatsDrop;
    /// The channels that can go on.
    ChannelSet on;
    /// The power-ups that can be missed and that free more bricks, alone or else together.
    std::vector<PowerUp> aids;
};

Reach findReach(const Stage& stage);

/// Whether the level is not cleared while this brick stands.
inline bool mustBreak(const Stage& stage, const Brick& brick) {
    return isBreakable(brick.kind) && (stage.goals.empty() || brick.goal);
}

/// Those that must break, and that `breaks` leaves out.
std::vector<BrickId> strandedBricks(const Stage& stage, const CellFlags& breaks);

} // namespace brickyard
