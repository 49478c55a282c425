#include "editor/ui/platform/system_clipboard.hpp"

#include "editor/document/commands/commands.hpp"
#include "editor/ui/platform/x11_errors.hpp"

#include <GLFW/glfw3.h>

namespace brickyard {

SystemClipboard::SystemClipboard() {
    surviveClipboardErrors();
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
