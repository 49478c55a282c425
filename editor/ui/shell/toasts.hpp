#pragma once

#include "editor/document/editor.hpp"

namespace brickyard {

/// Notices that show for a while over the canvas, and never take the keyboard or the pointer.
class Toasts {
public:
    void add(Notice notice);
    void draw(const Box& area, bool atTop);

private:
    struct Toast {
        Notice notice;
        double until;
    };

    std::vector<Toast> m_toasts;
};

} // namespace brickyard
