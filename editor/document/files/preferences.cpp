#include "editor/document/files/preferences.hpp"

#include "core/base/files.hpp"
#include "core/base/text.hpp"

#include <nlohmann/json.hpp>

namespace brickyard {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Preferences, numbers, words, shortcuts, recentFiles)

void Preferences::addRecentFile(const std::filesystem::path& path) {
    constexpr std::size_t kept = 10;
    std::erase(recentFiles, path.string());
    recentFiles.insert(recentFiles.begin(), path.string());
    recentFiles.resize(std::min(recentFiles.size(), kept));
}

Result<Preferences> loadPreferences(const std::filesystem::path& file) {
    std::error_code error;
    if (!std::filesystem::exists(file, error))
        return {};
    try {
        return nlohmann::json::parse(readFile(file, 1 << 20).value_or("")).get<Preferences>();
    } catch (const nlohmann::json::exception&) {
        std::filesystem::path aside = file.string() + ".damaged";
        while (std::filesystem::exists(aside, error))
            aside += "~";
        std::filesystem::rename(file, aside, error);
        return fail("The editor's settings could not be read, so it starts with the defaults. The old ones are in {}",
                    printable((error ? file : aside).string()));
    }
}

Result<> savePreferences(const std::filesystem::path& file, const Preferences& preferences) {
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    return writeFileAtomically(
        file, nlohmann::json(preferences).dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
}

} // namespace brickyard
