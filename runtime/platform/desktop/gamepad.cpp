#include "runtime/platform/desktop/gamepad.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>

namespace brickyard {
namespace {

double pastDeadZone(double axis) {
    constexpr double deadZone = 0.2;
    return std::copysign(std::max(0.0, std::abs(axis) - deadZone) / (1 - deadZone), axis);
}

} // namespace

GamepadState readGamepads() {
    GamepadState all;
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        GLFWgamepadstate pad;
        if (!glfwGetGamepadState(joystick, &pad))
            continue;
        all.x += pastDeadZone(pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X]) + pad.buttons[GLFW_GAMEPAD_BUTTON_DPAD_RIGHT] -
                 pad.buttons[GLFW_GAMEPAD_BUTTON_DPAD_LEFT];
        all.y += pastDeadZone(pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]) + pad.buttons[GLFW_GAMEPAD_BUTTON_DPAD_DOWN] -
                 pad.buttons[GLFW_GAMEPAD_BUTTON_DPAD_UP];
        all.confirm |= pad.buttons[GLFW_GAMEPAD_BUTTON_A] != 0;
        all.back |= pad.buttons[GLFW_GAMEPAD_BUTTON_B] != 0;
        all.start |= pad.buttons[GLFW_GAMEPAD_BUTTON_START] != 0;
    }
    all.x = std::clamp(all.x, -1.0, 1.0);
    all.y = std::clamp(all.y, -1.0, 1.0);
    return all;
}

} // namespace brickyard
