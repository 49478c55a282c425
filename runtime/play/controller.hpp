#pragma once

#include "core/sim/replay.hpp"

#include <optional>

namespace brickyard {

/// Turns what a person does into the game's input. The device that moved last steers.
class Controller {
public:
    /// The pointer or a finger moved to that x, in board units.
    void pointAt(double x) { m_pointer = x; }
    /// A finger moved by that much, in board units.
    void moveBy(const Game& game, double distance);
    /// Keys give -1, 0 or 1, and a stick anything between. It holds until the next call.
    void steer(double axis);
    /// A press. It is kept for the next `drive`, so no click is too quick.
    void fire() { m_fire = true; }

    bool followsPointer() const { return m_pointer.has_value(); }

    /// While the game stands still: sends the paddle where this input puts it, to arrive within the next tick.
    void place(Game& game, double seconds);
    /// Gives the game this input and runs it on by `ticks`, which may be 0.
    void drive(Game& game, Tick ticks, Listener* listener = nullptr, Replay* record = nullptr);

private:
    Input inputFor(const Game& game, Tick ticks) const;

    std::optional<double> m_pointer;
    double m_axis = 0;
    Tick m_heldTicks = 0;
    bool m_fire = false;
};

} // namespace brickyard
