#include "editor/ui/platform/input.hpp"

#include "core/base/codec.hpp"
#include "editor/ui/widgets/context.hpp"
#include "runtime/play/double_click.hpp"

#include <GLFW/glfw3.h>

#include <cctype>

namespace brickyard {
namespace {

Modifiers modifiersOf(int bits) {
    return {(bits & GLFW_MOD_CONTROL) != 0, (bits & GLFW_MOD_ALT) != 0, (bits & GLFW_MOD_SHIFT) != 0};
}

bool isLatin(int character) {
    constexpr int firstGreek = 0x370;
    return character > ' ' && character < firstGreek;
}

bool isLetter(int character) {
    return character <= 'z' && std::isalpha(character) != 0;
}

bool isInDigitRow(int key) {
    return key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
}

/// GLFW names keys by their place on a US keyboard. That stays for the digit row, which AZERTY shifts, and for keys
/// without Latin letters.
int markedKey(int key, int plain) {
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9)
        return GLFW_KEY_0 + key - GLFW_KEY_KP_0;
    if (key == GLFW_KEY_KP_ENTER)
        return GLFW_KEY_ENTER;
    if (isInDigitRow(key))
        return key;
    if (plain > ' ' && plain <= '~')
        return std::toupper(plain);
    // German Ü and a dead accent lie where a US keyboard has punctuation, and are none.
    const bool isPunctuationKey = key > ' ' && key <= '~' && !isLetter(key);
    return isPunctuationKey && (plain == 0 || isLatin(plain)) ? GLFW_KEY_UNKNOWN : key;
}

/// For when the system reports no character, as X11 does not for many keys with Ctrl.
int likelyCharacter(int key, int plain, bool shift) {
    if (!shift)
        return plain;
    return isInDigitRow(key) && plain != key ? key : 0;
}

std::string withModifiers(Modifiers held, const std::string& key) {
    if (key.empty())
        return {};
    return std::string(held.ctrl ? "Ctrl+" : "") + (held.alt ? "Alt+" : "") + (held.shift ? "Shift+" : "") + key;
}

std::string nameOfLatin(int character) {
    std::string name;
    appendUtf8(name, character <= '~' ? std::toupper(character) : character);
    return name;
}

} // namespace

bool isFunctionKey(int key) {
    return key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25;
}

std::string keyName(int key) {
    static const std::map<int, std::string> names = {{GLFW_KEY_SPACE, "Space"},
                                                     {GLFW_KEY_ESCAPE, "Escape"},
                                                     {GLFW_KEY_ENTER, "Enter"},
                                                     {GLFW_KEY_TAB, "Tab"},
                                                     {GLFW_KEY_BACKSPACE, "Backspace"},
                                                     {GLFW_KEY_INSERT, "Insert"},
                                                     {GLFW_KEY_DELETE, "Delete"},
                                                     {GLFW_KEY_LEFT, "Left"},
                                                     {GLFW_KEY_RIGHT, "Right"},
                                                     {GLFW_KEY_UP, "Up"},
                                                     {GLFW_KEY_DOWN, "Down"},
                                                     {GLFW_KEY_PAGE_UP, "PageUp"},
                                                     {GLFW_KEY_PAGE_DOWN, "PageDown"},
                                                     {GLFW_KEY_HOME, "Home"},
                                                     {GLFW_KEY_END, "End"}};
    if (const auto named = names.find(key); named != names.end())
        return named->second;
    if (isFunctionKey(key))
        return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
    return key > ' ' && key <= '~' ? std::string(1, static_cast<char>(key)) : std::string();
}

KeyShortcuts shortcutsOf(const InputEvent& event) {
    KeyShortcuts shortcuts;
    // With AltGr a key is another character, and not the one that it is marked with.
    if (!event.altGr || event.code >= GLFW_KEY_ESCAPE)
        shortcuts.marked = withModifiers(event.modifiers, keyName(event.code));
    Modifiers held = event.modifiers;
    held.shift = held.shift && isLetter(event.typed);
    shortcuts.typed = isLatin(event.typed) ? withModifiers(held, nameOfLatin(event.typed)) : shortcuts.marked;
    return shortcuts;
}

std::vector<InputEvent> InputQueue::takeFrame() {
    std::vector<InputEvent> events;
    const auto joins = [&](const InputEvent& next) {
        return events.empty() || (next.kind == events[0].kind &&
                                  (next.kind == InputEvent::Kind::Move || next.kind == InputEvent::Kind::Character));
    };
    for (; !m_events.empty() && joins(m_events.front()); m_events.pop_front())
        events.push_back(std::move(m_events.front()));
    if (!events.empty() && isStrayClick(events[0]))
        events[0] = {.kind = InputEvent::Kind::Wheel, .modifiers = events[0].modifiers}; // A turn of 0 does nothing.
    return events;
}

void InputQueue::pushKey(int key, int plain, int action, int modifiers, bool rightAlt) {
    const bool down = action != GLFW_RELEASE;
    // X11 reports the modifiers as they were before this key.
    m_modifiers = modifiersOf(modifiers);
    if (key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL)
        m_modifiers.ctrl = down;
    if (key == GLFW_KEY_LEFT_ALT)
        m_modifiers.alt = down;
    if (key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT)
        m_modifiers.shift = down;
    const bool altGr = rightAlt && !m_modifiers.alt;
    push({.kind = InputEvent::Kind::Key,
          .code = markedKey(key, plain),
          .down = down,
          .repeat = action == GLFW_REPEAT,
          .typed = altGr ? 0 : likelyCharacter(key, plain, m_modifiers.shift),
          .altGr = altGr,
          .modifiers = m_modifiers});
}

/// A character comes right after the key that made it.
void InputQueue::noteTyped(int character) {
    if (m_events.empty())
        return;
    InputEvent& last = m_events.back();
    if (last.kind == InputEvent::Kind::Key && last.down && last.code != GLFW_KEY_SPACE)
        last.typed = character;
}

void InputQueue::pushButton(int button, bool down, int modifiers) {
    m_modifiers = modifiersOf(modifiers);
    if (button > GLFW_MOUSE_BUTTON_MIDDLE)
        return;
    bool again = false;
    if (down) {
        const Press last = std::exchange(m_lastPress, {button, m_pointer, windowSeconds()});
        again = last.button == button && isDoubleClick(m_lastPress.time - last.time, m_pointer - last.position);
    }
    push({.kind = InputEvent::Kind::Button, .code = button, .down = down, .again = again, .modifiers = m_modifiers});
}

/// The second click of a double click was not aimed at what the first one opened or uncovered.
bool InputQueue::isStrayClick(const InputEvent& event) {
    if (event.kind != InputEvent::Kind::Button)
        return false;
    if (!event.down)
        return std::exchange(m_strayButton, std::nullopt) == event.code;
    const int view = ui::context().viewChanges;
    if (event.again && view != m_viewAtLastPress)
        m_strayButton = event.code;
    else
        m_viewAtLastPress = view;
    return m_strayButton == event.code;
}

} // namespace brickyard
