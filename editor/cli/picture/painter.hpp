#pragma once

#include "core/base/geometry.hpp"
#include "core/import/picture.hpp"

#include <stb_truetype.h>

#include <map>
#include <span>

namespace brickyard::cli {

/// Draws smooth shapes and text into a picture, without GL. Lengths are pixels.
class Painter {
public:
    Painter(int width, int height, Color background);

    void fill(const Box& box, double cornerRadius, Color color, double opacity = 1);
    void disc(Vec2 center, double radius, Color color, double opacity = 1);

    /// Our own signs and figures.
    void centeredText(std::string_view text, Vec2 center, int size, Color color);
    double widthOf(std::string_view text, int size);

    /// A user's text in any script, cut to `width`. `at` is the left end of the line through the middle of the
    /// capitals. Returns the width that it took.
    double caption(std::string_view text, Vec2 at, int size, double width, Color color);

    Picture takePicture() { return std::move(m_picture); }

private:
    struct Glyph {
        int left = 0;
        int top = 0;
        int width = 0;
        double advance = 0;
        std::vector<std::uint8_t> coverage;
    };

    const Glyph& glyph(int character, int size);
    void ownText(std::string_view text, Vec2 at, int size, Color color);
    double systemText(std::string_view text, Vec2 at, int size, double width, Color color);
    void stamp(std::span<const std::uint8_t> coverage, int width, Vec2 corner, Color color);
    void blend(int x, int y, Color color, double opacity);

    Picture m_picture;
    stbtt_fontinfo m_font = {};
    std::map<std::pair<int, int>, Glyph> m_glyphs;
};

} // namespace brickyard::cli
