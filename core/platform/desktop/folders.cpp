#include "core/platform/folders.hpp"

#include <array>
#include <cstdlib>

namespace brickyard {

std::optional<std::filesystem::path> userFolder(UserFolder kind) {
    constexpr std::array<const char*, 3> variables = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"};
    constexpr std::array<const char*, 3> defaults = {".config", ".local/share", ".local/state"};
    const auto index = static_cast<std::size_t>(kind);
    // The specification says to ignore a relative path.
    if (const char* folder = std::getenv(variables[index]); folder && folder[0] == '/')
        return std::filesystem::path(folder) / "brickyard";
    std::error_code missing;
    if (const char* home = std::getenv("HOME"); home && home[0] == '/' && std::filesystem::is_directory(home, missing))
        return std::filesystem::path(home) / defaults[index] / "brickyard";
    return std::nullopt;
}

std::filesystem::path dataPath(std::string_view relative) {
    std::error_code unknown; // The path is then relative, and whoever opens it reports that it is missing.
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unknown);
    return program.parent_path().parent_path() / "share" / "brickyard" / relative;
}

} // namespace brickyard
