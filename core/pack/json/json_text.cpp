#include "core/pack/json/json_text.hpp"

#include "core/base/text.hpp"

#include <algorithm>

namespace brickyard {

void appendJsonString(std::string& json, std::string_view text) {
    const auto isPlain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
    json += '"';
    for (;;) {
        const std::size_t plain = std::find_if_not(text.begin(), text.end(), isPlain) - text.begin();
        json += text.substr(0, plain);
        text.remove_prefix(plain);
        if (text.empty())
            break;

        const std::size_t length = utf8Length(text);
        if (const std::size_t escape = std::string_view("\"\\\b\f\n\r\t").find(text[0]); escape != text.npos)
            json += {'\\', "\"\\bfnrt"[escape]};
        else if (length == 0)
            json += "\xEF\xBF\xBD";
        else if (length == 1 && text[0] < ' ')
            json += {'\\', 'u', '0', '0', "01"[text[0] >> 4], "0123456789abcdef"[text[0] & 15]};
        else
            json += text.substr(0, length);
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    json += '"';
}

} // namespace brickyard
