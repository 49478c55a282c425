#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

namespace brickyard {

/// What nlohmann/json finds in a text, as a flat list. Its own tree would lose repeated keys and the spelling of
/// numbers in `meta`, and would take gigabytes for a file of tiny values.
struct ParsedJson {
    enum class Kind : std::uint8_t { Object, List, Close, Text, Number, True, False, Null };

    // Packed, since a file can hold 44 million. Any pack's offsets fit.
    struct Item {
        Kind kind : 4;
        std::uint32_t textEnd : 28;
    };

    std::deque<Item> items;
    std::string texts; ///< Each key, text and number's spelling, end to end.
    std::deque<double> numbers;
    bool tooDeep = false; ///< Then the last item is the object or the list that goes past the limit.

    std::string_view textOf(std::size_t item) const {
        const std::size_t start = item > 0 ? items[item - 1].textEnd : 0;
        return {texts.data() + start, items[item].textEnd - start};
    }
};

/// Throws a JsonFault if the text is not JSON.
ParsedJson parseJson(std::string_view json, std::size_t maxDepth);

/// In quotes and with escapes. Bytes that are not UTF-8 become U+FFFD, so that the file stays valid.
void appendJsonString(std::string& json, std::string_view text);

} // namespace brickyard
