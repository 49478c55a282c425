#include "editor/cli/picture/painter.hpp"

#include "core/base/data_path.hpp"
#include "core/base/text.hpp"
#include "runtime/look/look.hpp"
#include "runtime/platform/system_text.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <cmath>

namespace brickyard {
extern const std::string_view captionFont;
}

namespace brickyard::cli {
namespace {

constexpr std::size_t longestCaption = 1000; // In bytes; more than any picture has room for.

double baselineOf(Vec2 middleOfCapitals, int size) {
    return middleOfCapitals.y + size * 0.365;
}

using DrawSystemText = decltype(&drawSystemText);

/// Null where the module, or a library that it needs, is not installed.
DrawSystemText loadSystemText() {
    static void* const module = dlopen(dataPath("../../lib/brickyard/system-text.so").c_str(), RTLD_LAZY);
    return module != nullptr ? *static_cast<DrawSystemText*>(dlsym(module, "brickyardDrawSystemText")) : nullptr;
}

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

void Painter::stamp(std::span<const std::uint8_t> coverage, int width, Vec2 corner, Color color) {
    const auto left = static_cast<int>(std::lround(corner.x));
    const auto top = static_cast<int>(std::lround(corner.y));
    for (int index = 0; index < std::ssize(coverage); ++index)
        blend(left + index % width, top + index / width, color, coverage[index] / 255.0);
}

void Painter::ownText(std::string_view text, Vec2 at, int size, Color color) {
    while (!text.empty()) {
        const Glyph& shape = glyph(takeCharacter(text), size);
        stamp(shape.coverage, shape.width, {at.x + shape.left, baselineOf(at, size) + shape.top}, color);
        at.x += shape.advance;
    }
}

double Painter::systemText(std::string_view text, Vec2 at, int size, double width, Color color) {
    const DrawSystemText draw = loadSystemText();
    if (draw == nullptr)
        return 0;
    const TextBitmap line = draw(text.substr(0, longestCaption), size, static_cast<int>(width));
    stamp(line.coverage, line.width, {at.x, baselineOf(at, size) - line.baseline}, color);
    return line.width;
}

void Painter::centeredText(std::string_view text, Vec2 center, int size, Color color) {
    ownText(text, {center.x - widthOf(text, size) / 2, center.y}, size, color);
}

double Painter::widthOf(std::string_view text, int size) {
    double width = 0;
    while (!text.empty())
        width += glyph(takeCharacter(text), size).advance;
    return width;
}

double Painter::caption(std::string_view text, Vec2 at, int size, double width, Color color) {
    constexpr std::string_view ellipsis = "…";
    const double widthBeforeEllipsis = width - widthOf(ellipsis, size);
    if (widthBeforeEllipsis <= 0)
        return 0;
    std::size_t kept = 0;
    double used = 0;
    for (std::string_view rest = text; !rest.empty() && used <= width;) {
        const int character = takeCharacter(rest);
        if (stbtt_FindGlyphIndex(&m_font, character) == 0)
            return systemText(text, at, size, width, color);
        used += glyph(character, size).advance;
        if (used <= widthBeforeEllipsis)
            kept = text.size() - rest.size();
    }
    ownText(used <= width ? text : std::string(text.substr(0, kept)).append(ellipsis), at, size, color);
    return std::min(used, width);
}

} // namespace brickyard::cli
