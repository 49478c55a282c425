#include "tests/runtime/pixels/offscreen.hpp"

#include "runtime/gl/renderer.hpp"
#include "runtime/platform/gl.hpp"
#include "runtime/platform/gl_window.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

namespace brickyard::test {
namespace {

std::unique_ptr<GlWindow> hiddenWindowOn(const Screen& screen) {
    setenv("DISPLAY", screen.display().c_str(), 1);
    unsetenv("WAYLAND_DISPLAY");
    auto window = GlWindow::open({.title = "Pixels", .width = 64, .height = 64, .least = {1, 1}, .visible = false});
    if (!window)
        throw std::runtime_error(window.error().message);
    return std::move(*window);
}

struct Studio {
    Screen screen{64, 64};
    std::unique_ptr<GlWindow> window = hiddenWindowOn(screen);
    Renderer renderer;
    GLuint framebuffer = 0;
    GLuint colors = 0;

    Studio() {
        glGenFramebuffers(1, &framebuffer);
        glGenRenderbuffers(1, &colors);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glBindRenderbuffer(GL_RENDERBUFFER, colors);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colors);
    }
};

} // namespace

Screenshot render(std::string_view name, int width, int height, const std::function<void(Canvas&)>& draw) {
    static Studio studio;
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    glClear(GL_COLOR_BUFFER_BIT);
    draw(studio.renderer.begin({0, 0, 1.0 * width, 1.0 * height}));
    studio.renderer.end(height);

    Screenshot shot = {width, height, std::vector<Color>(width * height)};
    for (int y = 0; y < height; ++y)
        glReadPixels(0, height - 1 - y, width, 1, GL_RGB, GL_UNSIGNED_BYTE, &shot.pixels[y * width]);
    CHECK(glGetError() == GL_NO_ERROR);
    if (const char* folder = std::getenv("BRICKYARD_PICTURES"); folder && !name.empty())
        shot.savePng(std::filesystem::path(folder) / (std::string(name) + ".png"));
    return shot;
}

Area areaOf(const Box& pixels) {
    return {static_cast<int>(pixels.left), static_cast<int>(pixels.top), static_cast<int>(pixels.width()),
            static_cast<int>(pixels.height())};
}

} // namespace brickyard::test
