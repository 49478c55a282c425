#pragma once

#include <string_view>

namespace brickyard {

/// Whether every word of the filter is somewhere in the text, whatever its case.
bool matchesFilter(std::string_view text, std::string_view filter);

} // namespace brickyard
