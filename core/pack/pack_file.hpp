#pragma once

#include "core/base/result.hpp"
#include "core/pack/pack.hpp"

#include <filesystem>

namespace brickyard {

/// Reads a pack's JSON file. `openPack` also reads the formats that we import.
Result<Pack> loadPack(const std::filesystem::path& path);

/// Writes the canonical text atomically. It refuses a pack past the limits, which would not open again.
Result<> savePack(const std::filesystem::path& path, const Pack& pack);

} // namespace brickyard
