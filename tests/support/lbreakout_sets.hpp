#pragma once

#include <filesystem>

namespace brickyard::test {

/// Where Debian's lbreakouthd-data puts its level sets. They are GPL, so none is in this repository.
inline const std::filesystem::path lbreakoutFolder = "/usr/share/games/lbreakouthd/levels";

} // namespace brickyard::test
