#include "core/platform/files.hpp"

#include "core/base/text.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

namespace brickyard {
namespace {

class Descriptor {
public:
    explicit Descriptor(int number) : m_number(number) {}
    ~Descriptor() {
        if (m_number >= 0)
            ::close(m_number);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    int number() const { return m_number; }
    explicit operator bool() const { return m_number >= 0; }

private:
    int m_number;
};

std::error_code lastError() {
    return {errno, std::generic_category()};
}

auto failureAt(const std::filesystem::path& path, std::error_code error) {
    return fail("{}: {}", printable(path.string()), error.message());
}

std::error_code writeAll(int descriptor, std::string_view content) {
    while (!content.empty()) {
        const ssize_t written = ::write(descriptor, content.data(), content.size());
        if (written >= 0)
            content.remove_prefix(written);
        else if (errno != EINTR)
            return lastError();
    }
    return {};
}

std::filesystem::path folderOf(const std::filesystem::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

/// /dev/stdout leads to such a name. The file behind it belongs to whoever redirected the stream.
bool namesOwnStream(const std::filesystem::path& link) {
    return isSameFile(folderOf(link), "/proc/self/fd");
}

std::error_code fillDurably(const Descriptor& file, std::string_view content, const struct stat* old) {
    if (old != nullptr) {
        // Only root may give a file away, but any member may keep its group.
        if (::fchown(file.number(), old->st_uid, old->st_gid) != 0)
            std::ignore = ::fchown(file.number(), static_cast<uid_t>(-1), old->st_gid);
        // File systems without permissions refuse this, and then there are none to keep.
        ::fchmod(file.number(), old->st_mode & 07777);
    }
    if (const std::error_code error = writeAll(file.number(), content))
        return error;
    return ::fsync(file.number()) == 0 ? std::error_code() : lastError();
}

std::error_code replaceFile(const std::filesystem::path& target, std::string_view content, const struct stat* old) {
    const std::filesystem::path folder = folderOf(target);
    for (int attempt = 0;; ++attempt) {
        const std::filesystem::path temporary = folder / fmt::format(".brickyard-{}-{}.tmp", ::getpid(), attempt);
        const Descriptor file(
            ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old != nullptr ? 0600 : 0666));
        if (!file && errno == EEXIST)
            continue;
        if (!file)
            return lastError();

        std::error_code error = fillDurably(file, content, old);
        if (!error)
            std::filesystem::rename(temporary, target, error);
        if (error) {
            ::unlink(temporary.c_str());
            return error;
        }
        // The file is whole either way; this only makes the new one outlast a power cut.
        if (const Descriptor entries(::open(folder.c_str(), O_RDONLY | O_CLOEXEC)); entries)
            ::fsync(entries.number());
        return {};
    }
}

std::error_code writeThroughLinks(std::filesystem::path path, std::string_view content) {
    struct stat old = {};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (!exists && errno != ENOENT)
        return lastError(); // A loop of links, among others.

    // Link by link, since the last may name a file that is yet to be made.
    for (std::error_code notALink;;) {
        const std::filesystem::path next = std::filesystem::read_symlink(path, notALink);
        if (notALink)
            break;
        if (namesOwnStream(path))
            return writeAll(std::atoi(path.filename().c_str()), content);
        path = folderOf(path) / next;
    }

    if (!exists)
        return replaceFile(path, content, nullptr);
    if (!S_ISREG(old.st_mode)) {
        const Descriptor device(::open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY));
        return device ? writeAll(device.number(), content) : lastError();
    }
    // A rename would get round a read-only file's protection.
    return ::faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0 ? replaceFile(path, content, &old) : lastError();
}

} // namespace

Result<std::string> readFile(const std::filesystem::path& path, std::size_t maxBytes) {
    const auto unreadable = [&] {
        const std::error_code error = lastError();
        return fail("{}: cannot read it: {}", printable(path.string()), error.message());
    };
    const auto tooLarge = [&] {
        return fail("{}: the file is larger than the limit of {}", printable(path.string()), byteSize(maxBytes));
    };

    if (path.empty())
        return fail("the name of the file to read is empty");
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY));
    struct stat status = {};
    if (!file || ::fstat(file.number(), &status) != 0)
        return unreadable();
    const std::uint64_t expected = S_ISREG(status.st_mode) ? status.st_size : 0;
    if (expected > maxBytes)
        return tooLarge();

    // One spare byte lets the read that finds the end do so without growing the text.
    std::string content(expected + 1, '\0');
    for (std::size_t filled = 0; filled <= maxBytes;) {
        if (filled == content.size())
            content.resize(std::min(filled * 2 + 4096, maxBytes) + 1);
        const ssize_t count = ::read(file.number(), content.data() + filled, content.size() - filled);
        if (count == 0) {
            content.resize(filled);
            return content;
        }
        if (count > 0)
            filled += count;
        else if (errno != EINTR)
            return unreadable();
    }
    return tooLarge();
}

std::string startOfFile(const std::filesystem::path& path) {
    const Descriptor file(stampOf(path) ? ::open(path.c_str(), O_RDONLY | O_CLOEXEC) : -1);
    std::string start(256, '\0');
    start.resize(file ? std::max<ssize_t>(0, ::read(file.number(), start.data(), start.size())) : 0);
    return start;
}

Result<> writeFileAtomically(const std::filesystem::path& path, std::string_view content) {
    if (path.empty())
        return fail("the name of the file to write is empty");
    if (const std::error_code error = writeThroughLinks(path, content)) {
        return fail("{}: cannot write it: {}", printable(path.string()),
                    error == std::errc::no_such_file_or_directory ? "its folder does not exist" : error.message());
    }
    return {};
}

bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code missing;
    return std::filesystem::equivalent(a, b, missing);
}

std::optional<FileStamp> stampOf(const std::filesystem::path& path) {
    struct stat status = {};
    if (::stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode))
        return std::nullopt;
    return FileStamp{status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_size};
}

std::filesystem::path absolutePath(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path whole = absolute(path, error);
    return error ? path : whole;
}

std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (!entry->path().filename().string().starts_with('.') && stampOf(entry->path()))
            files.push_back(entry->path());
    }
    return files;
}

void removeFile(const std::filesystem::path& path) {
    ::unlink(path.c_str());
}

Result<std::string> readOwnFile(const std::filesystem::path& path, std::size_t maxBytes) {
    std::error_code missing;
    return exists(path, missing) ? readFile(path, maxBytes) : std::string();
}

Result<> writeOwnFile(const std::filesystem::path& path, std::string_view content) {
    std::error_code reportedByTheWrite;
    create_directories(path.parent_path(), reportedByTheWrite);
    return writeFileAtomically(path, content);
}

Result<std::string> setFileAside(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::path aside = path.string() + ".damaged";
    for (int number = 2; exists(symlink_status(aside, error)); ++number)
        aside = fmt::format("{}.damaged-{}", path.string(), number);
    rename(path, aside, error);
    return error ? failureAt(path, error) : Result<std::string>(aside.string());
}

Result<> makePrivateFolder(const std::filesystem::path& folder) {
    std::error_code error;
    create_directories(folder, error);
    if (error)
        return failureAt(folder, error);
    permissions(folder, std::filesystem::perms::owner_all, error);
    return {};
}

Result<FileLock> takeLock(const std::filesystem::path& name) {
    const auto file = std::make_shared<Descriptor>(::open(name.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (!*file || ::flock(file->number(), LOCK_EX | LOCK_NB) != 0)
        return failureAt(name, lastError());
    // The name goes first, and the lock then goes with the descriptor.
    return FileLock(file.get(), [file, name](Descriptor*) { removeFile(name); });
}

} // namespace brickyard
