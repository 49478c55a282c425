#include "runtime/draw/font.hpp"

#include "core/base/text.hpp"
#include "runtime/platform/system_text.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace brickyard {

extern const std::string_view interSemiBold;

namespace {

// Small letters are drawn at thirds of a pixel, or their spacing would be uneven.
constexpr int phaseCount = 3;
constexpr int largestPhasedSize = 28;

} // namespace

Font::Font() : m_face(std::make_unique<stbtt_fontinfo>()) {
    stbtt_InitFont(m_face.get(), reinterpret_cast<const unsigned char*>(interSemiBold.data()), 0);
}

Font::~Font() = default;

const Font::Letter& Font::letterFor(char32_t character) {
    const auto [entry, isNew] = m_letters.try_emplace(character);
    if (isNew) {
        entry->second.index = stbtt_FindGlyphIndex(m_face.get(), static_cast<int>(character));
        stbtt_GetGlyphHMetrics(m_face.get(), entry->second.index, &entry->second.advance, nullptr);
    }
    return entry->second;
}

template <typename Visit>
double Font::walk(std::string_view text, int size, Visit visit) {
    const double scale = stbtt_ScaleForMappingEmToPixels(m_face.get(), static_cast<float>(size));
    double x = 0;
    for (int previous = 0; !text.empty();) {
        const Letter& letter = letterFor(std::max<int>(takeCharacter(text), ' '));
        if (letter.index == 0)
            return -1;
        if (previous != 0) {
            const auto [pair, isNew] = m_kerning.try_emplace(previous << 16 | letter.index);
            if (isNew)
                pair->second = stbtt_GetGlyphKernAdvance(m_face.get(), previous, letter.index);
            x += pair->second * scale;
        }
        visit(letter.index, x);
        x += letter.advance * scale;
        previous = letter.index;
    }
    return x;
}

double Font::widthOf(std::string_view text, int size) {
    const double width = walk(text, size, [](int, double) {});
    return width >= 0 ? width : systemLine(text, size).width;
}

std::span<const Glyph> Font::layOut(std::string_view text, int size) {
    m_line.clear();
    const int phases = size <= largestPhasedSize ? phaseCount : 1;
    const double width = walk(text, size, [&](int index, double x) {
        const int position = static_cast<int>(std::lround(std::max(x, 0.0) * phases));
        Glyph glyph = glyphFor(index, size, position % phases);
        glyph.left += position / phases;
        if (glyph.width > 0)
            m_line.push_back(glyph);
    });
    if (width < 0)
        m_line = {systemLine(text, size)};
    return m_line;
}

const Glyph& Font::glyphFor(int index, int size, int phase) {
    const auto [entry, isNew] = m_glyphs.try_emplace(index << 16 | size << 2 | phase);
    Glyph& glyph = entry->second;
    if (!isNew)
        return glyph;
    const float scale = stbtt_ScaleForMappingEmToPixels(m_face.get(), static_cast<float>(size));
    const float shift = static_cast<float>(phase) / phaseCount;
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBoxSubpixel(m_face.get(), index, scale, scale, shift, 0, &glyph.left, &glyph.top, &right,
                                    &bottom);
    glyph.width = right - glyph.left;
    glyph.height = bottom - glyph.top;
    if (std::uint8_t* pixels = place(glyph))
        stbtt_MakeGlyphBitmapSubpixel(m_face.get(), pixels, glyph.width, glyph.height, atlasSide, scale, scale, shift,
                                      0, index);
    return glyph;
}

const Glyph& Font::systemLine(std::string_view text, int size) {
    const auto [entry, isNew] = m_systemLines.try_emplace({std::string(text), size});
    Glyph& glyph = entry->second;
    if (!isNew)
        return glyph;
    const TextBitmap bitmap = drawSystemText(text, size, atlasSide - 1);
    glyph = {0, -bitmap.baseline, bitmap.width, bitmap.height};
    if (std::uint8_t* pixels = place(glyph))
        for (int y = 0; y < bitmap.height; ++y)
            std::copy_n(&bitmap.coverage[y * bitmap.width], bitmap.width, pixels + y * atlasSide);
    return glyph;
}

std::uint8_t* Font::place(Glyph& glyph) {
    if (m_shelfX + glyph.width >= atlasSide) {
        m_shelfX = 0;
        m_shelfY = static_cast<int>(m_atlas.size()) / atlasSide;
    }
    const int bottom = m_shelfY + glyph.height + 1;
    if (glyph.width <= 0 || bottom > atlasSide) {
        glyph.height = 0;
        return nullptr;
    }
    m_atlas.resize(std::max<std::size_t>(m_atlas.size(), bottom * atlasSide));
    glyph.atlasX = m_shelfX;
    glyph.atlasY = m_shelfY;
    m_shelfX += glyph.width + 1;
    m_changedFrom = std::min(m_changedFrom, m_shelfY);
    return &m_atlas[glyph.atlasY * atlasSide + glyph.atlasX];
}

void Font::makeRoom() {
    if (m_atlas.size() < atlasSide * atlasSide * 5 / 8)
        return;
    m_glyphs.clear();
    m_systemLines.clear();
    m_atlas.clear();
    m_shelfX = 0;
    m_shelfY = 0;
    m_changedFrom = atlasSide;
}

Font::Rows Font::takeChanges() {
    const int first = std::exchange(m_changedFrom, atlasSide);
    const int count = static_cast<int>(m_atlas.size()) / atlasSide - first;
    return count > 0 ? Rows{first, count, &m_atlas[first * atlasSide]} : Rows{};
}

} // namespace brickyard
