#include "runtime/platform/gamepad.hpp"

#include "core/platform/files.hpp"

#include <GLFW/glfw3.h>

namespace brickyard {
namespace {

GamepadState readMapped(const GLFWgamepadstate& pad) {
    const auto down = [&](int button) { return pad.buttons[button] == GLFW_PRESS; };
    const auto axis = [&](int stick, int less, int more) { return double{pad.axes[stick]} + down(more) - down(less); };
    return {axis(GLFW_GAMEPAD_AXIS_LEFT_X, GLFW_GAMEPAD_BUTTON_DPAD_LEFT, GLFW_GAMEPAD_BUTTON_DPAD_RIGHT),
            axis(GLFW_GAMEPAD_AXIS_LEFT_Y, GLFW_GAMEPAD_BUTTON_DPAD_UP, GLFW_GAMEPAD_BUTTON_DPAD_DOWN),
            down(GLFW_GAMEPAD_BUTTON_A), down(GLFW_GAMEPAD_BUTTON_B), down(GLFW_GAMEPAD_BUTTON_START)};
}

/// The joystick's axis, hat or button of that number, or 0 if it has none.
template <typename Value>
Value controlOf(int joystick, const Value* (*read)(int, int*), int number) {
    int count = 0;
    const Value* values = read(joystick, &count);
    return number < count ? values[number] : Value{};
}

/// By the order that most pads keep. Start is the eighth button of some and the tenth of others.
GamepadState readUnmapped(int joystick) {
    const auto down = [&](int button) { return controlOf(joystick, glfwGetJoystickButtons, button) == GLFW_PRESS; };
    const int hat = controlOf(joystick, glfwGetJoystickHats, 0);
    const auto axis = [&](int stick, int less, int more) {
        return double{controlOf(joystick, glfwGetJoystickAxes, stick)} + ((hat & more) != 0) - ((hat & less) != 0);
    };
    return {axis(0, GLFW_HAT_LEFT, GLFW_HAT_RIGHT), axis(1, GLFW_HAT_UP, GLFW_HAT_DOWN), down(0), down(1),
            down(7) || down(9)};
}

bool kernelHasJoystick(std::string_view name) {
    constexpr int kernelJoysticks = 16;
    for (int number = 0; number < kernelJoysticks; ++number) {
        if (readFile(fmt::format("/sys/class/input/js{}/device/name", number), 1 << 16) == fmt::format("{}\n", name))
            return true;
    }
    return false;
}

/// GLFW lists every device that has an axis: touchpads, tablets and motion sensors too, which would steer for ever.
bool isHeldInHand(int joystick) {
    // GLFW forgets a joystick's pointer when it is unplugged.
    static bool answers[] = {false, true};
    if (glfwGetJoystickUserPointer(joystick) == nullptr) {
        int buttons = 0;
        glfwGetJoystickButtons(joystick, &buttons);
        glfwSetJoystickUserPointer(joystick, &answers[buttons > 0 && kernelHasJoystick(glfwGetJoystickName(joystick))]);
    }
    return glfwGetJoystickUserPointer(joystick) == &answers[1];
}

} // namespace

std::optional<GamepadState> readGamepads() {
    std::optional<GamepadState> all;
    const auto add = [&all](const GamepadState& pad) { (all ? *all : all.emplace()).merge(pad); };
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        if (GLFWgamepadstate pad; glfwGetGamepadState(joystick, &pad))
            add(readMapped(pad));
        else if (glfwJoystickPresent(joystick) && isHeldInHand(joystick))
            add(readUnmapped(joystick));
    }
    return all;
}

} // namespace brickyard
