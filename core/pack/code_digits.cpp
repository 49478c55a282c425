#include "core/pack/code_digits.hpp"

#include "core/base/codec.hpp"
#include "core/base/text.hpp"

#include <charconv>

namespace brickyard {
namespace {

/// The length of an HTML tag or entity at the start, or 0. A whole code in angle brackets is longer than any.
std::size_t markupLength(std::string_view text) {
    constexpr std::size_t longest = 10;
    const std::size_t end = text.substr(0, longest).find(text[0] == '<' ? '>' : ';');
    return (text[0] == '<' || text[0] == '&') && end != std::string_view::npos ? end + 1 : 0;
}

/// Takes one character from the front, or all that stands for one.
int takeMeant(std::string_view& text) {
    const auto take = [&](std::size_t length, int meant) {
        text.remove_prefix(length);
        return meant;
    };
    if (text.starts_with("..."))
        return take(3, U'…');
    if (text.starts_with("\\n") || text.starts_with("\\r"))
        return take(2, '\n');
    if (unsigned byte = 0; text[0] == '%' && text.size() > 2 &&
                           std::from_chars(&text[1], text.data() + 3, byte, 16).ptr == text.data() + 3)
        return take(3, static_cast<int>(byte));
    if (const std::size_t length = markupLength(text); length > 0)
        return take(length, ' ');
    return takeCharacter(text);
}

int hyphensIn(int character, LongDashes dashes) {
    const int enDash = dashes == LongDashes::AsInTex ? 2 : 1;
    switch (character) {
    case U'\u2010': // A hyphen, one that does not break, a figure dash and a minus.
    case U'\u2011':
    case U'\u2012':
    case U'\u2212': return 1;
    case U'–': return enDash;
    case U'—': return enDash + 1;
    default: return 0;
    }
}

} // namespace

bool CodeDigits::wordGoesOnAt(std::size_t place) const {
    return place < digits.size() && !afterBreak[place] && digits[place] != '-' && digits[place] != '_' &&
           digits[place] != ellipsis;
}

CodeDigits codeDigitsOf(std::string_view message, LongDashes dashes) {
    CodeDigits found;
    bool afterBreak = true;
    const auto add = [&](char digit) {
        found.digits += digit;
        found.afterBreak.push_back(afterBreak);
        afterBreak = false;
    };
    while (!message.empty()) {
        const int character = takeMeant(message);
        if (character < 0x80 && isBase64Url(static_cast<char>(character)))
            add(static_cast<char>(character));
        else if (character == U'…')
            add(CodeDigits::ellipsis);
        else if (int hyphens = hyphensIn(character, dashes); hyphens > 0)
            while (hyphens-- > 0)
                add('-');
        else
            afterBreak = true;
    }
    return found;
}

} // namespace brickyard
