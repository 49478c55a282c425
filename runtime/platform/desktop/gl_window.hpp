#pragma once

#include "core/base/result.hpp"

#include <memory>
#include <optional>
#include <string>

struct GLFWwindow;

namespace brickyard {

struct WindowSize {
    int width = 0;
    int height = 0;
};

struct WindowOptions {
    std::string title;
    std::string appId; ///< The name of the program's desktop entry.
    int width = 960;   ///< At a display scale of 100%.
    int height = 720;
};

/// The program's one window, with a current OpenGL 3.3 context. It starts and ends GLFW.
class GlWindow {
public:
    /// It is hidden at first. The error says what is missing: a display, or OpenGL 3.3.
    static Result<std::unique_ptr<GlWindow>> open(const WindowOptions& options);

    explicit GlWindow(GLFWwindow* handle) : m_handle(handle) {}
    ~GlWindow();
    GlWindow(const GlWindow&) = delete;
    GlWindow& operator=(const GlWindow&) = delete;

    GLFWwindow* handle() const { return m_handle; }

    /// Shows it no larger than the screen. Both sizes are in the units of glfwGetWindowSize.
    void show(WindowSize least, std::optional<WindowSize> remembered = {});
    /// Call it after a swap. It takes in events until the display can show another frame.
    void awaitNextFrame();

private:
    GLFWwindow* m_handle;
    double m_frameSeconds = 0;
    double m_frameDueAt = 0;
};

} // namespace brickyard
