#pragma once

#include "editor/ui/workbench.hpp"

#include <list>

namespace brickyard {

/// The open dialogs, each above the one before.
class DialogStack {
public:
    void open(Dialog dialog) { m_waiting.push_back(std::move(dialog)); }
    bool empty() const { return m_open.empty() && m_waiting.empty(); }
    /// Of those that ImGui knows as popups.
    int shownCount() const { return static_cast<int>(m_open.size()); }
    bool hasWaiting() const { return !m_waiting.empty(); }
    /// Of the topmost. Empty if none is open.
    std::string title() const { return m_open.empty() ? std::string() : m_open.back().title; }
    void dismissTop();

    /// A dialog waits for a frame without a key press, or the Enter that opened it would answer it.
    void draw(bool admitWaiting);

private:
    void drawFrom(std::list<Dialog>::iterator dialog, int depth);

    std::list<Dialog> m_open;
    std::list<Dialog> m_waiting;
};

} // namespace brickyard
