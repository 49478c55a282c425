#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Bytes travel in std::string. Compression is in deflate.hpp, which alone needs zlib.

namespace brickyard {

/// RFC 4648's URL-safe alphabet, without padding.
std::string toBase64Url(std::string_view bytes);
/// Nothing unless `text` is exactly what `toBase64Url` writes.
std::optional<std::string> fromBase64Url(std::string_view text);
bool isBase64Url(char character);

/// `code` is a Unicode code point, and no surrogate.
void appendUtf8(std::string& text, std::uint32_t code);

/// LEB128: seven bits a byte, lowest first.
void appendVarint(std::string& bytes, std::uint64_t value);
/// Takes one from the front of `bytes`. Nothing if it is cut or has more than 64 bits.
std::optional<std::uint64_t> takeVarint(std::string_view& bytes);

/// Makes numbers near zero small, whatever their sign.
constexpr std::uint64_t toZigzag(std::int64_t value) {
    return static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(value >> 63);
}
constexpr std::int64_t fromZigzag(std::uint64_t value) {
    return static_cast<std::int64_t>(value >> 1) ^ -static_cast<std::int64_t>(value & 1);
}

} // namespace brickyard
