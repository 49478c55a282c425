#pragma once

#include "runtime/player/flow/record_book.hpp"
#include "runtime/player/flow/storage.hpp"

#include <map>
#include <set>
#include <utility>

namespace brickyard {

struct PlayerSettings {
    static constexpr int loudest = 10;

    int volume = 7;
    bool muted = false;
    bool reducedMotion = false;
    bool fullScreen = false;
};

struct PlayerProgress {
    RecordBook packs;
    std::vector<std::string> openedFiles; ///< Newest first.

    bool operator==(const PlayerProgress&) const = default;
};

/// One user's settings, scores and progress. Trouble with the storage never stops the game: it becomes a notice.
class Profile {
public:
    explicit Profile(Storage& storage);

    /// Takes in what another tab or process has stored, but for full screen, which is each window's own.
    void reread();

    // Each `change` acts on what is stored now, so that two players running at once undo nothing of each other's.

    const PlayerSettings& settings() const { return m_settings; }
    void changeSettings(const std::function<void(PlayerSettings&)>& change);

    /// Cheap to ask for again and again.
    PackRecord recordOf(const GameIdentity& game) const;
    void changeRecord(const GameIdentity& game, const std::function<void(PackRecord&)>& change);
    /// See `adoptRecordIn`.
    void adoptRecord(const GameIdentity& game, const ListGames& knownGames);

    const std::vector<std::string>& openedFiles() const { return m_progress.openedFiles; }
    void noteOpened(const std::string& file);

    /// What the user should be told, once.
    std::string takeNotice() { return std::exchange(m_notice, {}); }

private:
    template <typename Value>
    void load(StoredText which, Value& value);
    void save(StoredText which, const std::string& text);
    void changeProgress(const std::function<void()>& change);

    Storage& m_storage;
    PlayerSettings m_settings;
    PlayerProgress m_progress;
    mutable std::map<std::uint64_t, PackRecord> m_foundRecords; ///< By edition.
    std::set<StoredText> m_untouchable;                         ///< Damaged, and still in place.
    std::set<StoredText> m_unsaved;                             ///< What is in memory is newer than what is stored.
    std::string m_notice;
};

} // namespace brickyard
