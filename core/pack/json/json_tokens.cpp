#include "core/pack/json/json_tokens.hpp"

#include "core/base/text.hpp"
#include "core/pack/limits.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace brickyard {
namespace {

using TokenKind = JsonToken::Kind;

/// Walks text, and lets a handler see how far the parser has come.
struct WatchedPlace {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** place;

    char operator*() const { return **place; }
    WatchedPlace& operator++() {
        ++*place;
        return *this;
    }
    bool operator==(const WatchedPlace& other) const { return *place == *other.place; }
};

class TokenNoter final : public nlohmann::json::json_sax_t {
public:
    TokenNoter(std::string_view json, std::size_t maxDepth)
        : m_json(json), m_place(withoutByteOrderMark(json).data()), m_lastEnd(parsed()), m_maxDepth(maxDepth) {}

    std::deque<JsonToken> tokens() && {
        const char* end = m_json.data() + m_json.size();
        const bool valid = nlohmann::json::sax_parse(WatchedPlace{&m_place}, WatchedPlace{&end}, this);
        // The parser takes a zero byte for the end.
        note(valid && nextStart() == m_json.size() ? TokenKind::End : TokenKind::Broken, parsed());
        return std::move(m_tokens);
    }

    bool null() override { return note(TokenKind::Null, parsed()); }
    bool boolean(bool value) override { return note(value ? TokenKind::True : TokenKind::False, parsed()); }
    // The parser has read past a number, so its length comes from its value. Only a negative one, or -0, is signed.
    bool number_integer(number_integer_t value) override {
        return noteNumber(value == 0 ? 2 : fmt::format_int(value).size());
    }
    bool number_unsigned(number_unsigned_t value) override { return noteNumber(fmt::format_int(value).size()); }
    bool number_float(number_float_t /*value*/, const string_t& spelling) override {
        return noteNumber(spelling.size());
    }
    bool string(string_t& text) override {
        // Every escape is longer than what it stands for.
        return note(parsed() - nextStart() == text.size() + 2 ? TokenKind::Text : TokenKind::EscapedText, parsed());
    }
    bool key(string_t& text) override { return string(text); }
    bool start_object(std::size_t /*size*/) override { return open(TokenKind::OpenObject); }
    bool start_array(std::size_t /*size*/) override { return open(TokenKind::OpenList); }
    bool end_object() override { return close(TokenKind::CloseObject); }
    bool end_array() override { return close(TokenKind::CloseList); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool parse_error(std::size_t /*place*/, const std::string& token, const nlohmann::json::exception& error) override {
        if (constexpr int numberOverflow = 406; error.id == numberOverflow)
            note(TokenKind::HugeNumber, nextStart() + token.size());
        return false;
    }

private:
    std::size_t parsed() const { return m_place - m_json.data(); }

    /// Past white space, and past the one comma or colon that may follow the last token.
    std::size_t nextStart() const {
        const auto pastSpace = [this](std::size_t place) {
            while (place < m_json.size() &&
                   (m_json[place] == ' ' || m_json[place] == '\n' || m_json[place] == '\r' || m_json[place] == '\t'))
                ++place;
            return place;
        };
        const std::size_t place = pastSpace(m_lastEnd);
        const bool separates = m_depth > 0 && place < m_json.size() && (m_json[place] == ',' || m_json[place] == ':');
        return separates ? pastSpace(place + 1) : place;
    }

    bool note(TokenKind kind, std::size_t end) {
        m_tokens.push_back({kind, nextStart(), end});
        m_lastEnd = end;
        return true;
    }

    bool noteNumber(std::size_t length) { return note(TokenKind::Number, nextStart() + length); }

    bool open(TokenKind kind) { return note(kind, parsed()) && ++m_depth <= m_maxDepth; }
    bool close(TokenKind kind) {
        --m_depth;
        return note(kind, parsed());
    }

    std::string_view m_json;
    const char* m_place;
    std::size_t m_lastEnd;
    std::size_t m_maxDepth;
    std::size_t m_depth = 0;
    std::deque<JsonToken> m_tokens;
};

} // namespace

std::deque<JsonToken> jsonTokensOf(std::string_view json, std::size_t maxDepth) {
    return TokenNoter(json, maxDepth).tokens();
}

std::string_view decodeJsonText(std::string_view json, const JsonToken& token, std::string& buffer) {
    if (token.kind == TokenKind::Text)
        return json.substr(token.start + 1, token.end - token.start - 2);
    return buffer = nlohmann::json::parse(token.spellingIn(json)).get<std::string>();
}

double decodeJsonNumber(std::string_view spelling) {
    return nlohmann::json::parse(spelling).get<double>() + 0.0; // Turns -0 into 0.
}

std::string compactJson(std::string_view json) {
    std::string compact;
    std::string buffer;
    std::size_t lastEnd = 0;
    for (const JsonToken& token : json.empty() ? std::deque<JsonToken>() : jsonTokensOf(json, limits::nesting)) {
        if (const std::size_t separator = json.substr(0, token.start).find_first_of(",:", lastEnd);
            separator != json.npos)
            compact += json[separator];
        if (token.kind == TokenKind::EscapedText)
            appendJsonString(compact, decodeJsonText(json, token, buffer));
        else
            compact += token.spellingIn(json);
        lastEnd = token.end;
    }
    return compact;
}

void appendJsonString(std::string& json, std::string_view text) {
    json += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace brickyard
