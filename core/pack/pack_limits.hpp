#pragma once

#include "core/base/result.hpp"
#include "core/pack/pack.hpp"

#include <functional>

namespace brickyard {

/// Whether the pack's saved file would open again; the error names the limit that it crosses.
Result<> checkLimits(const Pack& pack);

/// The same, quick enough for every edit. `knownBytes` gives the place where the caller keeps what each level adds to
/// the file: 0 at first, and again once that level has changed. No other level is looked into.
Result<> checkLimits(const Pack& pack, const std::function<std::uint64_t&(int)>& knownBytes);

/// The pack's canonical text, unless `checkLimits` would refuse it.
Result<std::string> formatWithinLimits(const Pack& pack);

// The single limits, for asking before anything is allocated.

Result<> checkGridSize(std::int64_t columns, std::int64_t rows);
Result<> checkLevelCount(std::int64_t levels);
Result<> checkCellCount(std::int64_t cells);
Result<> checkFileSize(std::size_t bytes);

} // namespace brickyard
