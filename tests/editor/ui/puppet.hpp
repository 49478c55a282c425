#pragma once

#include "editor/ui/shell/editor_window.hpp"
#include "tests/e2e/support/screen.hpp"

#include <GLFW/glfw3.h>

#include <cstdlib>

namespace brickyard::test {

/// The editor's real window in this process, on a screen and with a home folder of its own. Input goes into the queue
/// that the window system fills.
class Puppet {
public:
    explicit Puppet(const Screen& screen, const std::optional<std::filesystem::path>& file = {}) {
        for (const std::string& setting : screen.environment()) {
            const std::size_t equals = setting.find('=');
            if (equals == std::string::npos)
                unsetenv(setting.c_str());
            else
                setenv(setting.substr(0, equals).c_str(), setting.c_str() + equals + 1, 1);
        }
        m_window = EditorWindow::open(file).value();
        m_window->build();
    }

    EditorWindow& window() { return *m_window; }
    Shell& shell() { return m_window->shell(); }
    Editor& editor() { return shell().editor(); }
    Vec2 pixelOf(Cell cell) { return shell().canvasView().cellPixels(cell).center(); }

    // Each of these ends with a frame built.

    void send(const InputEvent& event) {
        m_window->input().push(event);
        m_window->build();
    }
    void moveTo(Vec2 pixel, Modifiers held = {}) { send({.position = pixel, .modifiers = held}); }
    void button(bool down, int code = 0, Modifiers held = {}) {
        send({.kind = InputEvent::Kind::Button, .code = code, .down = down, .modifiers = held});
    }
    void key(int code, Modifiers held = {}) {
        m_window->input().push({.kind = InputEvent::Kind::Key, .code = code, .down = true, .modifiers = held});
        send({.kind = InputEvent::Kind::Key, .code = code});
    }
    void type(std::string_view text) {
        for (const char letter : text)
            send({.kind = InputEvent::Kind::Character, .code = letter});
    }
    void click(Vec2 pixel) {
        moveTo(pixel);
        button(true);
        button(false);
    }
    void doubleClick(Vec2 pixel) {
        click(pixel);
        send({.kind = InputEvent::Kind::Button, .down = true, .again = true});
        button(false);
    }
    void drop(const std::filesystem::path& file) { send({.kind = InputEvent::Kind::Drop, .paths = {file}}); }
    /// Builds frames, with the window system's own events too, until the condition holds.
    bool runUntil(const std::function<bool()>& condition) {
        return waitUntil([&] {
            glfwPollEvents();
            m_window->build();
            return condition();
        });
    }
    void drag(Vec2 from, Vec2 to) {
        moveTo(from);
        button(true);
        moveTo((from + to) * 0.5);
        moveTo(to);
        button(false);
    }

private:
    std::unique_ptr<EditorWindow> m_window;
};

} // namespace brickyard::test
