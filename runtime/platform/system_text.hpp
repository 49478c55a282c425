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

} // namespace brickyard
