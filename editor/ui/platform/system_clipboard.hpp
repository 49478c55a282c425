#pragma once

#include <string>

namespace brickyard {

/// The window system's clipboard. GLFW hands its text to another program in one X11 request, which has a greatest
/// length. So a long text stays here, and the system gets a note that stands for it.
class SystemClipboard {
public:
    /// Well within the 16 MiB of a request.
    static constexpr std::size_t mostSharedBytes = std::size_t{15} << 20;

    SystemClipboard();

    std::string read() const;
    /// False if only this editor can paste it.
    bool write(const std::string& text);

private:
    std::string m_held;
    std::string m_note;
};

} // namespace brickyard
