#include "runtime/gl/renderer.hpp"

#include "runtime/gl/shaders.hpp"
#include "runtime/platform/gl.hpp"

#include <cstddef>
#include <cstdio>
#include <utility>

namespace brickyard {
namespace {

void attachShader(GLuint program, GLenum type, std::initializer_list<const char*> parts) {
    const GLuint shader = glCreateShader(type);
    glShaderSource(shader, static_cast<GLsizei>(parts.size()), parts.begin(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint linkProgram(const shaders::Source& source) {
    const GLuint id = glCreateProgram();
    attachShader(id, GL_VERTEX_SHADER, {shaders::version, source.defines, shaders::vertex});
    attachShader(id, GL_FRAGMENT_SHADER, {shaders::version, source.defines, shaders::fragmentStart, source.fragment});
    glLinkProgram(id);
    GLint linked = GL_FALSE;
    glGetProgramiv(id, GL_LINK_STATUS, &linked);
    if (!linked) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(id, log.size(), nullptr, log.data());
        std::fprintf(stderr, "The graphics driver refused a shader: %s\n", log.data());
    }
    return id;
}

GLuint makeTexture() {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

/// Neither GL 3.3 nor GLES 3 can start a draw call at an instance, so the attributes move instead.
void pointAttributesAt(int firstSprite) {
    using Sprite = Canvas::Sprite;
    const std::size_t base = firstSprite * sizeof(Sprite);
    for (GLuint i = 0; i < 3; ++i) {
        glVertexAttribPointer(i, 4, GL_FLOAT, GL_FALSE, sizeof(Sprite),
                              reinterpret_cast<void*>(base + sizeof(float) * 4 * i));
        glVertexAttribPointer(3 + i, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Sprite),
                              reinterpret_cast<void*>(base + offsetof(Sprite, first) + i * sizeof(Paint)));
    }
    glVertexAttribPointer(6, 2, GL_FLOAT, GL_FALSE, sizeof(Sprite),
                          reinterpret_cast<void*>(base + offsetof(Sprite, bendRadius)));
}

void clipTo(const std::optional<Box>& clip, int framebufferHeight) {
    if (!clip) {
        glDisable(GL_SCISSOR_TEST);
        return;
    }
    glEnable(GL_SCISSOR_TEST);
    glScissor(static_cast<GLint>(clip->left), framebufferHeight - static_cast<GLint>(clip->bottom),
              static_cast<GLsizei>(clip->width()), static_cast<GLsizei>(clip->height()));
}

} // namespace

Renderer::Renderer() {
    glGenVertexArrays(1, &m_vertexArray);
    glGenBuffers(1, &m_spriteBuffer);
    glBindVertexArray(m_vertexArray);
    for (GLuint attribute = 0; attribute < 7; ++attribute) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }
    glBindVertexArray(0);
    m_mosaicTexture = makeTexture();
    m_glyphTexture = makeTexture();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, Font::atlasSide, Font::atlasSide, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
}

Renderer::~Renderer() {
    for (const GLuint program : m_programs)
        glDeleteProgram(program);
    glDeleteTextures(1, &m_glyphTexture);
    glDeleteTextures(1, &m_mosaicTexture);
    glDeleteBuffers(1, &m_spriteBuffer);
    glDeleteVertexArrays(1, &m_vertexArray);
}

Canvas& Renderer::begin(const Box& viewport) {
    m_canvas.reset(snapped(viewport));
    m_uploaded = false;
    return m_canvas;
}

void Renderer::upload() {
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    if (const Font::Rows rows = m_canvas.font().takeChanges(); rows.count > 0) {
        glBindTexture(GL_TEXTURE_2D, m_glyphTexture);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows.first, Font::atlasSide, rows.count, GL_RED, GL_UNSIGNED_BYTE,
                        rows.coverage);
    }
    if (const auto& cells = m_canvas.mosaicCells(); !cells.empty()) {
        glBindTexture(GL_TEXTURE_2D, m_mosaicTexture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, Canvas::mosaicWidth,
                     static_cast<GLsizei>(cells.size() / Canvas::mosaicWidth), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     cells.data());
    }
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(m_canvas.sprites().size() * sizeof(Canvas::Sprite)),
                 m_canvas.sprites().data(), GL_STREAM_DRAW);
}

void Renderer::end(int framebufferHeight) {
    drawPart(framebufferHeight, m_canvas.bounds(), 0, static_cast<int>(m_canvas.sprites().size()));
}

void Renderer::drawPart(int framebufferHeight, const Box& bounds, int first, int last) {
    if (bounds.width() <= 0 || bounds.height() <= 0)
        return;
    glViewport(static_cast<GLint>(bounds.left), framebufferHeight - static_cast<GLint>(bounds.bottom),
               static_cast<GLsizei>(bounds.width()), static_cast<GLsizei>(bounds.height()));
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindVertexArray(m_vertexArray);
    glActiveTexture(GL_TEXTURE0);
    glBindBuffer(GL_ARRAY_BUFFER, m_spriteBuffer);
    if (!std::exchange(m_uploaded, true))
        upload();

    for (const Canvas::Batch& batch : m_canvas.batches()) {
        const int from = std::max(first, batch.first);
        const int count = std::min(last, batch.first + batch.count) - from;
        if (count <= 0)
            continue;
        const auto index = static_cast<std::size_t>(batch.program);
        if (m_programs[index] == 0) {
            m_programs[index] = linkProgram(shaders::programs[index]);
            m_viewportUniforms[index] = glGetUniformLocation(m_programs[index], "u_viewport");
        }
        glUseProgram(m_programs[index]);
        glUniform4f(m_viewportUniforms[index], static_cast<float>(bounds.left), static_cast<float>(bounds.top),
                    static_cast<float>(bounds.width()), static_cast<float>(bounds.height()));
        glBindTexture(GL_TEXTURE_2D, batch.program == Canvas::Program::Mosaic ? m_mosaicTexture : m_glyphTexture);
        clipTo(batch.clip, framebufferHeight);
        pointAttributesAt(from);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
    }
    glDisable(GL_SCISSOR_TEST);
    glBindVertexArray(0);
}

} // namespace brickyard
