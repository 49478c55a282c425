#pragma once

#include "core/base/result.hpp"
#include "core/pack/pack.hpp"

#include <functional>

// What keeps the file after -o from destroying someone's work.

namespace brickyard::cli {

/// Refuses an output that is the very file that is being turned into something else.
Result<> checkNotSource(const std::string& source, const std::string& output);

/// For a command that makes a new pack. Without `force` it replaces no file that holds anything else.
Result<> saveNewPack(const std::string& output, const Pack& pack, bool force);

/// For a command that is run again and again with one output. If `write` replaces a pack that is no earlier result of
/// `source`, that pack is kept beside it.
Result<> keepingOtherPack(const std::string& output, const Pack& source, const std::function<Result<>()>& write);

} // namespace brickyard::cli
