#include "runtime/platform/desktop/gamepad.hpp"

#include <GLFW/glfw3.h>

namespace brickyard {

GamepadState readGamepads() {
    GamepadState all;
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        GLFWgamepadstate pad;
        if (!glfwGetGamepadState(joystick, &pad))
            continue;
        const auto down = [&](int button) { return pad.buttons[button] == GLFW_PRESS; };
        const auto axis = [&](int stick, int less, int more) {
            return double{pad.axes[stick]} + down(more) - down(less);
        };
        all.merge({axis(GLFW_GAMEPAD_AXIS_LEFT_X, GLFW_GAMEPAD_BUTTON_DPAD_LEFT, GLFW_GAMEPAD_BUTTON_DPAD_RIGHT),
                   axis(GLFW_GAMEPAD_AXIS_LEFT_Y, GLFW_GAMEPAD_BUTTON_DPAD_UP, GLFW_GAMEPAD_BUTTON_DPAD_DOWN),
                   down(GLFW_GAMEPAD_BUTTON_A), down(GLFW_GAMEPAD_BUTTON_B), down(GLFW_GAMEPAD_BUTTON_START)});
    }
    return all;
}

} // namespace brickyard
