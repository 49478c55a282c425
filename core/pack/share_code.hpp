#pragma once

#include "core/base/result.hpp"
#include "core/pack/pack.hpp"

#include <string>
#include <string_view>

namespace brickyard {

/// A pack of only the level at `index`, from 0, which plays and looks as it does in its place. It has no proof,
/// and none of the designer's notes.
Pack packOfLevel(const Pack& pack, int index);
/// The same for a level that the pack does not list, such as an endless one.
Pack packOfLevel(const Pack& pack, const Level& placed, int index);

/// One line of URL-safe text: compressed, versioned and checksummed.
std::string toShareCode(const Pack& pack);

/// Opens the code in the text, whatever a chat or a mail has put around it and into it. Two different ones are refused.
Result<Pack> fromShareCode(std::string_view text);

/// Whether the text is no JSON and has a share code in it, of any version and in any state.
bool looksLikeShareCode(std::string_view text);

} // namespace brickyard
