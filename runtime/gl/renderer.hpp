#pragma once

#include "runtime/draw/canvas.hpp"

#include <array>

namespace brickyard {

/// Sends a canvas to OpenGL in a few draw calls. It must be made, used and destroyed with one context current.
class Renderer {
public:
    Renderer();
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// An empty canvas that is clipped to `viewport`, in framebuffer pixels from the top left. Drawing on it calls no
    /// OpenGL, so it may be filled in while an ImGui frame is built.
    Canvas& begin(const Box& viewport);

    /// Draws the canvas into the bound framebuffer. It sets the GL state that it needs (viewport, scissor, blending,
    /// program, textures, vertex array) and restores none of it but the scissor test, which it leaves off.
    void end(int framebufferHeight);
    /// The same for the sprites from `first` up to `last`, clipped to `bounds`, which are whole pixels.
    void drawPart(int framebufferHeight, const Box& bounds, int first, int last);

private:
    void upload();

    Canvas m_canvas;
    std::array<unsigned, 4> m_programs{}; ///< By Canvas::Program. Each is linked when it is first needed.
    std::array<int, 4> m_viewportUniforms{};
    unsigned m_vertexArray = 0;
    unsigned m_spriteBuffer = 0;
    unsigned m_glyphTexture = 0;
    unsigned m_mosaicTexture = 0;
    bool m_uploaded = false;
};

} // namespace brickyard
