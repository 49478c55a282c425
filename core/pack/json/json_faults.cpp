#include "core/pack/json/json_faults.hpp"

#include "core/base/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>

namespace brickyard {
namespace {

bool isJsonSpace(char character) {
    return character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

/// A number, true, false or null is made of these.
bool isWordPart(char c) {
    return (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '-' || c == '+' || c == '.';
}

/// Of the item that `rest` starts with. A text that is never closed takes it all.
std::size_t itemLength(std::string_view rest) {
    if (rest[0] != '"')
        return std::max<std::size_t>(1, std::find_if_not(rest.begin(), rest.end(), isWordPart) - rest.begin());
    std::size_t end = 1;
    while (end < rest.size() && rest[end] != '"')
        end += rest[end] == '\\' ? 2 : 1;
    return std::min(end + 1, rest.size());
}

JsonFault faultAt(std::size_t place, std::string cause) {
    return {JsonFault::Kind::Syntax, place, std::move(cause)};
}

/// Where and why the parser gave up, at `end`, on the text that starts at `start`.
JsonFault textFault(std::string_view json, std::size_t start, std::size_t end) {
    std::size_t place = start;
    while (const std::size_t length = place < end ? utf8Length(json.substr(place)) : 0)
        place += length;
    const std::size_t last = end - 1;
    if (place < end)
        return faultAt(place, "this text is not UTF-8. Save the file with the UTF-8 encoding.");
    if (json[last] == '\n' || json[last] == '\r')
        return faultAt(last, "the line ends inside a text. Close it with a quote, or write a line break as \\n.");
    if (static_cast<unsigned char>(json[last]) < ' ')
        return faultAt(last, "a text holds a tab or another control character. Write it as an escape, such as \\t.");
    if (end == json.size())
        return faultAt(end, "the file ends inside a text; it seems to be cut short");
    const std::size_t escape = json.rfind('\\', last - 1);
    // The second half of a pair is missed only once the next escape is read.
    const bool wellFormed = json[escape + 1] == 'u' && last == escape + 5 && std::isxdigit(json[last] & 0xFF) != 0;
    if (wellFormed || equalsIgnoringCase(json.substr(escape, 3), "\\ud"))
        return faultAt(escape, "this escape is only half of a character. Write the character itself.");
    return faultAt(escape, "this text has a backslash that starts no valid escape. Write \\\\ for a backslash.");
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

std::string_view spellingOfItem(std::string_view json, std::size_t item) {
    for (std::string_view rest = withoutByteOrderMark(json);; --item) {
        while (!rest.empty() && (isJsonSpace(rest[0]) || rest[0] == ',' || rest[0] == ':'))
            rest.remove_prefix(1);
        const std::size_t length = rest.empty() ? 0 : itemLength(rest);
        if (item == 0)
            return rest.substr(0, length);
        rest.remove_prefix(length);
    }
}

JsonFault syntaxFault(std::string_view json, std::size_t items, const JsonStep* open, std::size_t offset) {
    const std::string_view last = items > 0 ? spellingOfItem(json, items - 1) : withoutByteOrderMark(json).substr(0, 0);
    const std::size_t lastStart = last.data() - json.data();
    // The parser ends a word where it can, so it has passed the 0 of 025 and the true of truer.
    if (items > 0 && isWordPart(last[0]) && !nlohmann::json::accept(last)) {
        const std::string_view digits = last.substr(last[0] == '-' ? 1 : 0);
        return faultAt(lastStart, digits[0] == '0' && digits[1] >= '0' && digits[1] <= '9'
                                      ? "a number cannot start with 0 and go on with another digit"
                                      : "expected a value, but found " + inQuotes(last));
    }
    const auto pastSpace = [&](std::size_t from) -> std::size_t {
        return std::find_if_not(json.begin() + from, json.end(), isJsonSpace) - json.begin();
    };
    std::size_t place = pastSpace(lastStart + last.size());

    const bool afterKey = open != nullptr && !open->inList && open->number % 2 == 1;
    std::string_view wanted = open != nullptr && !open->inList && !afterKey ? "a key in double quotes" : "a value";
    if (open == nullptr && items == 1 && json.substr(place).starts_with(':'))
        return faultAt(lastStart, "a { is missing before this key");
    if (open == nullptr && items > 0) {
        wanted = "the end of the file";
    } else if (open != nullptr && open->number > 0 && !json.substr(place).starts_with(afterKey ? ':' : ',')) {
        wanted = afterKey ? "a colon" : (open->inList ? "a comma or ]" : "a comma or }");
    } else {
        const std::size_t separator = place;
        place = open != nullptr && open->number > 0 ? pastSpace(place + 1) : place;
        if (place > separator && !afterKey && json.substr(place).starts_with(open->inList ? ']' : '}'))
            return faultAt(separator, "JSON allows no trailing comma. Remove it.");
        if (json.substr(place).starts_with('"'))
            return textFault(json, place, std::min(offset, json.size()));
    }

    const std::string_view rest = json.substr(place);
    if (rest.empty() && items == 0)
        return faultAt(place, "the file is empty");
    if (rest.empty())
        return faultAt(place, fmt::format("the file ends where {} should be; it seems to be cut short", wanted));
    if (const std::string_view slip = commonSlip(rest); !slip.empty())
        return faultAt(place, std::string(slip));
    const std::string_view found =
        rest[0] == '"' ? rest.substr(1, itemLength(rest) - 2) : rest.substr(0, rest.find_first_of(" \t\r\n,:]}", 1));
    return faultAt(place, fmt::format("expected {}, but found {}", wanted, inQuotes(found)));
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
