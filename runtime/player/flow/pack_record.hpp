#pragma once

#include "core/pack/pack.hpp"

#include <set>

namespace brickyard {

/// How far someone has come in a pack. Places count from 0, in the pack as it is now.
struct PackRecord {
    std::int64_t best = 0;
    int next = 0;          ///< The place after the furthest endless level that was cleared, or 0 if there is none.
    std::set<int> cleared; ///< Of the designed levels.

    bool operator==(const PackRecord&) const = default;
};

struct Standing {
    int levels = 0;  ///< Of the designed levels, those with something to break.
    int cleared = 0; ///< Of those.
    bool won = false;
    /// Where play goes on: at `next`, or at the first level that is not cleared after the furthest that is, or else
    /// at the first of all that is not. Nothing before a level is cleared, or once the pack is won.
    std::optional<int> resumeAt;
};

Standing standingIn(const Pack& pack, const PackRecord& record);

/// "3 levels", "1 of 3 cleared" or "✓ Won"
std::string describe(const Pack& pack, const Standing& standing);

} // namespace brickyard
