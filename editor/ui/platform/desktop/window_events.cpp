#include "core/base/text.hpp"
#include "editor/ui/platform/input.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>

namespace brickyard {
namespace {

InputQueue& of(GLFWwindow* window) {
    return *static_cast<InputQueue*>(glfwGetWindowUserPointer(window));
}

int plainCharacter(int key, int scancode) {
    const char* name = key != GLFW_KEY_UNKNOWN ? glfwGetKeyName(key, scancode) : nullptr;
    std::string_view text = name != nullptr ? name : "";
    return text.empty() ? 0 : takeCharacter(text);
}

} // namespace

InputQueue::InputQueue(const GlWindow& window)
    : m_window(window), m_cursors{{ImGuiMouseCursor_TextInput, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR)},
                                  {ImGuiMouseCursor_ResizeEW, glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR)},
                                  {ImGuiMouseCursor_ResizeNS, glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR)},
                                  {ImGuiMouseCursor_ResizeAll, glfwCreateStandardCursor(GLFW_HAND_CURSOR)},
                                  {ImGuiMouseCursor_Hand, glfwCreateStandardCursor(GLFW_HAND_CURSOR)}} {
    using Kind = InputEvent::Kind;
    GLFWwindow* handle = window.handle();
    glfwSetWindowUserPointer(handle, this);
    glfwSetCursorPosCallback(handle, [](GLFWwindow* from, double x, double y) {
        of(from).m_pointer = {x, y};
        of(from).push({.position = Vec2{x, y} * of(from).m_pixelsPerUnit, .modifiers = of(from).m_modifiers});
    });
    glfwSetCursorEnterCallback(handle, [](GLFWwindow* from, int entered) {
        const auto held = [from](int button) { return glfwGetMouseButton(from, button) == GLFW_PRESS; };
        if (entered == 0 && !held(0) && !held(1) && !held(2))
            of(from).push({.position = nowhere, .modifiers = of(from).m_modifiers});
    });
    glfwSetMouseButtonCallback(handle, [](GLFWwindow* from, int button, int action, int modifiers) {
        of(from).pushButton(button, action == GLFW_PRESS, modifiers);
    });
    glfwSetScrollCallback(handle, [](GLFWwindow* from, double x, double y) {
        of(from).push({.kind = Kind::Wheel, .position = {x, y}, .modifiers = of(from).m_modifiers});
    });
    glfwSetKeyCallback(handle, [](GLFWwindow* from, int key, int scancode, int action, int modifiers) {
        of(from).pushKey(key, plainCharacter(key, scancode), action, modifiers,
                         glfwGetKey(from, GLFW_KEY_RIGHT_ALT) == GLFW_PRESS);
    });
    // Unlike the next, this one also tells of characters that are typed with Ctrl or Alt.
    glfwSetCharModsCallback(
        handle, [](GLFWwindow* from, unsigned character, int) { of(from).noteTyped(static_cast<int>(character)); });
    glfwSetCharCallback(handle, [](GLFWwindow* from, unsigned character) {
        of(from).push(
            {.kind = Kind::Character, .code = static_cast<int>(character), .modifiers = of(from).m_modifiers});
    });
    glfwSetDropCallback(handle, [](GLFWwindow* from, int count, const char** paths) {
        of(from).push({.kind = Kind::Drop, .paths = {paths, paths + count}});
    });
    glfwSetWindowCloseCallback(handle, [](GLFWwindow* from) {
        glfwSetWindowShouldClose(from, GLFW_FALSE);
        of(from).push({.kind = Kind::Close});
    });
    glfwSetWindowRefreshCallback(handle, [](GLFWwindow* from) { of(from).m_damaged = true; });
    glfwSetFramebufferSizeCallback(handle, [](GLFWwindow* from, int, int) { of(from).m_damaged = true; });
    glfwSetWindowContentScaleCallback(handle, [](GLFWwindow* from, float, float) { of(from).m_damaged = true; });
    glfwSetWindowFocusCallback(handle, [](GLFWwindow* from, int) { of(from).m_damaged = true; });
}

void InputQueue::showCursor(int shape) {
    if (std::exchange(m_cursor, shape) != shape)
        glfwSetCursor(m_window.handle(), m_cursors[shape]);
}

} // namespace brickyard
