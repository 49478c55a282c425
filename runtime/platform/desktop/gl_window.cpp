#include "runtime/platform/gl_window.hpp"

#include "runtime/platform/gl.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <span>
#include <utility>

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#include <sanitizer/lsan_interface.h>
#define BRICKYARD_CHECKS_LEAKS
#endif
#endif

namespace brickyard {
namespace {

std::string lastGlfwError() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description ? description : "no reason was given";
}

GLFWwindow* createWindow(const WindowOptions& options, WindowSize size) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, options.appId.c_str());
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, options.appId.c_str());
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, options.appId.c_str());
#endif
    return glfwCreateWindow(size.width, size.height, options.title.c_str(), nullptr, nullptr);
}

bool onWayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

/// The room for a window, in its own units. Those are pixels under X11, and grow with the scale under Wayland.
std::optional<WindowSize> roomOnScreen() {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    WindowSize room;
    if (monitor)
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.width, &room.height);
    if (room.width <= 0 || room.height <= 0)
        return std::nullopt;
    if (!onWayland())
        return room;
    // Wayland tells only the whole screen's pixels, and nothing of panels, title bars and borders.
    constexpr int bars = 80;
    float scale = 1;
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    return WindowSize{static_cast<int>(static_cast<float>(room.width) / scale) - bars,
                      static_cast<int>(static_cast<float>(room.height) / scale) - bars};
}

WindowSize fitted(WindowSize size) {
    const WindowSize room = roomOnScreen().value_or(size);
    return {std::min(size.width, room.width), std::min(size.height, room.height)};
}

/// Of the quickest monitor.
int refreshRate() {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    int rate = 60;
    for (GLFWmonitor* monitor : std::span(monitors, count))
        if (const GLFWvidmode* mode = glfwGetVideoMode(monitor))
            rate = std::max(rate, mode->refreshRate);
    return rate;
}

std::atomic<bool> askedToEnd = false;

/// The same signal again ends the program at once.
void noteEndSignal(int number) {
    askedToEnd = true;
    std::signal(number, SIG_DFL);
}

template <typename Pair>
Pair pairOf(GLFWwindow* window, auto read) {
    Pair pair;
    auto& [first, second] = pair;
    read(window, &first, &second);
    return pair;
}

} // namespace

Result<std::unique_ptr<GlWindow>> GlWindow::open(const WindowOptions& options) {
    glfwInitHint(GLFW_JOYSTICK_HAT_BUTTONS, GLFW_FALSE);
    if (!glfwInit())
        return fail("Cannot open a window, because there is no display ({}). The brickyard command works without one.",
                    lastGlfwError());
    if (const char* mappings = std::getenv("SDL_GAMECONTROLLERCONFIG"))
        glfwUpdateGamepadMappings(mappings);
    // The first frame has the size that the window is made with, and a compositor may refuse one that is too large.
    WindowSize size = {options.width, options.height};
    auto window = std::make_unique<GlWindow>(createWindow(options, fitted(size)));
    if (window->handle())
        glfwMakeContextCurrent(window->handle());
    if (!window->handle() || gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3))
        return fail("Cannot open a window, because the graphics driver does not offer OpenGL 3.3 ({}). Update the "
                    "driver, or set LIBGL_ALWAYS_SOFTWARE=1 to draw without it.",
                    lastGlfwError());
    // Under Wayland a swap that waits for the display never returns while the window is hidden. Nothing tears there.
    glfwSwapInterval(onWayland() ? 0 : 1);
    const WindowSize least = fitted(options.least);
    glfwSetWindowSizeLimits(window->handle(), least.width, least.height, GLFW_DONT_CARE, GLFW_DONT_CARE);
    // Under X11, GLFW has multiplied the size by the display's scale.
    if (!onWayland())
        size = window->size();
    window->resize(size);
    if (options.visible)
        glfwShowWindow(window->handle());
    return window;
}

// Some X11 drivers do not wait for the display either. Our own wait ends well before one that does would.
GlWindow::GlWindow(GLFWwindow* handle) : m_handle(handle), m_frameSeconds((onWayland() ? 1 : 0.9) / refreshRate()) {}

WindowSize GlWindow::size() const {
    return pairOf<WindowSize>(m_handle, glfwGetWindowSize);
}

void GlWindow::resize(WindowSize size) {
    const WindowSize allowed = fitted(size);
    glfwSetWindowSize(m_handle, allowed.width, allowed.height);
    // The compositor knows the room exactly. It is asked after a swap, when no frame of the old size is under way.
    m_maximizesNext = onWayland() && allowed != size;
}

Vec2 GlWindow::pointer() const {
    return pairOf<Vec2>(m_handle, glfwGetCursorPos);
}

WindowSize GlWindow::pixels() const {
    return pairOf<WindowSize>(m_handle, glfwGetFramebufferSize);
}

float GlWindow::scale() const {
    return pairOf<std::pair<float, float>>(m_handle, glfwGetWindowContentScale).first;
}

bool GlWindow::focused() const {
    return glfwGetWindowAttrib(m_handle, GLFW_FOCUSED) != 0;
}

bool GlWindow::hidden() const {
    return glfwGetWindowAttrib(m_handle, GLFW_ICONIFIED) != 0;
}

void GlWindow::setTitle(const std::string& title) {
    glfwSetWindowTitle(m_handle, title.c_str());
}

void GlWindow::swap() {
    glfwSwapBuffers(m_handle);
}

void GlWindow::run(const std::function<std::optional<double>()>& turn) {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // As under nohup.
        if (std::signal(number, noteEndSignal) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
    glfwPollEvents();
    for (std::optional<double> sleep; (sleep = turn()) && !askedToEnd;)
        *sleep > 0 ? glfwWaitEventsTimeout(*sleep) : awaitNextFrame();
}

void GlWindow::awaitNextFrame() {
    if (std::exchange(m_maximizesNext, false))
        glfwMaximizeWindow(m_handle);
    glfwPollEvents();
    m_frameDueAt = std::max(m_frameDueAt + m_frameSeconds, glfwGetTime());
    while (glfwGetTime() < m_frameDueAt)
        glfwWaitEventsTimeout(std::max(0.0, m_frameDueAt - glfwGetTime()));
}

GlWindow::~GlWindow() {
#ifdef BRICKYARD_CHECKS_LEAKS
    // Now and not at exit: once the graphics driver is unloaded, all that it kept looks like a leak.
    __lsan_do_leak_check();
#endif
    glfwTerminate();
}

void wakeMainLoop() {
    glfwPostEmptyEvent();
}

double windowSeconds() {
    return glfwGetTime();
}

} // namespace brickyard
