#pragma once

#include "core/sim/stage.hpp"

namespace brickyard {

/// Where wires end: bricks of one kind and channel that touch, or a copy of a piece that waits for a channel.
struct Terminal {
    Wiring wiring = Wiring::None; ///< None for a piece.
    int grid = 0;
    Vec2 place;              ///< In that grid's own frame: the brick nearest to their middle, or the piece's centre.
    std::vector<Cell> cells; ///< None for a piece.

    bool drives() const { return wiring == Wiring::Flips || wiring == Wiring::Unlocks; }
};

struct Wire {
    int channel = 1;
    int from = 0; ///< Places in the diagram's terminals.
    int to = 0;
};

/// The lines that show a level's wiring, few enough to read and to draw however many bricks are wired.
///
/// In a small circuit, each switch and key leads to each gate and piece. A larger one is joined by the shortest wires
/// that leave no terminal out. Each portal leads to the next.
struct WiringDiagram {
    static constexpr int mostDirectWires = 8;
    /// Of each role in a channel. Where there are more, an even sample of them gets wires.
    static constexpr int mostTerminals = 48;

    std::vector<Terminal> terminals;
    std::vector<Wire> wires;
    std::vector<int> switchable; ///< The channels that something drives or heeds, in order.

    WiringDiagram() = default;
    explicit WiringDiagram(const Stage& stage);
};

/// Whether a diagram of it could have anything in it. Quick where it has not.
bool hasWiring(const Level& level);

} // namespace brickyard
