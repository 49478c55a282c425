#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

// nlohmann/json parses; this keeps where each token lay. Its tree would lose the places that messages name and the
// spelling of numbers in `meta`, and would take gigabytes for a file of tiny values.

namespace brickyard {

struct JsonToken {
    enum class Kind : std::uint8_t {
        OpenObject,
        CloseObject,
        OpenList,
        CloseList,
        Text,
        EscapedText,
        Number,
        True,
        False,
        Null,
        End,
        HugeNumber, ///< Beyond any double, where the parser gives up too.
        Broken,     ///< From where a token should start to where the parser gave up.
    };

    // Packed, since a file can hold 44 million. Any pack's offsets fit.
    Kind kind : 8 = Kind::End;
    std::size_t start : 28 = 0;
    std::size_t end : 28 = 0;

    bool isText() const { return kind == Kind::Text || kind == Kind::EscapedText; }
    std::string_view spellingIn(std::string_view json) const { return json.substr(start, end - start); }
};

/// All but the commas and colons. The last is End or Broken; what is nested deeper than `maxDepth` ends the list too.
std::deque<JsonToken> jsonTokensOf(std::string_view json, std::size_t maxDepth);

/// The result lies in `json`, or else in `buffer`.
std::string_view decodeJsonText(std::string_view json, const JsonToken& token, std::string& buffer);

/// In quotes and with escapes. Bytes that are not UTF-8 become U+FFFD, so that the file stays valid.
void appendJsonString(std::string& json, std::string_view text);

double decodeJsonNumber(std::string_view spelling);

/// Valid JSON without its white space and needless escapes. Keys keep their order, and numbers their spelling.
std::string compactJson(std::string_view json);

} // namespace brickyard
