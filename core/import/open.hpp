#pragma once

#include "core/base/result.hpp"
#include "core/pack/pack.hpp"

#include <filesystem>
#include <string_view>

namespace brickyard {

enum class SourceFormat : std::uint8_t { Pack, LBreakout, ShareCode };

struct OpenedPack {
    Pack pack;
    SourceFormat format = SourceFormat::Pack;

    /// Then the pack must never be saved over the file that it came from.
    bool imported() const { return format != SourceFormat::Pack; }
};

/// Opens whatever the file holds, judged by its content and not by its name.
Result<OpenedPack> openPack(const std::filesystem::path& path);

/// The same for a file's content, or for pasted text.
Result<OpenedPack> openPackText(std::string_view text, std::string_view fileName);

} // namespace brickyard
