#include "editor/ui/platform/system_clipboard.hpp"

#include "editor/document/commands/commands.hpp"

#include <GLFW/glfw3.h>
#include <X11/Xlib.h>
#include <X11/Xproto.h>

namespace brickyard {

// By default Xlib ends the program when the text cannot be handed over, as when the program that asked for it has gone
// meanwhile. This needs no display, and does nothing under Wayland.
SystemClipboard::SystemClipboard() {
    // The handler is the whole process's, and gets no pointer of ours.
    static const XErrorHandler usual = XSetErrorHandler([](Display* display, XErrorEvent* error) {
        const bool handsOver = error->request_code == X_ChangeProperty || error->request_code == X_SendEvent;
        return handsOver ? 0 : usual(display, error);
    });
}

std::string SystemClipboard::read() const {
    const char* text = glfwGetClipboardString(nullptr);
    if (text == nullptr)
        return {};
    return text == m_note ? m_held : text;
}

bool SystemClipboard::write(const std::string& text) {
    const bool shared = text.size() <= mostSharedBytes;
    m_held = shared ? std::string() : text;
    m_note = shared ? std::string()
                    : fmt::format("Copy {} is too large for the clipboard. Only the Brickyard editor that made it can "
                                  "paste it.",
                                  randomPackId());
    glfwSetClipboardString(nullptr, (shared ? text : m_note).c_str());
    return shared;
}

} // namespace brickyard
