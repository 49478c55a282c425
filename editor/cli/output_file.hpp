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

/// Whether a file's content is an export or a tidy copy of that game, with no level that only it could have.
bool isEarlierPackOf(const Pack& source, std::string_view content);

/// For a command that is run again and again with one output. What `write` replaces is kept beside it, unless that is
/// an earlier result of the command.
Result<> keepingOtherWork(const std::string& output, const std::function<bool(std::string_view)>& isEarlierResult,
                          const std::function<Result<>()>& write);

} // namespace brickyard::cli
