#pragma once

#include "editor/document/editor.hpp"

namespace brickyard {

/// Notices that show for a while over the canvas, and never take the keyboard or the pointer.
class Toasts {
public:
    /// News of the pack as it was goes once it has changed. Call it before adding the news of that change.
    void follow(std::uint64_t revision);
    void add(Notice notice);
    void draw(const Box& area, bool atTop);

private:
    struct Toast {
        Notice notice;
        double until;
    };

    std::vector<Toast> m_toasts;
    std::uint64_t m_revision = 0;
};

} // namespace brickyard
