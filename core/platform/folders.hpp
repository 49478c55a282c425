#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace brickyard {

enum class UserFolder : std::uint8_t { Config, Data, State };

/// Brickyard's folder of that kind by the XDG Base Directory Specification, such as ~/.config/brickyard.
/// It may not exist yet. Nothing if the user has no home folder.
std::optional<std::filesystem::path> userFolder(UserFolder kind);

/// A file or folder that ships with the programs: "levels", "schemas/pack.schema.json", "web/player.html".
/// They lie in share/brickyard beside the running program's folder, in a build tree as in any installation.
std::filesystem::path dataPath(std::string_view relative);

} // namespace brickyard
