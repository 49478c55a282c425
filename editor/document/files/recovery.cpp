#include "editor/document/files/recovery.hpp"

#include "core/base/text.hpp"
#include "core/pack/pack_file.hpp"
#include "editor/document/commands/commands.hpp"

#include <sstream>
#include <utility>

namespace brickyard {
namespace {

std::filesystem::path sibling(std::filesystem::path packFile, const char* extension) {
    return packFile.replace_extension(extension);
}

Result<RecoveryCopy> lockCopy(const std::filesystem::path& packFile) {
    return takeLock(sibling(packFile, ".lock")).map([&](const FileLock& lock) { return RecoveryCopy{packFile, lock}; });
}

} // namespace

std::string Origin::name() const {
    if (!file.empty())
        return printable(file.filename().string());
    return imported.empty() ? "Untitled" : printable(imported.filename().string()) + " (imported)";
}

RecoveryCopy::Note RecoveryCopy::note() const {
    Note note;
    std::istringstream text(readFile(sibling(packFile, ".origin"), 1 << 16).value_or(""));
    if (!(text >> note.origin.file >> note.origin.imported >> note.origin.fileHash))
        return {};
    text >> note.level; // Older copies have none.
    return note;
}

Result<> RecoveryCopy::write(const Pack& pack, const Note& note) const {
    std::ostringstream text;
    text << note.origin.file << '\n' << note.origin.imported << '\n' << note.origin.fileHash << '\n';
    text << note.level << '\n';
    return writeFileAtomically(sibling(packFile, ".origin"), text.str()).and_then([&] {
        return savePack(packFile, pack);
    });
}

void RecoveryCopy::discard() const {
    removeFile(packFile);
    removeFile(sibling(packFile, ".origin"));
}

Result<> Recovery::update(const Document& document, const Origin& origin, double now) {
    if (m_writing && !m_writing->ready())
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
    Result<> outcome = m_writing ? noteOutcome(m_writing->wait()) : Result<>();
    m_writing.reset();
    return outcome;
}

void Recovery::discard() {
    m_writing.reset();
    if (m_copy)
        m_copy->discard();
    m_copy.reset();
    m_copiedRevision = 0;
    m_dueAt.reset();
}

std::vector<RecoveryCopy> Recovery::abandoned() const {
    std::multimap<std::optional<FileStamp>, std::filesystem::path, std::greater<>> byAge;
    for (const std::filesystem::path& file : filesIn(m_folder.value_or(""))) {
        if (file.extension() == ".json")
            byAge.emplace(stampOf(file), file);
    }
    std::vector<RecoveryCopy> copies;
    for (const auto& entry : byAge) {
        if (const Result<RecoveryCopy> copy = lockCopy(entry.second))
            copies.push_back(*copy);
    }
    return copies;
}

void Recovery::takeOver(RecoveryCopy copy) {
    discard();
    m_copy = std::move(copy);
}

Result<> Recovery::startWriting(const Document& document, const Origin& origin) {
    if (!m_folder)
        return fail("There is no home folder");
    if (!m_copy) {
        Result<RecoveryCopy> made =
            makePrivateFolder(*m_folder).and_then([&] { return lockCopy(*m_folder / (randomPackId() + ".json")); });
        if (!made)
            return tl::unexpected(made.error());
        m_copy = std::move(*made);
    }
    m_copiedRevision = document.revision();
    m_writing.emplace([copy = *m_copy, pack = document.pack(),
                       note = RecoveryCopy::Note{origin, document.levelIndex()}] { return copy.write(pack, note); });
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
