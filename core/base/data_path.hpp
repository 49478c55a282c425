#pragma once

#include <filesystem>
#include <string_view>

namespace brickyard {

/// A file or folder that ships with the programs: "levels", "schemas/pack.schema.json", "web/player.html".
/// They lie in share/brickyard beside the running program's folder, in a build tree as in any installation.
std::filesystem::path dataPath(std::string_view relative);

} // namespace brickyard
