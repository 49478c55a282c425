#include "editor/ui/widgets/fonts.hpp"

#include "core/base/text.hpp"
#include "editor/document/icons.hpp"
#include "editor/ui/platform/imgui_version.hpp"
#include "runtime/platform/gl.hpp"
#include "runtime/platform/system_text.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace brickyard {
extern const std::string_view interRegular;
extern const std::string_view interSemiBold;
extern const std::string_view materialIcons;
extern const std::string_view fontAwesome;
} // namespace brickyard

namespace brickyard::ui {
namespace {

/// ImGui's sizes are line heights.
constexpr float interHeightPerEm = 1.21F;
constexpr std::size_t maxShapedLines = 256;

std::optional<stbtt_fontinfo> openFont(std::string_view data, int index) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(data.data());
    const int offset = data.size() < 16 ? -1 : stbtt_GetFontOffsetForIndex(bytes, index);
    stbtt_fontinfo font;
    return offset >= 0 && stbtt_InitFont(&font, bytes, offset) != 0 ? std::optional(font) : std::nullopt;
}

void addToRanges(std::vector<ImWchar>& ranges, int character) {
    ranges.insert(ranges.end() - 1, 2, static_cast<ImWchar>(character));
}

bool needsShaping(std::string_view text) {
    while (!text.empty()) {
        const int character = takeCharacter(text);
        const auto within = [character](int first, int last) { return character >= first && character <= last; };
        if (within(0x0300, 0x036f) || within(0x0590, 0x1cff) || within(0xfb1d, 0xfeff) || character > 0xffff)
            return true;
    }
    return false;
}

} // namespace

void Fonts::need(std::string_view text) {
    while (!text.empty())
        need(takeCharacter(text));
}

void Fonts::need(int character) {
    const bool isIcon = character >= 0xe000 && character <= 0xf8ff;
    if (character <= 0xff || character > IM_UNICODE_CODEPOINT_MAX || isIcon || !m_known.insert(character).second)
        return;
    for (std::size_t first = 0; m_ranges[first] != 0; first += 2) {
        if (character >= m_ranges[first] && character <= m_ranges[first + 1])
            return;
    }
    m_new.push_back(character);
    m_stale = true;
}

void Fonts::prepare(float scale) {
    if (m_shaped.size() > maxShapedLines)
        forgetShapedLines();
    if (std::exchange(m_scale, scale) == scale && !m_stale)
        return;
    const std::optional<stbtt_fontinfo> inter = openFont(interRegular, 0);
    for (const int character : std::exchange(m_new, {})) {
        if (stbtt_FindGlyphIndex(&*inter, character) != 0)
            addToRanges(m_ranges, character);
        else
            addFallbackFor(character);
    }
    build();
    m_stale = false;
}

const Fonts::ShapedLine* Fonts::shaped(std::string_view text, float fontSize) {
    if (!needsShaping(text))
        return nullptr;
    const int size = static_cast<int>(std::lround(fontSize / interHeightPerEm));
    const auto [entry, isNew] = m_shaped.try_emplace({size, std::string(text)});
    ShapedLine& line = entry->second;
    if (!isNew)
        return &line;

    const TextBitmap bitmap = drawSystemText(text, size, 2048);
    std::vector<ImU32> pixels;
    pixels.reserve(bitmap.coverage.size());
    for (const std::uint8_t coverage : bitmap.coverage)
        pixels.push_back(IM_COL32(255, 255, 255, coverage));
    glGenTextures(1, &line.texture);
    glBindTexture(GL_TEXTURE_2D, line.texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, bitmap.width, bitmap.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    line.size = {static_cast<float>(bitmap.width), static_cast<float>(bitmap.height)};
    line.baseline = static_cast<float>(bitmap.baseline);
    return &line;
}

void Fonts::addFallbackFor(int character) {
    const SystemFont file = systemFontFor(static_cast<char32_t>(character));
    auto fallback = std::find_if(m_fallbacks.begin(), m_fallbacks.end(), [&](const Fallback& each) {
        return each.data.data() == file.data.data() && each.index == file.index;
    });
    if (fallback == m_fallbacks.end()) {
        const std::optional<stbtt_fontinfo> font = openFont(file.data, file.index);
        if (!font)
            return;
        const float heightPerEm = stbtt_ScaleForMappingEmToPixels(&*font, 1) / stbtt_ScaleForPixelHeight(&*font, 1);
        fallback = m_fallbacks.insert(fallback, {file.data, file.index, heightPerEm});
    }
    addToRanges(fallback->ranges, character);
}

void Fonts::build() {
    static constexpr ImWchar eraserRange[] = {0xf12d, 0xf12d, 0};
    m_iconRanges = {0};
    for (std::string_view each : icon::all)
        addToRanges(m_iconRanges, takeCharacter(each));

    const auto add = [this](std::string_view data, float height, float iconHeight) {
        const auto scaled = [this](float length) { return std::round(length * m_scale); };
        const float size = scaled(height);
        std::vector<gui::FontSource> sources = {
            {.data = data, .size = size, .ranges = m_ranges.data(), .sparesIcons = true}};
        sources.push_back({.data = materialIcons,
                           .size = scaled(iconHeight),
                           .lowerBy = scaled(iconHeight / 2 - height * 0.31F),
                           .ranges = m_iconRanges.data()});
        sources.push_back({.data = fontAwesome, .size = scaled(iconHeight * 0.8F), .ranges = eraserRange});
        for (const Fallback& fallback : m_fallbacks) {
            sources.push_back({.data = fallback.data,
                               .index = fallback.index,
                               .size = size / interHeightPerEm * fallback.heightPerEm,
                               .ranges = fallback.ranges.data()});
        }
        return gui::addFont(sources);
    };
    gui::clearFonts();
    m_faces = {add(interRegular, 16, 18), add(interSemiBold, 16, 18), add(interRegular, 14, 15),
               add(interSemiBold, 20, 21)};
    gui::uploadFonts();
}

void Fonts::forgetShapedLines() {
    for (const auto& entry : m_shaped)
        glDeleteTextures(1, &entry.second.texture);
    m_shaped.clear();
}

} // namespace brickyard::ui
