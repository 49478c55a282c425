#pragma once

#include "core/base/result.hpp"
#include "core/pack/pack.hpp"

#include <string>
#include <string_view>

namespace brickyard {

inline constexpr std::string_view formatName = "brickyard-pack";

/// An error starts with `fileName`, and names the place and the cause.
Result<Pack> parsePack(std::string_view text, std::string_view fileName);

/// The canonical text. It opens again if the pack passes `checkLimits`: a number outside its range is written as the
/// nearest within it, and a byte that is not UTF-8 as U+FFFD.
std::string formatPack(const Pack& pack);

// For the clipboard: one level, written as it is in a pack's `levels`.

std::string formatLevel(const Level& level);
Result<Level> parseLevel(std::string_view text, std::string_view sourceName);

/// A level of nothing but these bricks. `parseLevel` reads it.
std::string formatGrid(const BrickGrid& grid);

} // namespace brickyard
