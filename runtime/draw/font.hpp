#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

struct stbtt_fontinfo;

namespace brickyard {

/// A piece of a line of text: where it goes, from the start of the baseline, and where it lies in the atlas.
struct Glyph {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    int atlasX = 0;
    int atlasY = 0;
};

/// Draws each glyph anew for each size in pixels, so text is sharp at any scale, and keeps them in one atlas.
/// A line with a character that Inter lacks is drawn whole by the system, which also shapes it.
class Font {
public:
    static constexpr int atlasSide = 2048;
    static constexpr double capHeight = 0.727; ///< As a share of the size.

    Font();
    ~Font();

    double widthOf(std::string_view text, int size);
    /// Valid until the next call.
    std::span<const Glyph> layOut(std::string_view text, int size);

    /// Between frames: empties the atlas if it is filling up.
    void makeRoom();

    struct Rows {
        int first = 0;
        int count = 0;
        const std::uint8_t* coverage = nullptr;
    };
    /// The rows of the atlas that changed since the last call.
    Rows takeChanges();

private:
    struct Letter {
        int index = 0;
        int advance = 0;
    };

    const Letter& letterFor(char32_t character);
    /// Calls `visit(index, x)` for each letter and returns the width, or a negative one if the font lacks a letter.
    template <typename Visit>
    double walk(std::string_view text, int size, Visit visit);
    const Glyph& glyphFor(int index, int size, int phase);
    const Glyph& systemLine(std::string_view text, int size);
    /// Gives the glyph a place and returns its first pixel, or null if the atlas is full.
    std::uint8_t* place(Glyph& glyph);

    std::unique_ptr<stbtt_fontinfo> m_face;
    std::unordered_map<char32_t, Letter> m_letters;
    std::unordered_map<std::uint32_t, int> m_kerning;
    std::unordered_map<std::uint32_t, Glyph> m_glyphs;
    std::map<std::pair<std::string, int>, Glyph> m_systemLines;
    std::vector<Glyph> m_line;
    std::vector<std::uint8_t> m_atlas;
    int m_shelfX = 0;
    int m_shelfY = 0;
    int m_changedFrom = atlasSide;
};

} // namespace brickyard
