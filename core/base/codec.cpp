#include "core/base/codec.hpp"

#include <array>

namespace brickyard {
namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::uint8_t notADigit = 0xFF;

constexpr std::array<std::uint8_t, 256> base64Values = [] {
    std::array<std::uint8_t, 256> values = {};
    values.fill(notADigit);
    for (std::size_t value = 0; value < base64Digits.size(); ++value)
        values[static_cast<unsigned char>(base64Digits[value])] = static_cast<std::uint8_t>(value);
    return values;
}();

} // namespace

std::string toBase64Url(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size() / 3 * 4 + 3);
    std::uint32_t bits = 0;
    int count = 0;
    for (const char byte : bytes) {
        bits = bits << 8 | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6; count -= 6)
            text += base64Digits[bits >> (count - 6) & 63];
    }
    if (count > 0)
        text += base64Digits[bits << (6 - count) & 63];
    return text;
}

std::optional<std::string> fromBase64Url(std::string_view text) {
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3 + 2);
    std::uint32_t bits = 0;
    int count = 0;
    for (const char digit : text) {
        if (!isBase64Url(digit))
            return std::nullopt;
        bits = bits << 6 | base64Values[static_cast<unsigned char>(digit)];
        for (count += 6; count >= 8; count -= 8)
            bytes += static_cast<char>(bits >> (count - 8));
    }
    if (count == 6 || (bits & ((1U << count) - 1)) != 0)
        return std::nullopt;
    return bytes;
}

bool isBase64Url(char character) {
    return base64Values[static_cast<unsigned char>(character)] != notADigit;
}

void appendUtf8(std::string& text, std::uint32_t code) {
    constexpr std::array<std::uint8_t, 4> leads = {0x00, 0xC0, 0xE0, 0xF0};
    int followers = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text += static_cast<char>(leads[followers] | code >> 6 * followers);
    while (followers-- > 0)
        text += static_cast<char>(0x80 | (code >> 6 * followers & 0x3F));
}

void appendVarint(std::string& bytes, std::uint64_t value) {
    for (; value >= 0x80; value >>= 7)
        bytes += static_cast<char>(value | 0x80);
    bytes += static_cast<char>(value);
}

std::optional<std::uint64_t> takeVarint(std::string_view& bytes) {
    std::uint64_t value = 0;
    for (int shift = 0; !bytes.empty(); shift += 7) {
        const std::uint64_t byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        if (shift == 63 && byte > 1)
            break;
        value |= (byte & 0x7F) << shift;
        if (byte < 0x80)
            return value;
    }
    return std::nullopt;
}

} // namespace brickyard
