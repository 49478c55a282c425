#pragma once

#include "core/jobs/errand.hpp"
#include "core/platform/files.hpp"
#include "editor/document/document.hpp"

#include <filesystem>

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
struct RecoveryCopy {
    struct Note {
        Origin origin;
        int level = 0; ///< The one that was open.
    };

    std::filesystem::path packFile; ///< An ordinary one.
    FileLock lock;

    Note note() const;
    Result<> write(const Pack& pack, const Note& note) const;
    void discard() const;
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

    /// Newest first. No other editor is offered them while these objects live.
    std::vector<RecoveryCopy> abandoned() const;
    /// Goes on with a recovered copy, so that there is no moment without one.
    void takeOver(RecoveryCopy copy);

private:
    Result<> startWriting(const Document& document, const Origin& origin);
    Result<> noteOutcome(const Result<>& outcome);

    std::optional<std::filesystem::path> m_folder;
    std::optional<RecoveryCopy> m_copy;
    std::optional<Errand<Result<>>> m_writing;
    std::uint64_t m_copiedRevision = 0;
    std::optional<double> m_dueAt;
    bool m_failing = false;
};

/// A recovery copy that a crash left, with what lets the designer tell it from the others.
struct AbandonedWork {
    explicit AbandonedWork(RecoveryCopy abandoned);

    RecoveryCopy copy;
    std::string name;    ///< Of its file, or else its title.
    std::string written; ///< "2 Jan 2027, 14:32 · 5 minutes ago"
    std::string content; ///< "3 levels · Gatehouse", or why it cannot be read.
    bool readable = false;
    Pack picture; ///< With only the level that was open.
};

} // namespace brickyard
