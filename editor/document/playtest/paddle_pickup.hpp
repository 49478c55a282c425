#pragma once

#include "core/sim/game.hpp"

namespace brickyard {

/// In a pause the pointer paints and wanders, and a rewind or a bot moves the paddle from under it. So the game then
/// waits until the pointer is back at the paddle, which never jumps.
class PaddlePickup {
public:
    /// In board units, whatever the pointer is doing.
    void pointAt(double x, const Game& game);
    /// While something other than the pointer has the game.
    void letGo() { m_state = State::Away; }
    /// For a key or a click, which go on wherever the pointer is.
    void goOn();

    /// Ask only while the pointer may steer. Once it is false, it stays so until the next letGo().
    bool waits(const Game& game);

private:
    enum class State : std::uint8_t { Steering, Away, Waiting };

    std::optional<double> m_pointer;
    State m_state = State::Steering;
};

} // namespace brickyard
