#include "editor/document/files/preferences.hpp"

#include "core/base/text.hpp"
#include "core/platform/files.hpp"

#include <nlohmann/json.hpp>

namespace brickyard {
namespace {

/// Calls `number(key, member, least, most)` or `word(key, member)` for each. Switches and choices are numbers too.
void forEachKeyed(auto& preferences, auto number, auto word) {
    constexpr double large = 1e5;
    number("view.grid", preferences.showsGrid, 0, 1);
    number("view.hit-points", preferences.showsHitPoints, 0, 1);
    number("view.power-ups", preferences.showsPowerUps, 0, 1);
    number("view.wiring", preferences.showsWiring, 0, 1);
    number("view.interface-size", preferences.interfaceSize, 0.75, 2);
    number("findings.overlay", preferences.overlay, 0, static_cast<int>(FindingsOverlay::LeftLast));
    number("play.muted", preferences.muted, 0, 1);
    number("play.bot", preferences.bot, 0, skillNames.size() - 1);
    number("brush.palette", preferences.swatchSet, 0, large);
    number("hints.step", preferences.hintStep, 0, large);
    number("export.count", preferences.exportCount, 0, large);
    number("layout.window.width", preferences.windowWidth, 0, large);
    number("layout.window.height", preferences.windowHeight, 0, large);
    number("layout.left.size", preferences.left.size, 0, large);
    number("layout.left.shown", preferences.left.shown, 0, 1);
    number("layout.right.size", preferences.right.size, 0, large);
    number("layout.right.shown", preferences.right.shown, 0, 1);
    number("layout.bottom.size", preferences.bottom.size, 0, large);
    number("layout.bottom.shown", preferences.bottom.shown, 0, 1);
    word("layout.right.tab", preferences.right.tab);
    word("layout.bottom.tab", preferences.bottom.tab);
    word("files.folder", preferences.lastFolder);
}

Preferences fromStored(const nlohmann::json& stored) {
    Preferences preferences;
    preferences.shortcuts = stored.value("shortcuts", preferences.shortcuts);
    preferences.recentFiles = stored.value("recentFiles", preferences.recentFiles);
    const nlohmann::json numbers = stored.value("numbers", nlohmann::json::object());
    const nlohmann::json words = stored.value("words", nlohmann::json::object());
    const auto number = [&]<typename Value>(const char* key, Value& value, double least, double most) {
        value = static_cast<Value>(std::clamp(numbers.value(key, static_cast<double>(value)), least, most));
    };
    forEachKeyed(preferences, number, [&](const char* key, std::string& value) { value = words.value(key, value); });
    return preferences;
}

nlohmann::json toStored(const Preferences& preferences) {
    nlohmann::json stored = {{"shortcuts", preferences.shortcuts}, {"recentFiles", preferences.recentFiles}};
    const auto number = [&](const char* key, auto value, auto...) {
        stored["numbers"][key] = static_cast<double>(value);
    };
    forEachKeyed(preferences, number, [&](const char* key, const std::string& value) { stored["words"][key] = value; });
    // A key that 0.1.0 lacked is written only once it is used, so that its files are saved as they were.
    if (preferences.showsWiring == Preferences().showsWiring)
        stored["numbers"].erase("view.wiring");
    return stored;
}

} // namespace

void Preferences::addRecentFile(const std::filesystem::path& path) {
    constexpr std::size_t kept = 10;
    std::erase(recentFiles, path.string());
    recentFiles.insert(recentFiles.begin(), path.string());
    recentFiles.resize(std::min(recentFiles.size(), kept));
}

Result<Preferences> loadPreferences(const std::filesystem::path& file) {
    const Result<std::string> text = readOwnFile(file, 1 << 20);
    try {
        return text == "" ? Preferences() : fromStored(nlohmann::json::parse(text.value_or("")));
    } catch (const nlohmann::json::exception&) {
        return fail("The editor's settings could not be read, so it starts with the defaults. The old ones are in {}",
                    printable(setFileAside(file).value_or(file.string())));
    }
}

Result<> savePreferences(const std::filesystem::path& file, const Preferences& preferences) {
    return writeOwnFile(file,
                        toStored(preferences).dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
}

} // namespace brickyard
