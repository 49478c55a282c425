#pragma once

#include "core/base/result.hpp"

#include <memory>
#include <string>

struct GLFWwindow;

namespace brickyard {

struct WindowOptions {
    std::string title;
    std::string appId; ///< The name of the program's desktop entry.
    int width = 960;   ///< At a display scale of 100%. A window is never opened larger than the screen.
    int height = 720;
    bool visible = true;
};

/// The program's one window, with a current OpenGL 3.3 context that waits for the display. It starts and ends GLFW.
class GlWindow {
public:
    /// The error says what is missing: a display, or OpenGL 3.3.
    static Result<std::unique_ptr<GlWindow>> open(const WindowOptions& options);

    explicit GlWindow(GLFWwindow* handle) : m_handle(handle) {}
    ~GlWindow();
    GlWindow(const GlWindow&) = delete;
    GlWindow& operator=(const GlWindow&) = delete;

    GLFWwindow* handle() const { return m_handle; }

private:
    GLFWwindow* m_handle;
};

} // namespace brickyard
