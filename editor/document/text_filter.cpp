#include "editor/document/text_filter.hpp"

#include "core/base/text.hpp"

namespace brickyard {

bool matchesFilter(std::string_view text, std::string_view filter) {
    for (filter = trimmed(filter); !filter.empty();) {
        const std::string_view word = filter.substr(0, filter.find(' '));
        bool found = false;
        for (std::size_t start = 0; start + word.size() <= text.size() && !found; ++start)
            found = equalsIgnoringCase(text.substr(start, word.size()), word);
        if (!found)
            return false;
        filter = trimmed(filter.substr(word.size()));
    }
    return true;
}

} // namespace brickyard
