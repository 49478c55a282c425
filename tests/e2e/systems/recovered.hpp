#pragma once

#include "core/pack/pack_file.hpp"
#include "tests/e2e/support/screen.hpp"

namespace brickyard::test {

/// How many levels the recovery copy in that screen's home folder has, or 0 without one.
inline std::size_t recoveredLevels(const Screen& screen) {
    std::error_code none;
    for (const auto& entry :
         std::filesystem::directory_iterator(screen.home() / ".local/state/brickyard/recovery", none))
        if (entry.path().extension() == ".json" && !entry.path().filename().string().starts_with('.'))
            return loadPack(entry.path()).value_or(Pack()).levels.size();
    return 0;
}

} // namespace brickyard::test
