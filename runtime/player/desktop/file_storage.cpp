#include "runtime/player/desktop/file_storage.hpp"

#include "core/base/files.hpp"
#include "core/pack/limits.hpp"

namespace brickyard {

std::optional<std::filesystem::path> FileStorage::pathOf(StoredText which) const {
    const bool settings = which == StoredText::Settings;
    const auto& folder = settings ? m_settingsFolder : m_progressFolder;
    return folder ? std::optional(*folder / (settings ? "player.json" : "progress.json")) : std::nullopt;
}

Result<std::string> FileStorage::read(StoredText which) {
    const auto path = pathOf(which);
    std::error_code missing;
    return path && exists(*path, missing) ? readFile(*path, limits::fileBytes) : std::string();
}

Result<> FileStorage::write(StoredText which, std::string_view text) {
    const auto path = pathOf(which);
    if (!path)
        return fail("there is no home folder.");
    std::error_code reportedByTheWrite;
    create_directories(path->parent_path(), reportedByTheWrite);
    return writeFileAtomically(*path, text);
}

Result<std::string> FileStorage::setAside(StoredText which) {
    const std::filesystem::path path = pathOf(which).value_or("");
    std::error_code error;
    std::filesystem::path aside = path.string() + ".damaged";
    for (int number = 2; exists(symlink_status(aside, error)); ++number)
        aside = fmt::format("{}.damaged-{}", path.string(), number);
    rename(path, aside, error);
    if (error)
        return fail("{}: {}", path.string(), error.message());
    return aside.string();
}

} // namespace brickyard
