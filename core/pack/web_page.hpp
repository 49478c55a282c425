#pragma once

#include "core/base/result.hpp"
#include "core/pack/pack.hpp"

#include <string>
#include <string_view>

namespace brickyard {

/// The web player that ships with Brickyard. If it is missing, the error gives the command that builds it.
Result<std::string> loadWebTemplate();

/// One self-contained HTML page that plays the pack. No `<` of the pack's text reaches it unescaped.
Result<std::string> webPageOf(const Pack& pack, std::string_view webTemplate);

} // namespace brickyard
