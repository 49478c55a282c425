#pragma once

#include "core/base/result.hpp"

#include <filesystem>
#include <string_view>

namespace brickyard {

/// A kind of file that is no pack, which a message can name.
struct FileKind {
    std::string_view name;       ///< "a JPEG picture"
    std::string_view extensions; ///< Each with a space after it.
    std::string_view mark;       ///< What its content has at `markAt`; empty if there is no such thing.
    std::size_t markAt = 0;
    bool readAsPicture = false;
};

/// Null for a pack, and for anything that we do not know.
const FileKind* kindOfContent(std::string_view bytes);
const FileKind* kindOfName(const std::filesystem::path& path);

/// Refuses a name for a pack that promises another kind of file.
Result<> checkPackName(const std::filesystem::path& path);

} // namespace brickyard
