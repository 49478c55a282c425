#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Finds where tokens lie, without copying them. The parser of nlohmann/json will not do: it gives a handler no
// positions, refuses numbers that `meta` must keep, and needs seconds for 64 MiB. A test holds the two to one grammar.

namespace brickyard {

struct JsonToken {
    enum class Kind : std::uint8_t {
        OpenObject,
        CloseObject,
        OpenList,
        CloseList,
        Colon,
        Comma,
        Text,
        EscapedText,
        Number,
        True,
        False,
        Null,
        End,
        BrokenText, ///< Ends just before the byte or escape that no text may hold.
        Unknown,
    };

    // Packed to travel in one register, which halves the time for a file of tiny values. Any pack's offsets fit.
    Kind kind : 8 = Kind::End;
    std::size_t start : 28 = 0;
    std::size_t end : 28 = 0;

    bool isText() const { return kind == Kind::Text || kind == Kind::EscapedText; }
    std::string_view spellingIn(std::string_view json) const { return json.substr(start, end - start); }
};

/// The first token at or after `offset`.
JsonToken jsonTokenAt(std::string_view json, std::size_t offset);

/// The result lies in `json`, or else in `buffer`.
std::string_view decodeJsonText(std::string_view json, const JsonToken& token, std::string& buffer);

/// Valid JSON without its white space and needless escapes. Keys keep their order, and numbers their spelling.
std::string compactJson(std::string_view json);

/// Infinite if no double is that large.
double decodeJsonNumber(std::string_view spelling);

} // namespace brickyard
