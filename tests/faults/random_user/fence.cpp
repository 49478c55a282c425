#include "tests/faults/random_user/fence.hpp"

#include "core/platform/files.hpp"
#include "core/platform/folders.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>

namespace brickyard::test {
namespace {

std::filesystem::path fenced;

bool isWithin(const std::filesystem::path& path, const std::filesystem::path& folder) {
    std::error_code error;
    const std::string whole = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error) / "";
    return !error && whole.starts_with((std::filesystem::weakly_canonical(folder, error) / "").string());
}

bool allows(const char* path, bool writes) {
    if (fenced.empty() || isWithin(path, fenced) ||
        (!writes && (isWithin(path, "/usr") || isWithin(path, dataPath("levels")))))
        return true;
    errno = EACCES;
    return false;
}

} // namespace

bool fenceIn(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder / "inside");
    fenced = folder / "inside";
    std::error_code refused;
    std::filesystem::create_directory(folder / "outside", refused);
    const bool holds = refused && !writeFileAtomically(folder / "outside.json", "{}");
    fenced = folder;
    return holds;
}

} // namespace brickyard::test

// The linker sends Brickyard's calls of open() here, and the standard library finds this mkdir() before the system's.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __wrap_open(const char* path, int flags, mode_t mode) {
    return brickyard::test::allows(path, (flags & O_ACCMODE) != O_RDONLY) ? openat(AT_FDCWD, path, flags, mode) : -1;
}

extern "C" int mkdir(const char* path, mode_t mode) noexcept {
    return brickyard::test::allows(path, true) ? mkdirat(AT_FDCWD, path, mode) : -1;
}
