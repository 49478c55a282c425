#pragma once

#include "runtime/platform/gl_window.hpp"

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

struct GLFWcursor;

namespace brickyard {

struct Modifiers {
    bool ctrl = false;
    bool alt = false;
    bool shift = false;
};

struct InputEvent {
    enum class Kind : std::uint8_t { Move, Button, Wheel, Key, Character, Drop, Close };

    Kind kind = Kind::Move;
    Vec2 position; ///< In framebuffer pixels; for the wheel, how far it turned.
    int code = 0;  ///< GLFW's button or key, or a character. A printing key has the code of what is marked on it.
    bool down = false;
    bool repeat = false;
    bool again = false; ///< A press that is the second of a double click.
    int typed = 0;      ///< The character that a key gives with Shift and AltGr as they are, if any.
    bool altGr = false;
    Modifiers modifiers;
    std::vector<std::string> paths;
};

/// Where the pointer is while it is outside the window.
inline constexpr Vec2 nowhere = {-1e6, -1e6};

bool isFunctionKey(int key);
/// As in a shortcut: "A", "F5", "PageUp". Empty for a modifier.
std::string keyName(int key);

/// The names that a key press answers to, such as "Ctrl+Shift+P". Empty for a modifier.
struct KeyShortcuts {
    std::string typed;  ///< By its character, which has used up Shift unless it is a letter: "Ctrl++".
    std::string marked; ///< By its key: "Ctrl+Shift+=". For French digits and other scripts, by the key's place.
};
KeyShortcuts shortcutsOf(const InputEvent& event);

/// Keeps every event of a window in order, however fast they come.
class InputQueue {
public:
    /// Connects to the window. This and `showCursor` are all that the system provides.
    explicit InputQueue(const GlWindow& window);
    InputQueue(const InputQueue&) = delete;
    InputQueue& operator=(const InputQueue&) = delete;

    /// Where the system counts a window in units other than its pixels.
    void setPixelsPerUnit(double pixels) { m_pixelsPerUnit = pixels; }
    void push(InputEvent event) { m_events.push_back(std::move(event)); }
    bool empty() const { return m_events.empty(); }
    /// What one ImGui frame can take in without losing any of it: a run of moves or of characters, or one other event.
    std::vector<InputEvent> takeFrame();
    /// Whether the window was uncovered, resized, rescaled or focused since the last call.
    bool takeDamage() { return std::exchange(m_damaged, false); }
    /// One of ImGui's shapes for the pointer.
    void showCursor(int shape);

private:
    /// `plain` is what the key types by itself: 0 for a dead key, or one that types nothing.
    void pushKey(int key, int plain, int action, int modifiers, bool rightAlt);
    void pushButton(int button, bool down, int modifiers);
    void noteTyped(int character);
    bool isStrayClick(const InputEvent& event);

    struct Press {
        int button = -1;
        Vec2 position;
        double time = 0;
    };

    const GlWindow& m_window;
    std::map<int, GLFWcursor*> m_cursors;
    int m_cursor = 0;
    double m_pixelsPerUnit = 1;
    Vec2 m_pointer;
    Press m_lastPress;
    int m_viewAtLastPress = 0;
    std::optional<int> m_strayButton; ///< Until it is released.
    std::deque<InputEvent> m_events;
    Modifiers m_modifiers;
    bool m_damaged = true;
};

} // namespace brickyard
