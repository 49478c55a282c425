#include "runtime/player/flow/profile.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace brickyard {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(PlayerSettings, volume, muted, reducedMotion, fullScreen)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(PackRecord, best, next, cleared)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(PlayerProgress, packs, openedFiles)

namespace {

constexpr std::size_t mostOpenedFiles = 24;
constexpr double highestPlace = 1e9;
constexpr double highestScore = 9e18;

/// Asked first, since the library narrows a number without a check.
bool countsFit(const nlohmann::json& stored, StoredText which) {
    const auto fits = [](double count, double most = highestPlace) { return count >= 0 && count <= most; };
    if (which == StoredText::Settings)
        return fits(stored.value("volume", 0.0), PlayerSettings::loudest);
    const auto recordFits = [&](const nlohmann::json& record) {
        const auto cleared = record.value("cleared", std::vector<double>());
        return fits(record.value("best", 0.0), highestScore) && fits(record.value("next", 0.0)) &&
               std::all_of(cleared.begin(), cleared.end(), fits);
    };
    return !stored.contains("packs") || std::all_of(stored["packs"].begin(), stored["packs"].end(), recordFits);
}

template <typename Value>
std::optional<Value> parseStored(std::string_view text, StoredText which) {
    try {
        const nlohmann::json stored = nlohmann::json::parse(text);
        return countsFit(stored, which) ? std::optional(stored.get<Value>()) : std::nullopt;
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

std::string formatStored(const nlohmann::json& value) {
    return value.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

std::string_view nounFor(StoredText which) {
    return which == StoredText::Settings ? "settings" : "scores";
}

} // namespace

Profile::Profile(Storage& storage) : m_storage(storage) {
    load(StoredText::Settings, m_settings);
    load(StoredText::Progress, m_progress);
}

void Profile::reread() {
    const bool fullScreen = m_settings.fullScreen;
    load(StoredText::Settings, m_settings);
    m_settings.fullScreen = fullScreen;
    load(StoredText::Progress, m_progress);
    m_foundRecords.clear();
}

template <typename Value>
void Profile::load(StoredText which, Value& value) {
    const Result<std::string> text = m_storage.read(which);
    if (m_untouchable.count(which) > 0 || (text && text->empty()))
        return;
    if (std::optional<Value> stored = text ? parseStored<Value>(*text, which) : std::nullopt) {
        if (m_unsaved.count(which) == 0)
            value = std::move(*stored);
    } else if (const Result<std::string> name = m_storage.setAside(which)) {
        m_notice = fmt::format("Your saved {} were damaged, and are set aside as {}.", nounFor(which), *name);
    } else {
        m_untouchable.insert(which);
        m_notice = fmt::format("Your saved {} cannot be read, so new ones will not be kept.", nounFor(which));
    }
}

void Profile::save(StoredText which, const std::string& text) {
    if (m_untouchable.count(which) > 0)
        return;
    const Result<> written = m_storage.write(which, text);
    if (written)
        m_unsaved.erase(which);
    else if (m_unsaved.insert(which).second)
        m_notice = fmt::format("Your {} are not being saved: {}", nounFor(which), written.error().message);
}

void Profile::changeSettings(const std::function<void(PlayerSettings&)>& change) {
    const bool fullScreen = m_settings.fullScreen;
    load(StoredText::Settings, m_settings);
    const bool storedFullScreen = std::exchange(m_settings.fullScreen, fullScreen);
    change(m_settings);
    PlayerSettings stored = m_settings;
    if (stored.fullScreen == fullScreen)
        stored.fullScreen = storedFullScreen;
    save(StoredText::Settings, formatStored(stored));
}

PackRecord Profile::recordOf(const GameIdentity& game) const {
    const auto [found, isNew] = m_foundRecords.try_emplace(game.edition);
    if (isNew)
        found->second = findRecord(m_progress.packs, game);
    return found->second;
}

void Profile::changeProgress(const std::function<void()>& change) {
    load(StoredText::Progress, m_progress);
    const PlayerProgress before = m_progress;
    change();
    m_foundRecords.clear();
    if (m_progress != before || m_unsaved.count(StoredText::Progress) > 0)
        save(StoredText::Progress, formatStored(m_progress));
}

void Profile::changeRecord(const GameIdentity& game, const std::function<void(PackRecord&)>& change) {
    changeProgress([&] { changeRecordIn(m_progress.packs, game, change); });
}

void Profile::adoptRecord(const GameIdentity& game, const ListGames& knownGames) {
    changeProgress([&] { adoptRecordIn(m_progress.packs, game, knownGames); });
}

void Profile::noteOpened(const std::string& file) {
    changeProgress([&] {
        std::vector<std::string>& files = m_progress.openedFiles;
        std::erase(files, file);
        files.insert(files.begin(), file);
        files.resize(std::min(files.size(), mostOpenedFiles));
    });
}

} // namespace brickyard
