#pragma once

#include <optional>
#include <string>

namespace brickyard {

struct FontFile {
    std::string path;
    int index = 0; ///< Of the face, in a collection.

    bool operator==(const FontFile&) const = default;
};

/// An installed sans-serif outline font that has the character. The first call reads the system's list of fonts,
/// so ask only about characters that Inter lacks.
std::optional<FontFile> systemFontFor(char32_t character);

} // namespace brickyard
