#include "runtime/player/platform/desktop/file_storage.hpp"

#include "core/pack/limits.hpp"
#include "core/platform/files.hpp"

namespace brickyard {

std::optional<std::filesystem::path> FileStorage::pathOf(StoredText which) const {
    const bool settings = which == StoredText::Settings;
    const auto& folder = settings ? m_settingsFolder : m_progressFolder;
    return folder ? std::optional(*folder / (settings ? "player.json" : "progress.json")) : std::nullopt;
}

Result<std::string> FileStorage::read(StoredText which) {
    const auto path = pathOf(which);
    return path ? readOwnFile(*path, limits::fileBytes) : std::string();
}

Result<> FileStorage::write(StoredText which, std::string_view text) {
    const auto path = pathOf(which);
    return path ? writeOwnFile(*path, text) : fail("there is no home folder.");
}

Result<std::string> FileStorage::setAside(StoredText which) {
    return setFileAside(pathOf(which).value_or(""));
}

} // namespace brickyard
