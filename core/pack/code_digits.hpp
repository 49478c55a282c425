#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace brickyard {

/// What an en dash and an em dash were typed as.
enum class LongDashes : std::uint8_t { AsInWordProcessors, AsInTex };

/// All of a message that could be part of a share code. The code's length and checksum then tell it from the rest.
struct CodeDigits {
    static constexpr char ellipsis = '.';

    std::string digits;           ///< Those of base64url, and `ellipsis` where the text was shortened.
    std::vector<bool> afterBreak; ///< For each, whether something else stood before it.

    /// Whether a letter or a figure stands at that place, right after the digit before it.
    bool wordGoesOnAt(std::size_t place) const;
};

/// Undoes wrapping, quoting, the escapes of Markdown, HTML and links, and typographic dashes.
CodeDigits codeDigitsOf(std::string_view message, LongDashes dashes);

} // namespace brickyard
