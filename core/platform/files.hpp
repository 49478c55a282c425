#pragma once

#include "core/base/result.hpp"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace brickyard {

/// All of a file or pipe. One of more than `maxBytes` is refused without being read whole.
Result<std::string> readFile(const std::filesystem::path& path, std::size_t maxBytes);
/// Enough of a file to tell its kind. Empty if it cannot be read, and for a pipe, which can be read only once.
std::string startOfFile(const std::filesystem::path& path);

/// Whenever the program or the machine stops, the file is whole: the old one or the new one. A failure changes nothing.
///
/// Follows symbolic links, keeps permissions, and refuses a read-only file. It makes no folders.
/// A pipe, a terminal or /dev/stdout is simply written to.
Result<> writeFileAtomically(const std::filesystem::path& path, std::string_view content);

/// Whether both names lead to one existing file, through links or otherwise.
bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b);

/// Tells one state of a file from another.
struct FileStamp {
    std::int64_t seconds = 0; ///< From 1970 to its last writing.
    std::int64_t nanoseconds = 0;
    std::int64_t size = 0;

    auto operator<=>(const FileStamp&) const = default; // NOLINT(modernize-use-nullptr): the 0 is the compiler's.
};

/// Nothing for a folder, a pipe or a file that is not there.
std::optional<FileStamp> stampOf(const std::filesystem::path& path);
std::filesystem::path absolutePath(const std::filesystem::path& path);
/// Those that are not hidden, in no order.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder);
void removeFile(const std::filesystem::path& path);

// For what a program keeps by itself, such as its settings.

/// Empty if there is no such file yet.
Result<std::string> readOwnFile(const std::filesystem::path& path, std::size_t maxBytes);
/// Atomically, and with any folders that it needs.
Result<> writeOwnFile(const std::filesystem::path& path, std::string_view content);
/// Moves a damaged file to a name that is not taken, and gives that name.
Result<std::string> setFileAside(const std::filesystem::path& path);
/// One that only its owner can look into.
Result<> makePrivateFolder(const std::filesystem::path& folder);

/// Lasts until it is destroyed or the program ends, however it ends.
using FileLock = std::shared_ptr<void>;
/// Fails at once if the lock of that name is held, in this program or another.
Result<FileLock> takeLock(const std::filesystem::path& name);

} // namespace brickyard
