#pragma once

#include "runtime/gl/renderer.hpp"

#include <imgui.h>

#include <vector>

namespace brickyard::ui {

/// Puts what the game's own code draws among ImGui's drawing: the canvas, thumbnails and swatches. All of a frame's
/// pictures share one Canvas, and so one upload.
class Pictures {
public:
    void beginFrame(bool shown);
    /// False out of the current window's sight, and in a frame that only takes input.
    bool shows(const Box& box) const;
    /// What is drawn on the canvas until the next call shows in `box`, over what the window has drawn so far.
    Canvas& begin(const Box& box = {0, 0, 1e6, 1e6});

private:
    struct Picture {
        Box clip;
        int firstSprite = 0;
    };

    static void render(const ImDrawList* list, const ImDrawCmd* command);

    Renderer m_renderer;
    Canvas* m_canvas = nullptr;
    std::vector<Picture> m_pictures;
    bool m_shown = false;
};

} // namespace brickyard::ui
