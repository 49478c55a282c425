#include "core/pack/json/json_tokens.hpp"

#include "core/base/codec.hpp"
#include "core/base/text.hpp"
#include "core/pack/json/json_text.hpp"

#include <charconv>
#include <clocale>
#include <cstdlib>

namespace brickyard {
namespace {

using TokenKind = JsonToken::Kind;

JsonToken numberTokenAt(std::string_view json, std::size_t start) {
    std::size_t place = start;
    const auto takeBetween = [&](char low, char high) {
        const bool there = place < json.size() && json[place] >= low && json[place] <= high;
        place += there;
        return there;
    };
    const auto take = [&](char character) { return takeBetween(character, character); };
    const auto takeDigits = [&] {
        const std::size_t first = place;
        while (takeBetween('0', '9')) {
        }
        return place > first;
    };

    take('-');
    bool valid = take('0') ? !takeDigits() : takeDigits();
    if (take('.'))
        valid &= takeDigits();
    if (take('e') || take('E')) {
        std::ignore = take('+') || take('-');
        valid &= takeDigits();
    }
    return {valid ? TokenKind::Number : TokenKind::Unknown, start, place};
}

/// Takes a \uXXXX from the front of `rest`.
std::optional<std::uint32_t> takeCodeUnit(std::string_view& rest) {
    std::uint32_t unit = 0;
    if (rest.size() < 6 || !rest.starts_with("\\u") ||
        std::from_chars(&rest[2], &rest[2] + 4, unit, 16).ptr != &rest[2] + 4)
        return std::nullopt;
    rest.remove_prefix(6);
    return unit;
}

/// Takes the escape that `rest` starts with. Nothing if it is not valid, or is half of a surrogate pair.
std::optional<std::uint32_t> takeEscape(std::string_view& rest) {
    const auto standsFor = [&](char character) {
        rest.remove_prefix(2);
        return character;
    };
    switch (rest.size() > 1 ? rest[1] : 0) {
    case '"':
    case '\\':
    case '/': return standsFor(rest[1]);
    case 'b': return standsFor('\b');
    case 'f': return standsFor('\f');
    case 'n': return standsFor('\n');
    case 'r': return standsFor('\r');
    case 't': return standsFor('\t');
    default: break;
    }
    const std::optional<std::uint32_t> first = takeCodeUnit(rest);
    if (!first || *first < 0xD800 || *first > 0xDFFF)
        return first;
    const std::uint32_t second = takeCodeUnit(rest).value_or(0);
    if (*first >= 0xDC00 || second < 0xDC00 || second > 0xDFFF)
        return std::nullopt;
    return 0x10000 + ((*first - 0xD800) << 10) + (second - 0xDC00);
}

JsonToken textTokenAt(std::string_view json, std::size_t start) {
    TokenKind kind = TokenKind::Text;
    std::size_t place = start + 1;
    while (place < json.size()) {
        const auto byte = static_cast<unsigned char>(json[place]);
        if (byte == '"')
            return {kind, start, place + 1};
        std::size_t length = byte < 0x80 ? byte >= ' ' : utf8Length(json.substr(place));
        if (byte == '\\') {
            kind = TokenKind::EscapedText;
            std::string_view rest = json.substr(place);
            length = takeEscape(rest) ? json.size() - rest.size() - place : 0;
        }
        if (length == 0)
            break;
        place += length;
    }
    return {TokenKind::BrokenText, start, place};
}

} // namespace

JsonToken jsonTokenAt(std::string_view json, std::size_t offset) {
    const auto word = [&](std::string_view spelling, TokenKind kind) {
        return JsonToken{json.substr(offset).starts_with(spelling) ? kind : TokenKind::Unknown, offset,
                         offset + spelling.size()};
    };
    for (; offset < json.size(); ++offset) {
        switch (json[offset]) {
        case ' ':
        case '\t':
        case '\r':
        case '\n': continue;
        case '{': return {TokenKind::OpenObject, offset, offset + 1};
        case '}': return {TokenKind::CloseObject, offset, offset + 1};
        case '[': return {TokenKind::OpenList, offset, offset + 1};
        case ']': return {TokenKind::CloseList, offset, offset + 1};
        case ':': return {TokenKind::Colon, offset, offset + 1};
        case ',': return {TokenKind::Comma, offset, offset + 1};
        case 't': return word("true", TokenKind::True);
        case 'f': return word("false", TokenKind::False);
        case 'n': return word("null", TokenKind::Null);
        case '"': return textTokenAt(json, offset);
        default: return numberTokenAt(json, offset);
        }
    }
    return {TokenKind::End, json.size(), json.size()};
}

std::string_view decodeJsonText(std::string_view json, const JsonToken& token, std::string& buffer) {
    std::string_view rest = json.substr(token.start + 1, token.end - token.start - 2);
    if (token.kind == TokenKind::Text)
        return rest;
    buffer.clear();
    while (!rest.empty()) {
        if (rest[0] == '\\') {
            appendUtf8(buffer, takeEscape(rest).value_or(0));
        } else {
            buffer += rest[0];
            rest.remove_prefix(1);
        }
    }
    return buffer;
}

std::string compactJson(std::string_view json) {
    std::string compact;
    std::string buffer;
    for (JsonToken token = jsonTokenAt(json, 0); token.kind != TokenKind::End; token = jsonTokenAt(json, token.end)) {
        if (token.kind == TokenKind::EscapedText)
            appendJsonString(compact, decodeJsonText(json, token, buffer));
        else
            compact += token.spellingIn(json);
    }
    return compact;
}

double decodeJsonNumber(std::string_view spelling) {
    // Emscripten has no from_chars for a double.
    static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    // Adding 0 turns -0 into 0.
    return strtod_l(std::string(spelling).c_str(), nullptr, plain) + 0.0;
}

} // namespace brickyard
