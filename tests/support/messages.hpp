#pragma once

#include "core/base/result.hpp"

#include <doctest/doctest.h>

namespace brickyard::test {

/// The value. An error ends the test, and shows its message.
template <typename Value>
Value valueOf(Result<Value> result) {
    if (!result)
        FAIL(result.error().message);
    if constexpr (!std::is_void_v<Value>)
        return std::move(*result);
}

template <typename Value>
std::string messageOf(const Result<Value>& result) {
    return result ? "(no error)" : result.error().message;
}

inline void checkMentions(const std::string& text, std::string_view part) {
    const std::string missing = fmt::format("<{}> is not in <{:.2000}>", part, text);
    CHECK_MESSAGE(text.find(part) != std::string::npos, missing);
}

/// `text` with the first `from` replaced, which must be there.
inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

} // namespace brickyard::test
