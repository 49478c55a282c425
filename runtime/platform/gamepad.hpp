#pragma once

#include "runtime/play/gamepad_state.hpp"

#include <optional>

namespace brickyard {

/// GLFW has no event for gamepads, so even a still screen looks at them this often.
inline constexpr double gamepadPollSeconds = 0.05;

/// Nothing if none is connected. Needs an open window.
std::optional<GamepadState> readGamepads();

} // namespace brickyard
