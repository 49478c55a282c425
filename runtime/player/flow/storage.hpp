#pragma once

#include "core/base/result.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace brickyard {

enum class StoredText : std::uint8_t { Settings, Progress };

/// Where the player keeps things between runs: the user's folders, or a browser's local storage.
class Storage {
public:
    virtual ~Storage() = default;

    /// Empty if nothing is stored yet.
    virtual Result<std::string> read(StoredText which) = 0;
    /// All or nothing.
    virtual Result<> write(StoredText which, std::string_view text) = 0;
    /// Moves what is stored to a name that is not taken, and gives that name.
    virtual Result<std::string> setAside(StoredText which) = 0;
};

} // namespace brickyard
