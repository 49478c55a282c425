#include "runtime/platform/desktop/gl_window.hpp"

#include "runtime/platform/gl.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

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

GLFWwindow* createWindow(const WindowOptions& options) {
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
    return glfwCreateWindow(options.width, options.height, options.title.c_str(), nullptr, nullptr);
}

void fitOnScreen(GLFWwindow* window) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (!monitor)
        return;
    int roomWidth = 0;
    int roomHeight = 0;
    int width = 0;
    int height = 0;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &roomWidth, &roomHeight);
    glfwGetWindowSize(window, &width, &height);
    if (roomWidth > 0 && roomHeight > 0 && (width > roomWidth || height > roomHeight))
        glfwSetWindowSize(window, std::min(width, roomWidth), std::min(height, roomHeight));
}

} // namespace

Result<std::unique_ptr<GlWindow>> GlWindow::open(const WindowOptions& options) {
    if (!glfwInit())
        return fail("Cannot open a window, because there is no display ({}). The brickyard command works without one.",
                    lastGlfwError());
    auto window = std::make_unique<GlWindow>(createWindow(options));
    if (window->handle())
        glfwMakeContextCurrent(window->handle());
    if (!window->handle() || gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3))
        return fail("Cannot open a window, because the graphics driver does not offer OpenGL 3.3 ({}). Update the "
                    "driver, or set LIBGL_ALWAYS_SOFTWARE=1 to draw without it.",
                    lastGlfwError());
    fitOnScreen(window->handle());
    glfwSwapInterval(1);
    if (options.visible)
        glfwShowWindow(window->handle());
    return window;
}

GlWindow::~GlWindow() {
#ifdef BRICKYARD_CHECKS_LEAKS
    // Now and not at exit: once the graphics driver is unloaded, all that it kept looks like a leak.
    __lsan_do_leak_check();
#endif
    glfwTerminate();
}

} // namespace brickyard
