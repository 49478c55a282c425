#include "core/pack/json/json_reader.hpp"

#include "core/base/text.hpp"
#include "core/pack/limits.hpp"

#include <utility>

namespace brickyard {
namespace {

using Token = JsonToken::Kind;

/// What a value that starts with this token is called; empty if none does.
std::string_view valueNoun(Token token) {
    switch (token) {
    case Token::OpenObject: return "an object";
    case Token::OpenList: return "a list";
    case Token::Text:
    case Token::EscapedText: return "text in quotes";
    case Token::Number: return "a number";
    case Token::True: return "true";
    case Token::False: return "false";
    case Token::Null: return "null";
    default: return {};
    }
}

/// Where and why the parser gave up on the text that `token` starts.
std::pair<std::size_t, const char*> textFault(std::string_view json, const JsonToken& token) {
    std::size_t place = token.start;
    while (const std::size_t length = place < token.end ? utf8Length(json.substr(place)) : 0)
        place += length;
    const std::size_t last = token.end - 1;
    if (place < token.end)
        return {place, "this text is not UTF-8. Save the file with the UTF-8 encoding."};
    if (json[last] == '\n' || json[last] == '\r')
        return {last, "the line ends inside a text. Close it with a quote, or write a line break as \\n."};
    if (static_cast<unsigned char>(json[last]) < ' ')
        return {last, "a text holds a tab or another control character. Write it as an escape, such as \\t."};
    if (token.end == json.size())
        return {token.end, "the file ends inside a text; it seems to be cut short"};
    return {token.start, "this text has a backslash that starts no valid escape. Write \\\\ for a backslash."};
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

JsonReader::JsonReader(std::string_view text, int depth)
    : m_text(text), m_maxDepth(limits::nesting - depth), m_tokens(jsonTokensOf(text, m_maxDepth)),
      m_next(m_tokens.front()) {}

void JsonReader::rewind() {
    m_tokens.clear();
    m_tokens = jsonTokensOf(m_text, m_maxDepth);
    m_last = {};
    m_next = m_tokens.front();
    m_path.clear();
    m_keys.clear();
}

void JsonReader::advance() {
    m_last = m_next;
    m_tokens.pop_front();
    m_next = m_tokens.front();
}

bool JsonReader::passed(char separator) const {
    return m_text.substr(0, m_next.start).find(separator, m_last.end) != std::string_view::npos;
}

void JsonReader::expectObject() const {
    if (m_next.kind != Token::OpenObject)
        refuseType("an object in { }");
}

void JsonReader::expectEnd() const {
    if (m_next.kind != Token::End)
        refuseSyntax("the end of the file");
}

void JsonReader::enter(bool list) {
    if (!list)
        expectObject();
    else if (m_next.kind != Token::OpenList)
        refuseType("a list in [ ]");
    if (m_path.size() == m_maxDepth)
        refuse(offset(), fmt::format("nesting is deeper than the limit of {}", limits::nesting),
               JsonFault::Kind::Limit);
    m_path.emplace_back().inList = list;
    advance();
}

bool JsonReader::nextItem() {
    Open& step = m_path.back();
    const Token closer = step.inList ? Token::CloseList : Token::CloseObject;
    if (m_next.kind == closer) {
        leave();
        return false;
    }
    if (m_next.kind == Token::Broken && step.number > 0 && !passed(','))
        refuseSyntax(step.inList ? "a comma or ]" : "a comma or }");
    if (m_next.kind == Token::Broken && step.number > 0 && m_text.substr(offset()).starts_with(step.inList ? ']' : '}'))
        refuse(m_text.find(',', m_last.end), "JSON allows no trailing comma. Remove it.", JsonFault::Kind::Syntax);
    ++step.number;
    if (step.inList)
        return true;

    if (!m_next.isText())
        refuseSyntax("a key in double quotes");
    step.key = m_next;
    const std::size_t hash = std::hash<std::string_view>()(decodeJsonText(m_text, m_next, m_buffer));
    m_keys.push_back({static_cast<std::uint32_t>(hash), m_next});
    advance();
    if (m_next.kind == Token::Broken && !passed(':'))
        refuseSyntax("a colon");
    return true;
}

void JsonReader::leave() {
    const std::size_t keyCount = m_path.back().inList ? 0 : m_path.back().number;
    m_path.pop_back();
    if (keyCount > 1)
        checkRepeats(m_keys.size() - keyCount);
    m_keys.resize(m_keys.size() - keyCount);
    advance();
}

// A flat table of marks, since a set of strings would take a gigabyte for the millions of keys that fit in a file.
void JsonReader::checkRepeats(std::size_t firstMark) {
    const auto keyAt = [this](KeyMark mark) { return std::string(decodeJsonText(m_text, mark.key, m_buffer)); };
    constexpr std::uint32_t vacant = ~std::uint32_t{0};
    const std::uint64_t size = 3 * (m_keys.size() - firstMark);
    m_keySlots.assign(size, vacant);
    for (auto index = static_cast<std::uint32_t>(firstMark); index < m_keys.size(); ++index) {
        const KeyMark mark = m_keys[index];
        std::size_t slot = mark.hash * size >> 32;
        for (; m_keySlots[slot] != vacant; slot = slot + 1 < size ? slot + 1 : 0) {
            if (const KeyMark earlier = m_keys[m_keySlots[slot]];
                earlier.hash == mark.hash && keyAt(earlier) == keyAt(mark)) {
                refuse(mark.key.start, fmt::format("the key {} is repeated; the first is at {}", inQuotes(keyAt(mark)),
                                                   lineAndColumn(m_text, earlier.key.start)));
            }
        }
        m_keySlots[slot] = index;
    }
}

std::string JsonReader::readText() {
    if (!m_next.isText())
        refuseType("text in quotes");
    advance();
    return std::string(decodeJsonText(m_text, m_last, m_buffer));
}

double JsonReader::readNumber() {
    if (m_next.kind != Token::Number)
        refuseType("a number");
    advance();
    return decodeJsonNumber(lastSpelling());
}

bool JsonReader::readToggle() {
    if (m_next.kind != Token::True && m_next.kind != Token::False)
        refuseType("true or false");
    advance();
    return m_last.kind == Token::True;
}

std::string_view JsonReader::skipValue() {
    const std::size_t start = offset();
    if (m_next.kind == Token::OpenObject || m_next.kind == Token::OpenList) {
        for (enter(m_next.kind == Token::OpenList); nextItem();)
            skipValue();
    } else if (valueNoun(m_next.kind).empty()) {
        refuseSyntax("a value");
    } else {
        advance();
    }
    return {m_text.data() + start, m_last.end - start};
}

std::vector<JsonStep> JsonReader::pathOf(std::size_t steps) const {
    std::vector<JsonStep> path;
    std::string buffer;
    for (const Open& step : std::span(m_path).first(steps))
        path.push_back(
            {step.inList, step.number, std::string(step.key.isText() ? decodeJsonText(m_text, step.key, buffer) : "")});
    return path;
}

void JsonReader::refuse(std::size_t offset, std::string cause, JsonFault::Kind kind) const {
    throw JsonFault{kind, offset, std::move(cause), pathOf(kind == JsonFault::Kind::Syntax ? 0 : m_path.size())};
}

void JsonReader::refuseValue(std::string cause) const {
    refuse(m_last.start, std::move(cause));
}

void JsonReader::refuseKey(std::string cause) const {
    throw JsonFault{JsonFault::Kind::Value, m_keys.back().key.start, std::move(cause), pathOf(m_path.size() - 1)};
}

void JsonReader::refuseType(std::string_view wanted) const {
    const std::string_view found = valueNoun(m_next.kind);
    if (found.empty())
        refuseSyntax(wanted);
    refuse(offset(), fmt::format("must be {}, not {}", wanted, found));
}

void JsonReader::refuseSyntax(std::string_view wanted) const {
    // A separator that does not belong there is itself the fault.
    const std::size_t start =
        m_next.end <= offset() && m_next.end > m_last.end && m_next.end < m_text.size() ? m_next.end - 1 : offset();
    const std::string_view rest = m_text.substr(start);
    const std::string_view spelling = m_text.substr(start, std::max<std::size_t>(m_next.end, start) - start);
    const bool isText = rest.starts_with('"');
    if (isText && !jsonTokensOf(spelling, 0).front().isText()) {
        const auto [place, why] = textFault(m_text, m_next);
        refuse(place, why, JsonFault::Kind::Syntax);
    }

    std::string cause(commonSlip(rest));
    if (rest.empty()) {
        cause = m_path.empty() ? "the file is empty"
                               : fmt::format("the file ends where {} should be; it seems to be cut short", wanted);
    } else if (m_last.kind == Token::Number && m_last.end == start && rest[0] >= '0' && rest[0] <= '9') {
        cause = "a number cannot start with 0 and go on with another digit";
    } else if (m_next.kind == Token::HugeNumber) {
        cause = fmt::format("the number {:.24} is too large", m_next.spellingIn(m_text));
    } else if (cause.empty()) {
        const std::string_view found =
            isText ? spelling.substr(1, spelling.size() - 2) : rest.substr(0, rest.find_first_of(" \t\r\n,:]}", 1));
        cause = fmt::format("expected {}, but found {}", wanted, inQuotes(found));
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
