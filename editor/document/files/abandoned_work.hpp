#pragma once

#include "editor/document/files/recovery.hpp"

namespace brickyard {

/// A recovery copy that a crash left, with what lets the designer tell it from the others.
struct AbandonedWork {
    explicit AbandonedWork(RecoveryCopy abandoned);

    RecoveryCopy copy;
    std::string name;    ///< Of its file, or else its title.
    std::string written; ///< "2 Jan 2027, 14:32 · 5 minutes ago"
    std::string content; ///< "3 levels · Gatehouse", or why it cannot be read.
    bool readable = false;
    Pack picture; ///< With only the level that was open.
};

} // namespace brickyard
