#pragma once

#include "editor/document/editor.hpp"
#include "editor/document/files/preferences.hpp"
#include "editor/document/files/prompts.hpp"
#include "editor/document/files/recovery.hpp"

namespace brickyard {

/// Ties the editor's pack to its file. Nothing here loses work unasked, and a failure changes nothing.
class Session {
public:
    using Then = std::function<void()>;

    Session(Editor& editor, Prompts& prompts, Preferences& preferences,
            std::optional<std::filesystem::path> recoveryFolder);

    /// Of the file, or "Untitled".
    std::string name() const { return m_origin.name(); }
    std::string windowTitle() const;
    /// Where to offer to write the pack as a file of that type.
    std::filesystem::path suggestedPath(std::string_view extension) const;

    /// Runs `then` once unsaved work is saved or given up, and never if the designer cancels or the save fails.
    void protectWork(Then then);

    // Each of these protects the work first.

    void startUntitled(Pack pack);
    void open(const std::filesystem::path& path);
    void close(Then then);
    void recover(AbandonedWork work);

    /// `then` runs only after the file was written.
    void save(Then then = {});
    void saveAs(Then then = {});
    /// Refuses the files that an export must not replace.
    Result<> checkExportTarget(const std::filesystem::path& path) const;

    /// Every copy that a crash left, newest first. No other editor is offered them while these objects live.
    std::vector<AbandonedWork> abandonedWork() const;
    /// Keeps the recovery copy fresh, and the proofs of a pack that was saved here. `now` is in seconds, by any steady
    /// clock.
    void keepSafe(double now);
    /// Reloads a file that another program changed, or asks if that would lose work. True if there was news.
    bool followFile();
    Recovery& recovery() { return m_recovery; }

private:
    struct Loaded {
        Pack pack;
        Origin origin;
    };

    static Result<Loaded> load(const std::filesystem::path& path);
    void adopt(Loaded loaded);
    void openNow(const std::filesystem::path& path);
    void reload();
    bool changedOnDisk() const;
    void write(const std::filesystem::path& path, const Then& then);
    void completeSave();
    void recoverNow(RecoveryCopy copy);

    Editor& m_editor;
    Prompts& m_prompts;
    Preferences& m_preferences;
    Recovery m_recovery;
    Origin m_origin;
    std::optional<FileStamp> m_seenStamp;
    std::optional<std::uint64_t> m_savedRenewals; ///< The document's count at the last save, if this editor made it.
    std::uint64_t m_seenRenewals = 0;
};

} // namespace brickyard
