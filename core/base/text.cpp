#include "core/base/text.hpp"

#include <algorithm>
#include <vector>

namespace brickyard {
namespace {

char lowerCase(char character) {
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
}

bool sameLetter(char a, char b) {
    return lowerCase(a) == lowerCase(b);
}

/// Letters added, dropped, changed or swapped with a neighbour, whatever their case.
std::size_t editDistance(std::string_view a, std::string_view b) {
    const std::size_t width = b.size() + 1;
    std::vector<std::size_t> cost((a.size() + 1) * width);
    const auto same = [&](std::size_t i, std::size_t j) { return sameLetter(a[i - 1], b[j - 1]); };
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            const std::size_t here = i * width + j;
            if (i == 0 || j == 0) {
                cost[here] = i + j;
                continue;
            }
            cost[here] = std::min({cost[here - width] + 1, cost[here - 1] + 1, cost[here - width - 1] + !same(i, j)});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
                cost[here] = std::min(cost[here], cost[here - 2 * width - 2] + 1);
        }
    }
    return cost.back();
}

bool containsIgnoringCase(std::string_view text, std::string_view part) {
    return std::search(text.begin(), text.end(), part.begin(), part.end(), sameLetter) != text.end();
}

struct Character {
    int code = 0xFFFD;
    std::size_t length = 0;
};

Character firstCharacter(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80)
        return {lead, 1};
    const std::size_t length = lead < 0xE0 ? 2 : (lead < 0xF0 ? 3 : 4);
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length)
        return {};
    int code = lead & (0x7F >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if ((byte & 0xC0) != 0x80)
            return {};
        code = code << 6 | (byte & 0x3F);
    }
    const bool overlong = code < (length == 2 ? 0x80 : (length == 3 ? 0x800 : 0x10000));
    return overlong || (code >= 0xD800 && code <= 0xDFFF) || code > 0x10FFFF ? Character() : Character{code, length};
}

constexpr std::size_t longestQuote = 48;

} // namespace

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), sameLetter);
}

bool matchesFilter(std::string_view text, std::string_view filter) {
    for (filter = trimmed(filter); !filter.empty();) {
        const std::string_view word = filter.substr(0, filter.find(' '));
        if (!containsIgnoringCase(text, word))
            return false;
        filter = trimmed(filter.substr(word.size()));
    }
    return true;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isWhiteSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isWhiteSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string_view withoutByteOrderMark(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::size_t utf8Length(std::string_view text) {
    return text.empty() ? 0 : firstCharacter(text).length;
}

int takeCharacter(std::string_view& text) {
    const Character character = firstCharacter(text);
    text.remove_prefix(std::max<std::size_t>(character.length, 1));
    return character.code;
}

bool isUtf8(std::string_view text) {
    while (const std::size_t length = utf8Length(text))
        text.remove_prefix(length);
    return text.empty();
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text[0]);
        const std::size_t length = utf8Length(text);
        const bool control =
            lead < 0x20 || lead == 0x7F || (length == 2 && lead == 0xC2 && static_cast<unsigned char>(text[1]) < 0xA0);
        const bool spelt = control || length == 0;
        result += spelt ? fmt::format("\\x{:02X}", lead) : std::string(text.substr(0, length));
        text.remove_prefix(spelt ? 1 : length);
    }
    return result;
}

std::string inQuotes(std::string_view text) {
    std::size_t end = 0;
    for (std::size_t count = 0; count < longestQuote && end < text.size(); ++count)
        end += std::max<std::size_t>(1, utf8Length(text.substr(end)));
    return fmt::format("\"{}{}\"", printable(text.substr(0, end)), end < text.size() ? "..." : "");
}

std::string withCommas(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (int place = static_cast<int>(digits.size()) - 3; place > (number < 0 ? 1 : 0); place -= 3)
        digits.insert(place, ",");
    return digits;
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", withCommas(count), noun, count == 1 ? "" : "s");
}

std::string byteSize(std::size_t bytes) {
    constexpr std::size_t mebibyte = 1 << 20;
    const auto count = static_cast<std::int64_t>(bytes);
    return bytes % mebibyte == 0 ? withCommas(count >> 20) + " MiB" : counted(count, "byte");
}

std::string listOfNames(Names names) {
    std::string list;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (index > 0)
            list += index + 1 < names.size() ? ", " : " or ";
        list += names[index];
    }
    return list;
}

std::optional<std::string_view> nearestName(std::string_view text, Names names) {
    if (text.size() > longestQuote)
        return std::nullopt;
    std::optional<std::string_view> nearest;
    std::size_t least = longestQuote;
    for (const std::string_view name : names) {
        const std::size_t distance = editDistance(text, name);
        const bool slip = distance <= std::max<std::size_t>(1, (std::max(text.size(), name.size()) + 1) / 3);
        const bool part = std::min(text.size(), name.size()) >= 3 &&
                          (containsIgnoringCase(name, text) || containsIgnoringCase(text, name));
        if ((slip || part) && distance < least) {
            nearest = name;
            least = distance;
        }
    }
    return nearest;
}

std::string unknownName(std::string_view what, std::string_view text, Names names) {
    const std::optional<std::string_view> nearest = nearestName(text, names);
    return fmt::format("unknown {} {}. {}", what, inQuotes(text),
                       nearest ? fmt::format("Did you mean \"{}\"?", *nearest)
                               : fmt::format("It can be {}.", listOfNames(names)));
}

Result<int> findName(std::string_view what, std::string_view text, Names names) {
    const auto found =
        std::find_if(names.begin(), names.end(), [&](std::string_view name) { return equalsIgnoringCase(name, text); });
    if (found == names.end())
        return fail("{}", unknownName(what, text, names));
    return static_cast<int>(found - names.begin());
}

} // namespace brickyard
