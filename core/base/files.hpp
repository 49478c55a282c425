#pragma once

#include "core/base/result.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace brickyard {

/// All of a file or pipe. One of more than `maxBytes` is refused without being read whole.
Result<std::string> readFile(const std::filesystem::path& path, std::size_t maxBytes);

/// Whenever the program or the machine stops, the file is whole: the old one or the new one. A failure changes nothing.
///
/// Follows symbolic links, keeps permissions, and refuses a read-only file. It makes no folders.
/// A pipe, a terminal or /dev/stdout is simply written to.
Result<> writeFileAtomically(const std::filesystem::path& path, std::string_view content);

/// Whether both names lead to one existing file, through links or otherwise.
bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b);

} // namespace brickyard
