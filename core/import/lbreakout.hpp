#pragma once

#include "core/base/result.hpp"
#include "core/pack/pack.hpp"

#include <string_view>

namespace brickyard {

/// Whether it is meant as a level set of LBreakout2 or LBreakoutHD, even a damaged one.
bool looksLikeLBreakoutSet(std::string_view text);

/// The pack's title is the last part of `fileName`. Where that game would drop the rest of a set, this names the line.
Result<Pack> parseLBreakoutSet(std::string_view text, std::string_view fileName);

} // namespace brickyard
