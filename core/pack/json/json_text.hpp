#pragma once

#include <string>
#include <string_view>

namespace brickyard {

/// Appends `text` as a JSON string, quotes included. A byte that is not UTF-8 becomes U+FFFD.
void appendJsonString(std::string& json, std::string_view text);

} // namespace brickyard
