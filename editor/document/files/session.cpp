#include "editor/document/files/session.hpp"

#include "core/base/text.hpp"
#include "core/import/open.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace brickyard {
namespace {

std::size_t hashOfFile(std::string_view content) {
    return std::hash<std::string_view>()(content);
}

/// As one undo step, since the editor may hold the only copy of what was there.
Result<> replacePack(Document& document, std::string_view label, Pack pack) {
    const int shown = document.levelIndex();
    std::vector<int> old(document.levelCount());
    std::iota(old.begin(), old.end(), 0);
    return document.group(label, [&] {
        return document.insertLevels(document.levelCount(), label, std::exchange(pack.levels, {}))
            .and_then([&] { return document.removeLevels(old, label); })
            .and_then([&] { return document.editPack(label, [&](Pack& details) { details = pack; }); })
            .map([&] { document.showLevel(shown); });
    });
}

} // namespace

Session::Session(Editor& editor, Prompts& prompts, Preferences& preferences,
                 std::optional<std::filesystem::path> recoveryFolder)
    : m_editor(editor), m_prompts(prompts), m_preferences(preferences), m_recovery(std::move(recoveryFolder)) {}

std::string Session::windowTitle() const {
    return fmt::format("{}{} - Brickyard", m_editor.document().modified() ? "*" : "", name());
}

std::filesystem::path Session::suggestedPath(std::string_view extension) const {
    std::filesystem::path folder = m_origin.file.parent_path();
    std::string stem = (m_origin.file.empty() ? m_origin.imported : m_origin.file).stem().string();
    if (folder.empty()) {
        const std::string& last = m_preferences.lastFolder;
        folder = !last.empty() ? std::filesystem::path(last) : absolutePath(".").parent_path();
    }
    if (stem.empty()) {
        stem = m_editor.pack().title.empty() ? "Untitled" : m_editor.pack().title;
        std::replace(stem.begin(), stem.end(), '/', '-');
    }
    return folder / (stem += extension);
}

void Session::protectWork(Then then) {
    m_editor.finishGesture();
    if (!m_editor.document().modified()) {
        completeSave();
        then();
        return;
    }
    m_prompts.ask({"Save changes?",
                   fmt::format("{} has changes that are not saved.", name()),
                   {{"Save", [this, then] { save(then); }}, {"Don't Save", then}, {"Cancel"}}});
}

void Session::startUntitled(Pack pack) {
    protectWork([this, pack = std::move(pack)] { adopt({pack}); });
}

void Session::open(const std::filesystem::path& path) {
    protectWork([this, path] { openNow(path); });
}

void Session::close(Then then) {
    protectWork([this, then = std::move(then)] {
        m_recovery.discard();
        then();
    });
}

void Session::save(Then then) {
    m_editor.finishGesture();
    if (m_origin.file.empty()) {
        saveAs(std::move(then));
    } else if (changedOnDisk()) {
        m_prompts.ask(
            {"The file has changed",
             fmt::format("{} was saved elsewhere since this work began. Overwriting it loses those changes.", name()),
             {{"Save As…", [this, then] { saveAs(then); }},
              {"Overwrite", [this, then] { write(m_origin.file, then); }},
              {"Cancel"}}});
    } else {
        write(m_origin.file, then);
    }
}

void Session::saveAs(Then then) {
    m_prompts.chooseFile(
        {.title = "Save the pack",
         .verb = "Save",
         .writes = true,
         .start = suggestedPath(".json"),
         .types = {{".json", "Pack"}},
         .chosen = [this, then = std::move(then)](const std::filesystem::path& path) { write(path, then); }});
}

Result<> Session::checkExportTarget(const std::filesystem::path& path) const {
    if (isSameFile(path, m_origin.file) || isSameFile(path, m_origin.imported))
        return fail("{} is the file that this pack came from. Choose another name.",
                    printable(path.filename().string()));
    return {};
}

std::vector<AbandonedWork> Session::abandonedWork() const {
    const std::vector<RecoveryCopy> copies = m_recovery.abandoned();
    return {copies.begin(), copies.end()};
}

void Session::recover(AbandonedWork work) {
    protectWork([this, copy = std::move(work.copy)] { recoverNow(copy); });
}

void Session::keepSafe(double now) {
    m_editor.report(m_recovery.update(m_editor.document(), m_origin, now));
    // Not while renewals keep coming, or a long pack would be written many times over.
    const std::uint64_t renewals = m_editor.document().renewalCount();
    if (std::exchange(m_seenRenewals, renewals) == renewals)
        completeSave();
}

bool Session::followFile() {
    if (m_origin.file.empty() || m_editor.gestureActive())
        return false;
    const std::optional<FileStamp> stamp = stampOf(m_origin.file);
    if (std::exchange(m_seenStamp, stamp) == stamp)
        return false;
    const bool wasModified = m_editor.document().modified();
    const bool changed = !stamp || changedOnDisk();
    m_editor.document().setFileLost(changed);
    if (!stamp) {
        m_editor.notify(fmt::format("{} is no longer on disk. Save to keep it.", name()));
    } else if (!changed) {
        return wasModified != m_editor.document().modified();
    } else if (m_editor.document().edited()) {
        m_prompts.ask(
            {"The file has changed",
             fmt::format("{} was saved elsewhere since this work began, and you have changes here that are not saved.",
                         name()),
             {{"Keep Mine"}, {"Reload", [this] { reload(); }}}});
    } else {
        reload();
    }
    return true;
}

Result<Session::Loaded> Session::load(const std::filesystem::path& path) {
    return readFile(path, limits::fileBytes).and_then([&](const std::string& text) {
        return openPackText(text, path.string()).map([&](OpenedPack opened) {
            const Origin origin = opened.imported() ? Origin{.imported = absolutePath(path)}
                                                    : Origin{.file = absolutePath(path), .fileHash = hashOfFile(text)};
            return Loaded{std::move(opened.pack), origin};
        });
    });
}

void Session::adopt(Loaded loaded) {
    m_recovery.discard();
    m_editor.document().reset(std::move(loaded.pack));
    m_origin = std::move(loaded.origin);
    m_savedRenewals.reset();
    // The file may have changed since it was read, so the next look compares its content.
    m_seenStamp = FileStamp();
}

void Session::openNow(const std::filesystem::path& path) {
    Result<Loaded> loaded = load(path);
    if (!loaded) {
        m_prompts.tell("The file cannot be opened", loaded.error().message);
        return;
    }
    adopt(std::move(*loaded));
    m_preferences.addRecentFile(absolutePath(path));
    if (!m_origin.imported.empty())
        m_editor.notify(fmt::format("Imported {}. Saving makes a new pack and leaves that file as it is.",
                                    counted(m_editor.document().levelCount(), "level")));
}

void Session::reload() {
    Result<Loaded> loaded = load(m_origin.file);
    if (!loaded) {
        m_prompts.tell("The changed file cannot be opened",
                       loaded.error().message + "\n\nThe editor keeps the pack as it was.");
        return;
    }
    if (!m_editor.report(replacePack(m_editor.document(), "Reload", std::move(loaded->pack))))
        return;
    m_editor.document().markSaved();
    m_origin.fileHash = loaded->origin.fileHash;
    m_savedRenewals.reset();
    m_seenStamp = FileStamp();
    m_recovery.discard();
    m_editor.notify(fmt::format("Reloaded {}, which another program changed. Undo brings yours back.", name()));
}

bool Session::changedOnDisk() const {
    const Result<std::string> text = readFile(m_origin.file, limits::fileBytes);
    return text ? hashOfFile(*text) != m_origin.fileHash : stampOf(m_origin.file).has_value();
}

void Session::write(const std::filesystem::path& path, const Then& then) {
    const std::string text = formatPack(m_editor.pack());
    const Result<> written =
        isSameFile(path, m_origin.imported) ? checkExportTarget(path) : writeFileAtomically(path, text);
    if (!written) {
        m_prompts.ask({"The pack was not saved",
                       written.error().message + "\n\nYour work is still open here.",
                       {{"Save Elsewhere…", [this, then] { saveAs(then); }}, {"Cancel"}}});
        return;
    }
    m_origin.file = absolutePath(path);
    m_origin.fileHash = hashOfFile(text);
    m_seenStamp = FileStamp();
    m_savedRenewals = m_editor.document().renewalCount();
    m_editor.document().markSaved();
    m_recovery.discard();
    m_preferences.addRecentFile(m_origin.file);
    m_preferences.lastFolder = m_origin.file.parent_path().string();
    m_editor.notify(fmt::format("Saved {}.", name()));
    if (then)
        then();
}

/// Proofs that were still being renewed when the pack was saved belong to that save.
void Session::completeSave() {
    const Document& document = m_editor.document();
    if (!m_savedRenewals || m_savedRenewals == document.renewalCount() || document.modified())
        return;
    m_savedRenewals = document.renewalCount();
    if (!stampOf(m_origin.file) || changedOnDisk())
        return;
    const std::string text = formatPack(document.pack());
    if (hashOfFile(text) != m_origin.fileHash && m_editor.report(writeFileAtomically(m_origin.file, text))) {
        m_origin.fileHash = hashOfFile(text);
        m_seenStamp = FileStamp();
    }
}

void Session::recoverNow(RecoveryCopy copy) {
    Result<Loaded> loaded = load(copy.packFile);
    if (!loaded) {
        m_prompts.tell("The copy cannot be opened", loaded.error().message);
        return;
    }
    const RecoveryCopy::Note note = copy.note();
    adopt({std::move(loaded->pack), note.origin});
    m_editor.document().showLevel(note.level);
    m_editor.document().markUnsaved();
    m_recovery.takeOver(std::move(copy));
    m_editor.notify("Your work is back. Save it to keep it.");
}

} // namespace brickyard
