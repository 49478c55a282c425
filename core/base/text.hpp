#pragma once

#include "core/base/result.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace brickyard {

using Names = std::span<const std::string_view>;

/// Only ASCII letters have a case here, whatever the locale.
bool equalsIgnoringCase(std::string_view a, std::string_view b);
/// Whether every word of the filter is somewhere in the text, whatever its case.
bool matchesFilter(std::string_view text, std::string_view filter);

constexpr bool isWhiteSpace(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

/// Without ASCII white space at either end.
std::string_view trimmed(std::string_view text);

std::string_view withoutByteOrderMark(std::string_view text);

/// The length of the UTF-8 character that `text` starts with, or 0 if it starts with none.
std::size_t utf8Length(std::string_view text);
bool isUtf8(std::string_view text);
/// Takes the first character's code point from `text`, which is not empty. A byte that is not UTF-8 gives U+FFFD.
int takeCharacter(std::string_view& text);

/// With control characters and bytes that are not UTF-8 spelt out, so that it is safe on a terminal.
std::string printable(std::string_view text);

/// A user's text for a message: printable, in double quotes, and cut short if it is long.
std::string inQuotes(std::string_view text);

/// Puts the file's name in front of the error, if there is one.
template <typename Value>
Result<Value> inFile(std::string_view fileName, Result<Value> result) {
    if (!result)
        return fail("{}: {}", printable(fileName), result.error().message);
    return result;
}

/// "16,000,000"
std::string withCommas(std::int64_t number);

/// "1 level", "5,000 levels"
std::string counted(std::int64_t count, std::string_view noun);

/// "64 MiB", or in bytes where that is not exact.
std::string byteSize(std::size_t bytes);

/// "flat, dither or neon"
std::string listOfNames(Names names);

/// The name that `text` is most likely a slip for, if any is close.
std::optional<std::string_view> nearestName(std::string_view text, Names names);

/// `unknown theme "noen". Did you mean "neon"?`, or with all the names if none is close.
std::string unknownName(std::string_view what, std::string_view text, Names names);

/// The place of `text` among `names`, in any letter case. The error is that of `unknownName`.
Result<int> findName(std::string_view what, std::string_view text, Names names);

/// For an enum whose names are in its order: parseName<Theme>("theme", text, themeNames).
template <typename Enum>
Result<Enum> parseName(std::string_view what, std::string_view text, Names names) {
    return findName(what, text, names).map([](int index) { return static_cast<Enum>(index); });
}

template <typename Enum>
std::string_view nameOf(Enum value, Names names) {
    return names[static_cast<std::size_t>(value)];
}

} // namespace brickyard
