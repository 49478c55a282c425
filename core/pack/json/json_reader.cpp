#include "core/pack/json/json_reader.hpp"

#include "core/base/text.hpp"
#include "core/pack/json_text.hpp"
#include "core/pack/limits.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace brickyard {
namespace {

// The library's lexer rather than its parser, which tells a handler no positions, refuses numbers that `meta` must
// keep, and copies all that it last read into each error, however large that is.
using JsonLexer = nlohmann::detail::lexer<nlohmann::json, nlohmann::detail::iterator_input_adapter<const char*>>;
using JsonToken = JsonLexer::token_type;

JsonLexer lexerFor(std::string_view text) {
    return JsonLexer({text.data(), text.data() + text.size()});
}

std::size_t tokenStart(std::string_view text, std::size_t from) {
    return std::min(text.find_first_not_of(" \t\r\n", from), text.size());
}

std::string stringAt(std::string_view text, std::size_t offset) {
    JsonLexer lexer = lexerFor(text.substr(offset));
    lexer.scan();
    return lexer.get_string();
}

/// What a value that starts with this token is called; empty if none does.
std::string_view valueNoun(JsonToken token) {
    switch (token) {
    case JsonToken::begin_object: return "an object";
    case JsonToken::begin_array: return "a list";
    case JsonToken::value_string: return "text in quotes";
    case JsonToken::value_unsigned:
    case JsonToken::value_integer:
    case JsonToken::value_float: return "a number";
    case JsonToken::literal_true: return "true";
    case JsonToken::literal_false: return "false";
    case JsonToken::literal_null: return "null";
    default: return {};
    }
}

/// Why the lexer stopped at `stop` inside a string.
std::string stringFault(std::string_view text, std::size_t stop, std::string_view lexerMessage) {
    if (stop >= text.size())
        return "the file ends inside a text; it seems to be cut short";
    if (lexerMessage.find("UTF-8") != std::string_view::npos)
        return "this text is not UTF-8. Save the file with the UTF-8 encoding.";
    if (text[stop] == '\n' || text[stop] == '\r')
        return "the line ends inside a text. Close it with a quote, or write a line break as \\n.";
    return std::string(lexerMessage);
}

/// Names the habits that people bring from other formats.
std::string_view commonSlip(std::string_view rest) {
    if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#'))
        return "JSON has no comments. Use \"notes\" instead.";
    if (rest.starts_with('\'') || rest.starts_with("“") || rest.starts_with("”") || rest.starts_with("„"))
        return "text needs straight double quotes (\")";
    if (rest.starts_with("<<<<<<<") || rest.starts_with("=======") || rest.starts_with(">>>>>>>"))
        return "a merge conflict is still marked here";
    if (rest.starts_with("\xC2\xA0"))
        return "this is a no-break space. Use an ordinary space.";
    if (rest.starts_with("\xFF\xFE") || rest.starts_with("\xFE\xFF"))
        return "the file is UTF-16. Save it with the UTF-8 encoding.";
    if (rest.starts_with('\0'))
        return "this is a zero byte, so the file is not UTF-8 text";
    return {};
}

} // namespace

/// The token that is next, and where it and the one before it lie. A start includes the white space before it.
struct JsonReader::Tokens {
    JsonLexer lexer;
    JsonToken next = JsonToken::uninitialized;
    std::size_t lastStart = 0;
    std::size_t start = 0;
    std::size_t end = 0;

    void advance() {
        lastStart = start;
        start = end;
        next = lexer.scan();
        end = lexer.get_position().chars_read_total;
    }
};

JsonReader::JsonReader(std::string_view text, int depth)
    : m_text(text), m_maxDepth(limits::nesting - depth), m_tokens(new Tokens{lexerFor(text)}) {
    m_path.reserve(m_maxDepth); // Keys must stay where they are.
    m_tokens->end = text.size() - withoutByteOrderMark(text).size();
    m_tokens->advance();
}

JsonReader::~JsonReader() = default;

std::size_t JsonReader::offset() const {
    return tokenStart(m_text, m_tokens->start);
}

std::string_view JsonReader::lastSpelling() const {
    return trimmed(m_text.substr(m_tokens->lastStart, m_tokens->start - m_tokens->lastStart));
}

void JsonReader::expectObject() const {
    if (m_tokens->next != JsonToken::begin_object)
        refuseType("an object in { }");
}

void JsonReader::expectEnd() const {
    if (offset() < m_text.size())
        refuseSyntax("the end of the file");
}

void JsonReader::enter(bool list) {
    if (!list)
        expectObject();
    else if (m_tokens->next != JsonToken::begin_array)
        refuseType("a list in [ ]");
    if (m_path.size() == m_maxDepth)
        refuse(offset(), fmt::format("nesting is deeper than the limit of {}", limits::nesting),
               JsonFault::Kind::Limit);
    m_path.push_back({.inList = list});
    m_tokens->advance();
}

bool JsonReader::nextItem() {
    Tokens& tokens = *m_tokens;
    JsonStep& step = m_path.back();
    const JsonToken closer = step.inList ? JsonToken::end_array : JsonToken::end_object;
    if (tokens.next == closer) {
        leave();
        return false;
    }
    if (step.number > 0) {
        if (tokens.next != JsonToken::value_separator)
            refuseSyntax(step.inList ? "a comma or ]" : "a comma or }");
        tokens.advance();
        if (tokens.next == closer)
            refuse(tokenStart(m_text, tokens.lastStart), "JSON allows no trailing comma. Remove it.", JsonFault::Kind::Syntax);
    }
    ++step.number;
    if (step.inList)
        return true;

    if (tokens.next != JsonToken::value_string)
        refuseSyntax("a key in double quotes");
    step.key = tokens.lexer.get_string();
    m_keys.push_back({std::hash<std::string>()(step.key), tokens.start});
    tokens.advance();
    if (tokens.next != JsonToken::name_separator)
        refuseSyntax("a colon");
    tokens.advance();
    return true;
}

void JsonReader::leave() {
    const std::size_t firstMark = m_keys.size() - (m_path.back().inList ? 0 : m_path.back().number);
    m_path.pop_back();
    checkRepeats(firstMark);
    m_keys.resize(firstMark);
    m_tokens->advance();
}

void JsonReader::checkRepeats(std::size_t firstMark) {
    const auto begin = m_keys.begin() + static_cast<std::ptrdiff_t>(firstMark);
    std::sort(begin, m_keys.end(),
              [](KeyMark a, KeyMark b) { return a.hash != b.hash ? a.hash < b.hash : a.offset < b.offset; });
    for (auto first = begin; first != m_keys.end(); ++first) {
        for (auto second = first + 1; second != m_keys.end() && second->hash == first->hash; ++second) {
            if (const std::string key = stringAt(m_text, first->offset); key == stringAt(m_text, second->offset)) {
                refuse(tokenStart(m_text, second->offset), fmt::format("the key {} is repeated; the first is at {}", inQuotes(key),
                                                   lineAndColumn(m_text, tokenStart(m_text, first->offset))));
            }
        }
    }
}

std::string JsonReader::readText() {
    if (m_tokens->next != JsonToken::value_string)
        refuseType("text in quotes");
    std::string text = m_tokens->lexer.get_string();
    m_tokens->advance();
    return text;
}

double JsonReader::readNumber() {
    double number = 0;
    switch (m_tokens->next) {
    case JsonToken::value_unsigned: number = static_cast<double>(m_tokens->lexer.get_number_unsigned()); break;
    case JsonToken::value_integer: number = static_cast<double>(m_tokens->lexer.get_number_integer()); break;
    case JsonToken::value_float: number = m_tokens->lexer.get_number_float() + 0.0; break; // Turns -0 into 0.
    default: refuseType("a number");
    }
    m_tokens->advance();
    return number;
}

bool JsonReader::readToggle() {
    const bool on = m_tokens->next == JsonToken::literal_true;
    if (!on && m_tokens->next != JsonToken::literal_false)
        refuseType("true or false");
    m_tokens->advance();
    return on;
}

void JsonReader::copyValue(std::string& json) {
    const JsonToken token = m_tokens->next;
    if (token == JsonToken::begin_object || token == JsonToken::begin_array) {
        const bool list = token == JsonToken::begin_array;
        json += list ? '[' : '{';
        for (enter(list); nextItem();) {
            if (m_path.back().number > 1)
                json += ',';
            if (!list) {
                appendJsonString(json, m_path.back().key);
                json += ':';
            }
            copyValue(json);
        }
        json += list ? ']' : '}';
    } else if (token == JsonToken::value_string) {
        appendJsonString(json, readText());
    } else {
        if (valueNoun(token).empty())
            refuseSyntax("a value");
        m_tokens->advance();
        json += lastSpelling();
    }
}

void JsonReader::refuse(std::size_t offset, std::string cause, JsonFault::Kind kind) const {
    throw JsonFault{kind, offset, std::move(cause),
                    kind == JsonFault::Kind::Syntax ? std::vector<JsonStep>() : m_path};
}

void JsonReader::refuseValue(std::string cause) const {
    refuse(tokenStart(m_text, m_tokens->lastStart), std::move(cause));
}

void JsonReader::refuseKey(std::string cause) const {
    throw JsonFault{JsonFault::Kind::Value,
                    tokenStart(m_text, m_keys.back().offset),
                    std::move(cause),
                    {m_path.begin(), m_path.end() - 1}};
}

void JsonReader::refuseType(std::string_view wanted) const {
    const std::string_view found = valueNoun(m_tokens->next);
    if (found.empty())
        refuseSyntax(wanted);
    refuse(offset(), fmt::format("must be {}, not {}", wanted, found));
}

void JsonReader::refuseSyntax(std::string_view wanted) const {
    const std::size_t start = offset();
    const std::string_view rest = m_text.substr(start);
    if (rest.starts_with('"') && m_tokens->next == JsonToken::parse_error) {
        const std::size_t stop = m_tokens->end - 1;
        refuse(stop, stringFault(m_text, stop, m_tokens->lexer.get_error_message()), JsonFault::Kind::Syntax);
    }

    std::string cause(commonSlip(rest));
    if (rest.empty()) {
        cause = m_path.empty() ? "the file is empty"
                               : fmt::format("the file ends where {} should be; it seems to be cut short", wanted);
    } else if (cause.empty()) {
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n,:]}", 1));
        cause = fmt::format("expected {}, but found {}", wanted,
                            rest[0] == '"' ? inQuotes(m_tokens->lexer.get_string()) : inQuotes(word));
    }
    refuse(start, std::move(cause), JsonFault::Kind::Syntax);
}

std::string lineAndColumn(std::string_view text, std::size_t offset) {
    std::size_t line = 1;
    std::size_t column = 1;
    char previous = 0;
    for (const char byte : withoutByteOrderMark(text.substr(0, offset))) {
        if (byte == '\r' || byte == '\n') {
            line += byte == '\r' || previous != '\r';
            column = 1;
        } else {
            column += (byte & 0xC0) != 0x80;
        }
        previous = byte;
    }
    return fmt::format("line {}, column {}", line, column);
}

} // namespace brickyard
