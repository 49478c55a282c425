#pragma once

#include "core/base/result.hpp"

#include <memory>
#include <string>

struct GLFWwindow;

namespace brickyard {

struct WindowSize {
    int width = 0;
    int height = 0;

    bool operator==(const WindowSize&) const = default;
};

struct WindowOptions {
    std::string title;
    std::string appId; ///< The name of the program's desktop entry.
    int width = 960;   ///< At a display scale of 100%. A window is never opened larger than the screen.
    int height = 720;
    WindowSize least = {200, 200};
    bool visible = true;
};

/// The program's one window, with a current OpenGL 3.3 context. It starts and ends GLFW.
class GlWindow {
public:
    /// The error says what is missing: a display, or OpenGL 3.3.
    static Result<std::unique_ptr<GlWindow>> open(const WindowOptions& options);

    explicit GlWindow(GLFWwindow* handle);
    ~GlWindow();
    GlWindow(const GlWindow&) = delete;
    GlWindow& operator=(const GlWindow&) = delete;

    GLFWwindow* handle() const { return m_handle; }

    /// In the units of glfwGetWindowSize, and as far as the screen allows.
    void resize(WindowSize size);
    /// Call it after a swap. It takes in events until the display can show another frame.
    void awaitNextFrame();

private:
    GLFWwindow* m_handle;
    double m_frameSeconds;
    double m_frameDueAt = 0;
    bool m_maximizesNext = false;
};

} // namespace brickyard
