#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace brickyard {

struct TextBitmap {
    int width = 0;
    int height = 0;
    int baseline = 0;                   ///< Rows from the top.
    std::vector<std::uint8_t> coverage; ///< Row by row.
};

/// One line of UTF-8, shaped and drawn with the system's fonts: for scripts that our own font lacks.
/// Whatever lies past `maxWidth` pixels is cut off.
TextBitmap drawSystemText(std::string_view text, int pixelSize, int maxWidth);

struct SystemFont {
    std::string_view data; ///< It lasts as long as the program, and one file has one address. Empty for no font.
    int index = 0;         ///< Of the face, in a collection.
};

/// An installed sans-serif outline font that has the character. The first call reads the system's list of fonts,
/// so ask only about characters that Inter lacks.
SystemFont systemFontFor(char32_t character);

} // namespace brickyard
