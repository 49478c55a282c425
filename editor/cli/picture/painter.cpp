#include "editor/cli/picture/painter.hpp"

#include "core/base/text.hpp"
#include "runtime/look/theme_colors.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {
extern const std::string_view captionFont;
}

namespace brickyard::cli {
namespace {

constexpr double capitalHeight = 0.73; // Of the font's size.

} // namespace

Painter::Painter(int width, int height, Color background)
    : m_picture{width, height, std::vector<Pixel>(static_cast<std::size_t>(width) * height, Pixel{background})} {
    stbtt_InitFont(&m_font, reinterpret_cast<const unsigned char*>(captionFont.data()), 0);
}

void Painter::blend(int x, int y, Color color, double opacity) {
    if (opacity > 0 && x >= 0 && x < m_picture.width && y >= 0 && y < m_picture.height) {
        Color& pixel = m_picture.at(x, y).color;
        pixel = opacity >= 1 ? color : mix(pixel, color, opacity);
    }
}

void Painter::fill(const Box& box, double cornerRadius, Color color, double opacity) {
    const double radius = std::min({cornerRadius, box.width() / 2, box.height() / 2});
    const Box core = {box.left + radius, box.top + radius, box.right - radius, box.bottom - radius};
    for (int y = static_cast<int>(box.top); y < box.bottom; ++y) {
        const double down = std::min<double>(y + 1, box.bottom) - std::max<double>(y, box.top);
        const bool byCorners = radius >= 1 && (y < core.top || y + 1 > core.bottom);
        for (int x = static_cast<int>(box.left); x < box.right; ++x) {
            double covered = down * (std::min<double>(x + 1, box.right) - std::max<double>(x, box.left));
            if (byCorners)
                covered = std::min(covered, radius + 0.5 - std::sqrt(core.squaredDistanceTo({x + 0.5, y + 0.5})));
            blend(x, y, color, covered * opacity);
        }
    }
}

void Painter::disc(Vec2 center, double radius, Color color, double opacity) {
    fill({center.x - radius, center.y - radius, center.x + radius, center.y + radius}, radius, color, opacity);
}

const Painter::Glyph& Painter::glyph(int character, int size) {
    const auto [place, isNew] = m_glyphs.try_emplace({character, size});
    Glyph& shape = place->second;
    if (isNew) {
        const float scale = stbtt_ScaleForMappingEmToPixels(&m_font, static_cast<float>(size));
        int advance = 0;
        int right = 0;
        int bottom = 0;
        stbtt_GetCodepointHMetrics(&m_font, character, &advance, nullptr);
        stbtt_GetCodepointBitmapBox(&m_font, character, scale, scale, &shape.left, &shape.top, &right, &bottom);
        shape.advance = advance * static_cast<double>(scale);
        shape.width = right - shape.left;
        shape.coverage.resize(shape.width * (bottom - shape.top));
        stbtt_MakeCodepointBitmap(&m_font, shape.coverage.data(), shape.width, bottom - shape.top, shape.width, scale,
                                  scale, character);
    }
    return shape;
}

void Painter::text(std::string_view text, Vec2 at, int size, Color color) {
    const auto baseline = static_cast<int>(std::lround(at.y + size * capitalHeight / 2));
    while (!text.empty()) {
        const Glyph& shape = glyph(takeCharacter(text), size);
        const int left = static_cast<int>(std::lround(at.x)) + shape.left;
        for (int index = 0; index < static_cast<int>(shape.coverage.size()); ++index)
            blend(left + index % shape.width, baseline + shape.top + index / shape.width, color,
                  shape.coverage[index] / 255.0);
        at.x += shape.advance;
    }
}

void Painter::centeredText(std::string_view text, Vec2 center, int size, Color color) {
    this->text(text, {center.x - widthOf(text, size) / 2, center.y}, size, color);
}

double Painter::widthOf(std::string_view text, int size) {
    double width = 0;
    while (!text.empty())
        width += glyph(takeCharacter(text), size).advance;
    return width;
}

std::string Painter::fitted(std::string_view text, int size, double width) {
    constexpr std::string_view ellipsis = "…";
    const double widthBeforeEllipsis = width - widthOf(ellipsis, size);
    std::size_t kept = 0;
    double used = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const int character = takeCharacter(rest);
        if (stbtt_FindGlyphIndex(&m_font, character) == 0)
            return {};
        used += glyph(character, size).advance;
        if (used > width)
            return kept == 0 ? std::string() : std::string(text.substr(0, kept)).append(ellipsis);
        if (used <= widthBeforeEllipsis)
            kept = text.size() - rest.size();
    }
    return std::string(text);
}

} // namespace brickyard::cli
