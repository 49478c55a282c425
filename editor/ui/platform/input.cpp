#include "editor/ui/platform/input.hpp"

#include <GLFW/glfw3.h>

#include <cctype>
#include <map>

namespace brickyard {
namespace {

Modifiers modifiersOf(int bits) {
    return {(bits & GLFW_MOD_CONTROL) != 0, (bits & GLFW_MOD_ALT) != 0, (bits & GLFW_MOD_SHIFT) != 0};
}

/// GLFW names keys by their place on a US keyboard. That stays for the digit row, which AZERTY shifts, and for layouts
/// without Latin letters.
int markedKey(int key, int scancode) {
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9)
        return GLFW_KEY_0 + key - GLFW_KEY_KP_0;
    if (key == GLFW_KEY_KP_ENTER)
        return GLFW_KEY_ENTER;
    if (key == GLFW_KEY_KP_ADD)
        return GLFW_KEY_EQUAL;
    if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9)
        return key;
    const char* name = glfwGetKeyName(key, scancode);
    const bool isAscii = name != nullptr && name[0] > ' ' && name[1] == '\0';
    return isAscii ? std::toupper(name[0]) : key;
}

} // namespace

std::string keyName(int key) {
    static const std::map<int, std::string> names = {{GLFW_KEY_SPACE, "Space"},
                                                     {GLFW_KEY_ESCAPE, "Escape"},
                                                     {GLFW_KEY_ENTER, "Enter"},
                                                     {GLFW_KEY_TAB, "Tab"},
                                                     {GLFW_KEY_BACKSPACE, "Backspace"},
                                                     {GLFW_KEY_INSERT, "Insert"},
                                                     {GLFW_KEY_DELETE, "Delete"},
                                                     {GLFW_KEY_LEFT, "Left"},
                                                     {GLFW_KEY_RIGHT, "Right"},
                                                     {GLFW_KEY_UP, "Up"},
                                                     {GLFW_KEY_DOWN, "Down"},
                                                     {GLFW_KEY_PAGE_UP, "PageUp"},
                                                     {GLFW_KEY_PAGE_DOWN, "PageDown"},
                                                     {GLFW_KEY_HOME, "Home"},
                                                     {GLFW_KEY_END, "End"}};
    if (const auto named = names.find(key); named != names.end())
        return named->second;
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25)
        return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
    return key > ' ' && key <= '~' ? std::string(1, static_cast<char>(key)) : std::string();
}

std::string shortcutOf(const InputEvent& event) {
    const std::string key = keyName(event.code);
    if (key.empty())
        return {};
    const Modifiers& held = event.modifiers;
    return std::string(held.ctrl ? "Ctrl+" : "") + (held.alt ? "Alt+" : "") + (held.shift ? "Shift+" : "") + key;
}

InputQueue::InputQueue(GLFWwindow* window) {
    using Kind = InputEvent::Kind;
    glfwSetWindowUserPointer(window, this);
    glfwSetCursorPosCallback(window, [](GLFWwindow* from, double x, double y) {
        of(from).push({.position = Vec2{x, y} * of(from).m_pixelsPerUnit, .modifiers = of(from).m_modifiers});
    });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* from, int entered) {
        const auto held = [from](int button) { return glfwGetMouseButton(from, button) == GLFW_PRESS; };
        if (entered == 0 && !held(0) && !held(1) && !held(2))
            of(from).push({.position = nowhere, .modifiers = of(from).m_modifiers});
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* from, int button, int action, int modifiers) {
        of(from).m_modifiers = modifiersOf(modifiers);
        if (button <= GLFW_MOUSE_BUTTON_MIDDLE)
            of(from).push({.kind = Kind::Button,
                           .code = button,
                           .down = action == GLFW_PRESS,
                           .modifiers = modifiersOf(modifiers)});
    });
    glfwSetScrollCallback(window, [](GLFWwindow* from, double x, double y) {
        of(from).push({.kind = Kind::Wheel, .position = {x, y}, .modifiers = of(from).m_modifiers});
    });
    glfwSetKeyCallback(window, [](GLFWwindow* from, int key, int scancode, int action, int modifiers) {
        of(from).pushKey(key, scancode, action, modifiers);
    });
    glfwSetCharCallback(window, [](GLFWwindow* from, unsigned character) {
        of(from).push(
            {.kind = Kind::Character, .code = static_cast<int>(character), .modifiers = of(from).m_modifiers});
    });
    glfwSetDropCallback(window, [](GLFWwindow* from, int count, const char** paths) {
        of(from).push({.kind = Kind::Drop, .paths = {paths, paths + count}});
    });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* from) {
        glfwSetWindowShouldClose(from, GLFW_FALSE);
        of(from).push({.kind = Kind::Close});
    });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* from) { of(from).m_damaged = true; });
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow* from, int, int) { of(from).m_damaged = true; });
    glfwSetWindowContentScaleCallback(window, [](GLFWwindow* from, float, float) { of(from).m_damaged = true; });
    glfwSetWindowFocusCallback(window, [](GLFWwindow* from, int) { of(from).m_damaged = true; });
}

std::vector<InputEvent> InputQueue::takeFrame() {
    std::vector<InputEvent> events;
    const auto joins = [&](const InputEvent& next) {
        return events.empty() || (next.kind == events[0].kind &&
                                  (next.kind == InputEvent::Kind::Move || next.kind == InputEvent::Kind::Character));
    };
    for (; !m_events.empty() && joins(m_events.front()); m_events.pop_front())
        events.push_back(std::move(m_events.front()));
    return events;
}

InputQueue& InputQueue::of(GLFWwindow* window) {
    return *static_cast<InputQueue*>(glfwGetWindowUserPointer(window));
}

void InputQueue::pushKey(int key, int scancode, int action, int modifiers) {
    const bool down = action != GLFW_RELEASE;
    // X11 reports the modifiers as they were before this key.
    m_modifiers = modifiersOf(modifiers);
    if (key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL)
        m_modifiers.ctrl = down;
    if (key == GLFW_KEY_LEFT_ALT)
        m_modifiers.alt = down;
    if (key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT)
        m_modifiers.shift = down;
    if (key != GLFW_KEY_UNKNOWN)
        push({.kind = InputEvent::Kind::Key,
              .code = markedKey(key, scancode),
              .down = down,
              .repeat = action == GLFW_REPEAT,
              .modifiers = m_modifiers});
}

} // namespace brickyard
