#include "editor/document/files/recovery.hpp"

#include "core/base/files.hpp"
#include "core/base/text.hpp"
#include "core/pack/pack_file.hpp"
#include "editor/document/commands/commands.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <sstream>
#include <utility>

namespace brickyard {
namespace {

Result<std::unique_ptr<RecoveryCopy>> lockCopy(const std::filesystem::path& lockFile) {
    const int lock = ::open(lockFile.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock >= 0 && ::flock(lock, LOCK_EX | LOCK_NB) == 0)
        return std::make_unique<RecoveryCopy>(lockFile, lock);
    const int cause = errno;
    if (lock >= 0)
        ::close(lock);
    return fail("{}: {}", printable(lockFile.string()), std::strerror(cause));
}

} // namespace

std::string Origin::name() const {
    if (!file.empty())
        return printable(file.filename().string());
    return imported.empty() ? "Untitled" : printable(imported.filename().string()) + " (imported)";
}

Result<std::unique_ptr<RecoveryCopy>> RecoveryCopy::create(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error)
        return fail("{}: {}", printable(folder.string()), error.message());
    // The work may be private.
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
    return lockCopy(folder / (randomPackId() + ".lock"));
}

std::vector<std::unique_ptr<RecoveryCopy>> RecoveryCopy::abandonedIn(const std::filesystem::path& folder) {
    std::error_code error;
    std::multimap<std::filesystem::file_time_type, std::filesystem::path, std::greater<>> byAge;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        if (entry.path().extension() == ".json" && !entry.path().filename().string().starts_with('.'))
            byAge.emplace(entry.last_write_time(error), entry.path());
    }
    std::vector<std::unique_ptr<RecoveryCopy>> copies;
    for (auto& entry : byAge) {
        if (auto copy = lockCopy(entry.second.replace_extension(".lock")))
            copies.push_back(std::move(*copy));
    }
    return copies;
}

RecoveryCopy::~RecoveryCopy() {
    std::error_code ignored;
    std::filesystem::remove(m_lockFile, ignored);
    ::close(m_lock);
}

RecoveryCopy::Note RecoveryCopy::note() const {
    Note note;
    std::istringstream text(readFile(sibling(".origin"), 1 << 16).value_or(""));
    if (!(text >> note.origin.file >> note.origin.imported >> note.origin.fileHash))
        return {};
    text >> note.level; // Older copies have none.
    return note;
}

Result<> RecoveryCopy::write(const Pack& pack, const Note& note) const {
    std::ostringstream text;
    text << note.origin.file << '\n' << note.origin.imported << '\n' << note.origin.fileHash << '\n';
    text << note.level << '\n';
    return writeFileAtomically(sibling(".origin"), text.str()).and_then([&] { return savePack(packFile(), pack); });
}

void RecoveryCopy::discard() const {
    std::error_code ignored;
    std::filesystem::remove(packFile(), ignored);
    std::filesystem::remove(sibling(".origin"), ignored);
}

Result<> Recovery::update(const Document& document, const Origin& origin, double now) {
    if (m_writing.valid() && m_writing.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return {};
    if (Result<> written = finishWriting(); !written)
        return written;
    if (!document.modified()) {
        discard();
        return {};
    }
    if (document.revision() == m_copiedRevision)
        return {};
    m_dueAt = m_dueAt.value_or(now + (m_failing ? 5 : 1) * delaySeconds);
    if (now < *m_dueAt)
        return {};
    m_dueAt.reset();
    const Result<> started = startWriting(document, origin);
    return started ? started : noteOutcome(started);
}

Result<> Recovery::finishWriting() {
    return m_writing.valid() ? noteOutcome(m_writing.get()) : Result<>();
}

void Recovery::discard() {
    m_writing = {};
    if (m_copy)
        m_copy->discard();
    m_copy.reset();
    m_copiedRevision = 0;
    m_dueAt.reset();
}

std::vector<std::unique_ptr<RecoveryCopy>> Recovery::abandoned() const {
    return m_folder ? RecoveryCopy::abandonedIn(*m_folder) : std::vector<std::unique_ptr<RecoveryCopy>>();
}

void Recovery::takeOver(std::unique_ptr<RecoveryCopy> copy) {
    discard();
    m_copy = std::move(copy);
}

Result<> Recovery::startWriting(const Document& document, const Origin& origin) {
    if (!m_folder)
        return fail("There is no home folder");
    if (!m_copy) {
        Result<std::unique_ptr<RecoveryCopy>> made = RecoveryCopy::create(*m_folder);
        if (!made)
            return tl::unexpected(made.error());
        m_copy = std::move(*made);
    }
    m_copiedRevision = document.revision();
    m_writing = std::async(std::launch::async, &RecoveryCopy::write, m_copy.get(), document.pack(),
                           RecoveryCopy::Note{origin, document.levelIndex()});
    return {};
}

Result<> Recovery::noteOutcome(const Result<>& outcome) {
    const bool wasFailing = std::exchange(m_failing, !outcome);
    if (!outcome)
        m_copiedRevision = 0;
    if (outcome || wasFailing)
        return {};
    return fail("No recovery copy can be kept, so save often. {}", outcome.error().message);
}

} // namespace brickyard
