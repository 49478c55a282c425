#include "runtime/player/platform/desktop/player_window.hpp"

#include "runtime/gl/renderer.hpp"
#include "runtime/platform/gamepad.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

namespace brickyard {
namespace {

/// Letters go by what is printed on the key, whatever the layout. Steering goes by the keys' places.
std::optional<PlayerKey> playerKeyFor(int key, char letter) {
    switch (key) {
    case GLFW_KEY_LEFT:
    case GLFW_KEY_A: return PlayerKey::Left;
    case GLFW_KEY_RIGHT:
    case GLFW_KEY_D: return PlayerKey::Right;
    case GLFW_KEY_UP:
    case GLFW_KEY_W: return PlayerKey::Up;
    case GLFW_KEY_DOWN:
    case GLFW_KEY_S: return PlayerKey::Down;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return PlayerKey::Enter;
    case GLFW_KEY_SPACE: return PlayerKey::Space;
    case GLFW_KEY_ESCAPE: return PlayerKey::Escape;
    case GLFW_KEY_PAGE_UP: return PlayerKey::PageUp;
    case GLFW_KEY_PAGE_DOWN: return PlayerKey::PageDown;
    case GLFW_KEY_HOME: return PlayerKey::Home;
    case GLFW_KEY_END: return PlayerKey::End;
    case GLFW_KEY_F11: return PlayerKey::FullScreen;
    default: break;
    }
    switch (letter) {
    case 'p': return PlayerKey::Pause;
    case 'm': return PlayerKey::Mute;
    case 'f': return PlayerKey::FullScreen;
    default: return std::nullopt;
    }
}

/// In a layout without Latin letters, that of the American key in its place.
char letterOn(int key, int scancode) {
    const char* name = glfwGetKeyName(key, scancode);
    if (name && name[0] > 0)
        return name[0];
    return key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? static_cast<char>('a' + key - GLFW_KEY_A) : '\0';
}

class PlayerWindow {
public:
    PlayerWindow(GlWindow& glWindow, Player& player, const PackShelf& shelf)
        : m_glWindow(glWindow), m_window(glWindow.handle()), m_player(player), m_shelf(shelf) {
        GLFWwindow* window = m_window;
        glfwSetWindowUserPointer(window, this);
        glfwSetKeyCallback(window, [](GLFWwindow* from, int key, int scancode, int action, int modifiers) {
            of(from).onKey(key, letterOn(key, scancode), action, modifiers);
        });
        glfwSetCursorPosCallback(window, [](GLFWwindow* from, double x, double y) { of(from).onPointer({x, y}); });
        glfwSetMouseButtonCallback(window, [](GLFWwindow* from, int button, int action, int) {
            if (action == GLFW_PRESS)
                of(from).onButton(button);
            else if (button == GLFW_MOUSE_BUTTON_LEFT)
                of(from).m_player.releasePointer();
        });
        glfwSetScrollCallback(window, [](GLFWwindow* from, double, double notches) {
            of(from).m_player.scroll(-notches * of(from).m_player.window().height() / 8);
        });
        glfwSetDropCallback(window, [](GLFWwindow* from, int count, const char** paths) {
            if (count > 0)
                of(from).m_shelf.openFile(of(from).m_player, paths[0]);
        });
        glfwSetWindowRefreshCallback(window, [](GLFWwindow* from) { of(from).fitPlayer(); });
        glfwSetFramebufferSizeCallback(window, [](GLFWwindow* from, int, int) { of(from).fitPlayer(); });
        fitPlayer();
    }

    std::optional<double> turn() {
        if (glfwWindowShouldClose(m_window) || m_player.quitWanted())
            return std::nullopt;
        const double now = windowSeconds();
        pollDevices();
        m_player.update(now - std::exchange(m_lastFrame, now));
        matchWindowToPlayer();
        if (!m_player.needsDrawing() || m_glWindow.hidden())
            return gamepadPollSeconds;
        m_player.draw(m_renderer.begin(m_player.window()));
        m_renderer.end(static_cast<int>(m_player.window().height()));
        m_glWindow.swap();
        return 0;
    }

private:
    static PlayerWindow& of(GLFWwindow* window) {
        return *static_cast<PlayerWindow*>(glfwGetWindowUserPointer(window));
    }

    void fitPlayer() {
        const WindowSize pixels = m_glWindow.pixels();
        m_player.resize(pixels.width, pixels.height, m_glWindow.scale());
    }

    Vec2 pointerPixel() const { return m_pointer * (m_player.window().width() / std::max(m_glWindow.size().width, 1)); }

    void onPointer(Vec2 position) {
        if (std::exchange(m_pointer, position) == position)
            return;
        m_player.useDevice(PlayerDevice::Desk);
        m_player.pointAt(pointerPixel());
    }

    void onButton(int button) {
        if (button == GLFW_MOUSE_BUTTON_LEFT) {
            if (!m_player.pressPointer(pointerPixel()))
                m_player.click(pointerPixel());
        } else if (button == GLFW_MOUSE_BUTTON_RIGHT) {
            m_player.press(PlayerKey::Escape);
            m_player.release(PlayerKey::Escape);
        }
    }

    void onKey(int key, char letter, int action, int modifiers) {
        const std::optional<PlayerKey> playerKey = playerKeyFor(key, letter);
        if (action == GLFW_RELEASE) {
            if (playerKey)
                m_player.release(*playerKey);
        } else if ((modifiers & GLFW_MOD_CONTROL) == 0) {
            if (playerKey)
                m_player.press(*playerKey);
        } else if (letter == 'v' && action == GLFW_PRESS) {
            const char* text = glfwGetClipboardString(m_window);
            m_shelf.openPasted(m_player, text ? text : "");
        } else if (letter == 'q') {
            m_player.quit();
        }
    }

    void pollDevices() {
        const bool focused = m_glWindow.focused();
        // Not from the events, since X11 may report focus as lost and regained in one breath.
        if (std::exchange(m_focused, focused) != focused)
            focused ? m_player.rereadStorage() : m_player.loseFocus();
        m_player.setGamepad((focused ? readGamepads() : std::nullopt).value_or(GamepadState()));
        // The paddle keeps following a pointer that has slipped out of the window, which sends no events.
        if (focused && m_player.inPlay() && !glfwGetWindowAttrib(m_window, GLFW_HOVERED))
            onPointer(m_glWindow.pointer());
    }

    void matchWindowToPlayer() {
        if (m_titledPack != m_player.pack()) {
            m_titledPack = m_player.pack();
            const std::string& title = m_titledPack->title;
            m_glWindow.setTitle(title.empty() || title.size() > 300 ? "Brickyard" : title + " – Brickyard");
        }
        glfwSetInputMode(m_window, GLFW_CURSOR, m_player.inPlay() ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);

        const bool fullScreen = m_player.profile().settings().fullScreen;
        if (fullScreen == (glfwGetWindowMonitor(m_window) != nullptr))
            return;
        if (!fullScreen) {
            glfwSetWindowMonitor(m_window, nullptr, m_windowed[0], m_windowed[1], m_windowed[2], m_windowed[3], 0);
        } else if (GLFWmonitor* monitor = monitorUnderWindow()) {
            const GLFWvidmode* mode = glfwGetVideoMode(monitor);
            glfwSetWindowMonitor(m_window, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
        }
    }

    /// Also notes where the window is, to put it back there.
    GLFWmonitor* monitorUnderWindow() {
        glfwGetWindowPos(m_window, &m_windowed[0], &m_windowed[1]);
        glfwGetWindowSize(m_window, &m_windowed[2], &m_windowed[3]);
        const Vec2 middle = {m_windowed[0] + m_windowed[2] / 2.0, m_windowed[1] + m_windowed[3] / 2.0};
        int count = 0;
        GLFWmonitor** monitors = glfwGetMonitors(&count);
        for (int i = 0; i < count; ++i) {
            std::array<int, 4> area{};
            glfwGetMonitorWorkarea(monitors[i], &area[0], &area[1], &area[2], &area[3]);
            if (middle.x >= area[0] && middle.x < area[0] + area[2] && middle.y >= area[1] &&
                middle.y < area[1] + area[3])
                return monitors[i];
        }
        return glfwGetPrimaryMonitor();
    }

    GlWindow& m_glWindow;
    GLFWwindow* m_window;
    Player& m_player;
    const PackShelf& m_shelf;
    Renderer m_renderer;
    PackPtr m_titledPack;
    double m_lastFrame = windowSeconds();
    Vec2 m_pointer = m_glWindow.pointer(); ///< In the window's coordinates, which on some systems are not pixels.
    std::array<int, 4> m_windowed{};       ///< x, y, width and height before full screen.
    bool m_focused = false;
};

} // namespace

void runPlayerWindow(GlWindow& window, Player& player, const PackShelf& shelf) {
    PlayerWindow playerWindow(window, player, shelf);
    window.run([&] { return playerWindow.turn(); });
}

} // namespace brickyard
