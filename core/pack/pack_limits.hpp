#pragma once

#include "core/base/result.hpp"
#include "core/pack/pack.hpp"

namespace brickyard {

/// Whether the pack's saved file would open again; the error names the limit that it crosses.
/// Quick enough to call on every edit: it looks at no cell unless the file comes near 64 MiB.
Result<> checkLimits(const Pack& pack);

/// The pack's canonical text, unless `checkLimits` would refuse it.
Result<std::string> formatWithinLimits(const Pack& pack);

// The single limits, for asking before anything is allocated.

Result<> checkGridSize(std::int64_t columns, std::int64_t rows);
Result<> checkLevelCount(std::int64_t levels);
Result<> checkCellCount(std::int64_t cells);
Result<> checkFileSize(std::size_t bytes);

} // namespace brickyard
