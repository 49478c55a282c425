#pragma once

#include <algorithm>
#include <cmath>

namespace brickyard {

/// All connected gamepads as one.
struct GamepadState {
    double x = 0; ///< The left stick or the cross, from -1 to 1, and exactly 0 at rest.
    double y = 0;
    bool confirm = false; ///< The bottom button.
    bool back = false;    ///< The right button.
    bool start = false;

    /// Takes in one more gamepad, whose stick need not rest at exactly 0.
    void merge(const GamepadState& raw) {
        const auto steadied = [](double axis) {
            constexpr double deadZone = 0.2;
            return std::copysign(std::max(0.0, std::abs(axis) - deadZone) / (1 - deadZone), axis);
        };
        x = std::clamp(x + steadied(raw.x), -1.0, 1.0);
        y = std::clamp(y + steadied(raw.y), -1.0, 1.0);
        confirm |= raw.confirm;
        back |= raw.back;
        start |= raw.start;
    }
};

} // namespace brickyard
