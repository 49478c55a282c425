#pragma once

#include "core/pack/pack.hpp"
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

struct PackRecord {
    std::int64_t best = 0;
    int next = 0; ///< The place, from 0, at which play goes on.
    std::set<int> cleared;

    bool operator==(const PackRecord&) const = default;
};

struct PlayerProgress {
    std::map<std::string, PackRecord> packs;
    std::vector<std::string> openedFiles; ///< Newest first.
};

/// One user's settings, scores and progress. Trouble with the storage never stops the game: it becomes a notice.
class Profile {
public:
    explicit Profile(Storage& storage);

    void reread();

    const PlayerSettings& settings() const { return m_settings; }
    void setSettings(const PlayerSettings& settings);

    PackRecord recordOf(const Pack& pack) const;
    /// `change` acts on the record as it is stored now, so that two players running at once lose nothing.
    void changeRecord(const Pack& pack, const std::function<void(PackRecord&)>& change);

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
    std::set<StoredText> m_untouchable; ///< Damaged, and still in place.
    std::set<StoredText> m_unsaved;     ///< What is in memory is newer than what is stored.
    std::string m_notice;
};

} // namespace brickyard
