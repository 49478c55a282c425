#pragma once

#include "runtime/play/gamepad_state.hpp"

namespace brickyard {

/// Needs an open window.
GamepadState readGamepads();

} // namespace brickyard
