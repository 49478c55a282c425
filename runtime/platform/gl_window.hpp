#pragma once

#include "core/base/geometry.hpp"
#include "core/base/result.hpp"

#include <functional>
#include <memory>
#include <optional>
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

    /// For the platform's own code.
    GLFWwindow* handle() const { return m_handle; }

    // These are in the window's own units, which on some systems are not pixels.
    WindowSize size() const;
    /// As far as the screen allows.
    void resize(WindowSize size);
    Vec2 pointer() const;

    WindowSize pixels() const;
    /// The display's, as the user has set it.
    float scale() const;
    bool focused() const;
    bool hidden() const;
    void setTitle(const std::string& title);
    /// Shows what was drawn.
    void swap();

    /// The main loop. `turn` gives the seconds that it may sleep unless an event comes, or 0 after a swap. The loop
    /// ends when it gives nothing, or when a logout, a closed terminal or Ctrl+C asks for the end.
    void run(const std::function<std::optional<double>()>& turn);

private:
    /// Takes in events until the display can show another frame.
    void awaitNextFrame();

    GLFWwindow* m_handle;
    double m_frameSeconds;
    double m_frameDueAt = 0;
    bool m_maximizesNext = false;
};

/// Ends the main loop's sleep. Any thread may call it.
void wakeMainLoop();
/// Since the window was opened.
double windowSeconds();

} // namespace brickyard
