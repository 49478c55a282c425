#pragma once

#include "core/pack/pack.hpp"

#include <array>

namespace brickyard {

/// Enough of a level to know it again after an edit. All but the sketch are hashes, which are 0 for what is not there.
/// These are stored, so the way they are worked out must never change.
struct LevelPrint {
    std::uint64_t content = 0; ///< Every brick, with its colour.
    std::uint32_t bricks = 0;  ///< The same without colours.
    std::uint32_t name = 0;
    std::uint32_t recipe = 0;
    /// A MinHash: two sketches agree in about the share of their places that the levels have of their bricks in common.
    std::array<std::uint8_t, 32> sketch{};
};

/// What tells a game from others, since neither an id nor a title does: a copy of a pack has both.
struct GameIdentity {
    std::uint64_t edition = 0; ///< Of all the rest.
    std::uint32_t id = 0;
    std::uint32_t title = 0;
    std::uint32_t author = 0;
    std::uint32_t preset = 0;
    std::uint32_t endless = 0;
    std::vector<LevelPrint> levels;
    /// What earlier players, which knew no levels, kept its record under.
    std::uint64_t plainKey = 0;
};

GameIdentity identityOf(const Pack& pack);

} // namespace brickyard
