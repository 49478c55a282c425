#include "core/pack/brick.hpp"

namespace brickyard {

const std::array<BrickKindInfo, brickKindCount> brickKinds = {{
    {BrickKind::Normal, "normal", "Normal", "Loses a hit point to each hit."},
    {BrickKind::Steel, "steel", "Steel", "Never breaks."},
    {BrickKind::Stone, "stone", "Stone", "Only a piercing ball breaks it. It need not be cleared."},
    {BrickKind::Chaos, "chaos", "Chaos", "Stone that sends the ball off in a random direction."},
    {BrickKind::Explosive, "explosive", "Explosive", "Takes its eight neighbours with it, whatever their hit points."},
    {BrickKind::Regenerating, "regenerating", "Regenerating",
     "Heals a hit point every 4 seconds, up to 3 or to what it started with."},
    {BrickKind::Growing, "growing", "Growing", "When it breaks, bricks grow in the empty cells around it."},
    {BrickKind::Hidden, "hidden", "Hidden", "Solid, but invisible until it is hit."},
    {BrickKind::Empty, "empty", "Empty", "No brick. It holds a drop for one that grows there."},
}};

} // namespace brickyard
