#pragma once

#include "editor/document/document.hpp"

#include <filesystem>
#include <future>
#include <memory>

namespace brickyard {

/// Where a pack came from.
struct Origin {
    std::filesystem::path file;     ///< Where Save writes. Empty for an untitled pack.
    std::filesystem::path imported; ///< A file of another format, which is never written.
    std::size_t fileHash = 0;       ///< Of `file`, as last read or written.

    /// Of the file, or "Untitled".
    std::string name() const;
};

/// One editor's recovery copy. The editor holds a lock on it, which the system drops however the editor ends, so a copy
/// that can be locked is one that a crash left.
class RecoveryCopy {
public:
    static Result<std::unique_ptr<RecoveryCopy>> create(const std::filesystem::path& folder);
    /// Newest first. No other editor is offered them while these objects live.
    static std::vector<std::unique_ptr<RecoveryCopy>> abandonedIn(const std::filesystem::path& folder);

    RecoveryCopy(std::filesystem::path lockFile, int lock) : m_lockFile(std::move(lockFile)), m_lock(lock) {}
    ~RecoveryCopy();
    RecoveryCopy(const RecoveryCopy&) = delete;
    RecoveryCopy& operator=(const RecoveryCopy&) = delete;

    /// An ordinary pack file.
    std::filesystem::path packFile() const { return sibling(".json"); }
    struct Note {
        Origin origin;
        int level = 0; ///< The one that was open.
    };
    Note note() const;
    Result<> write(const Pack& pack, const Note& note) const;
    void discard() const;

private:
    std::filesystem::path sibling(const char* extension) const {
        return std::filesystem::path(m_lockFile).replace_extension(extension);
    }

    std::filesystem::path m_lockFile;
    int m_lock;
};

/// Keeps a copy of unsaved work, written in the background.
class Recovery {
public:
    /// From the first edit that the copy lacks to the start of its writing.
    static constexpr double delaySeconds = 1;

    /// Without a folder there are no copies, and update() says so.
    explicit Recovery(std::optional<std::filesystem::path> folder) : m_folder(std::move(folder)) {}

    /// Call it often, with any steady clock. Of failures in a row it returns only the first.
    Result<> update(const Document& document, const Origin& origin, double now);
    /// Waits for the copy that is being written.
    Result<> finishWriting();
    void discard();

    std::vector<std::unique_ptr<RecoveryCopy>> abandoned() const;
    /// Goes on with a recovered copy, so that there is no moment without one.
    void takeOver(std::unique_ptr<RecoveryCopy> copy);

private:
    Result<> startWriting(const Document& document, const Origin& origin);
    Result<> noteOutcome(const Result<>& outcome);

    std::optional<std::filesystem::path> m_folder;
    std::unique_ptr<RecoveryCopy> m_copy;
    std::future<Result<>> m_writing; // After m_copy, which it uses until it is destroyed.
    std::uint64_t m_copiedRevision = 0;
    std::optional<double> m_dueAt;
    bool m_failing = false;
};

} // namespace brickyard
