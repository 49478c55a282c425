#include "runtime/player/flow/profile.hpp"

#include "core/base/text.hpp"
#include "core/pack/json/json_reader.hpp"
#include "core/pack/json/json_writer.hpp"

#include <algorithm>

namespace brickyard {
namespace {

constexpr std::size_t mostOpenedFiles = 24;
constexpr double highestPlace = 1e9;
constexpr double highestScore = 9e18;

std::int64_t readCount(JsonReader& reader, double most) {
    const double number = reader.readNumber();
    if (number < 0 || number > most)
        reader.refuseValue("out of range");
    return static_cast<std::int64_t>(number);
}

void readStored(JsonReader& reader, PlayerSettings& settings) {
    reader.readObject([&](std::string_view key) {
        if (key == "volume")
            settings.volume = static_cast<int>(readCount(reader, PlayerSettings::loudest));
        else if (key == "muted")
            settings.muted = reader.readToggle();
        else if (key == "reducedMotion")
            settings.reducedMotion = reader.readToggle();
        else if (key == "fullScreen")
            settings.fullScreen = reader.readToggle();
        else
            reader.skipValue();
    });
}

void readStored(JsonReader& reader, PackRecord& record) {
    reader.readObject([&](std::string_view key) {
        if (key == "best")
            record.best = readCount(reader, highestScore);
        else if (key == "next")
            record.next = static_cast<int>(readCount(reader, highestPlace));
        else if (key == "cleared")
            reader.readList([&] { record.cleared.insert(static_cast<int>(readCount(reader, highestPlace))); });
        else
            reader.skipValue();
    });
}

void readStored(JsonReader& reader, PlayerProgress& progress) {
    reader.readObject([&](std::string_view key) {
        if (key == "packs")
            reader.readObject([&](std::string_view pack) { readStored(reader, progress.packs[std::string(pack)]); });
        else if (key == "openedFiles")
            reader.readList([&] { progress.openedFiles.push_back(reader.readText()); });
        else
            reader.skipValue();
    });
}

template <typename Value>
std::optional<Value> parseStored(std::string_view text) {
    try {
        JsonReader reader(withoutByteOrderMark(text));
        Value value;
        readStored(reader, value);
        reader.expectEnd();
        return value;
    } catch (const JsonFault&) {
        return std::nullopt;
    }
}

std::string formatStored(const PlayerSettings& settings) {
    JsonWriter json;
    json.object(JsonWriter::Layout::Lines, [&] {
        json.key("volume").number(settings.volume);
        json.key("muted").toggle(settings.muted);
        json.key("reducedMotion").toggle(settings.reducedMotion);
        json.key("fullScreen").toggle(settings.fullScreen);
    });
    return json.finish();
}

void writeRecord(JsonWriter& json, const PackRecord& record) {
    json.object(JsonWriter::Layout::OneLine, [&] {
        json.key("best").verbatim(std::to_string(record.best));
        json.key("next").number(record.next);
        json.key("cleared").list(JsonWriter::Layout::OneLine, [&] {
            for (const int place : record.cleared)
                json.element().number(place);
        });
    });
}

std::string formatStored(const PlayerProgress& progress) {
    JsonWriter json;
    json.object(JsonWriter::Layout::Lines, [&] {
        json.key("packs").object(JsonWriter::Layout::Lines, [&] {
            for (const auto& [key, record] : progress.packs)
                writeRecord(json.key(key), record);
        });
        json.key("openedFiles").list(JsonWriter::Layout::Lines, [&] {
            for (const std::string& file : progress.openedFiles)
                json.element().text(file);
        });
    });
    return json.finish();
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
    if (std::optional<Value> stored = text ? parseStored<Value>(*text) : std::nullopt) {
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
    const std::string before = formatStored(m_progress);
    change();
    m_foundRecords.clear();
    const std::string after = formatStored(m_progress);
    if (after != before || m_unsaved.count(StoredText::Progress) > 0)
        save(StoredText::Progress, after);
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
