#include "core/pack/json/json_tokens.hpp"

#include "core/base/text.hpp"

#include <nlohmann/json.hpp>

#include <charconv>
#include <limits>

namespace brickyard {
namespace {

using TokenKind = JsonToken::Kind;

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
            length += place + 1 < json.size() && (json[place + 1] == '"' || json[place + 1] == '\\');
        }
        if (length == 0)
            break;
        place += length;
    }
    return {TokenKind::BrokenText, start, place};
}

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

bool decodeJsonText(std::string_view json, const JsonToken& token, std::string& text) {
    const std::string_view spelling = token.spellingIn(json);
    if (token.kind == TokenKind::Text) {
        text = spelling.substr(1, spelling.size() - 2);
        return true;
    }
    nlohmann::json value = nlohmann::json::parse(spelling, nullptr, false);
    if (value.is_string())
        text = std::move(value.get_ref<std::string&>());
    return value.is_string();
}

double decodeJsonNumber(std::string_view spelling) {
    int whole = 0;
    const char* end = spelling.data() + spelling.size();
    if (const auto read = std::from_chars(spelling.data(), end, whole); read.ptr == end && read.ec == std::errc())
        return whole;
    const nlohmann::json value = nlohmann::json::parse(spelling, nullptr, false);
    // Adding 0 turns -0 into 0.
    return value.is_number() ? value.get<double>() + 0.0 : std::numeric_limits<double>::infinity();
}

} // namespace brickyard
