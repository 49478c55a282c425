#pragma once

namespace brickyard {

/// All connected gamepads as one.
struct GamepadState {
    double x = 0; ///< The left stick or the cross, from -1 to 1, and exactly 0 at rest.
    double y = 0;
    bool confirm = false; ///< The bottom button.
    bool back = false;    ///< The right button.
    bool start = false;
};

/// Needs an open window.
GamepadState readGamepads();

} // namespace brickyard
