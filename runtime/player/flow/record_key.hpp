#pragma once

#include "runtime/player/flow/game_identity.hpp"

namespace brickyard {

/// All that is known of the game that a stored record belongs to. It is spelt into the record's key, because pages
/// made by earlier players share a site's storage with ours: they keep every key, and drop any field that is new.
struct RecordKey {
    GameIdentity game; ///< As it was last played.
    /// Cleared levels that `game` no longer has. A record counts their places on from the game's own.
    std::vector<LevelPrint> retired;
    std::vector<std::uint64_t> editions; ///< Those that were played, newest first.
};

std::string spellKey(const RecordKey& key);
/// Nothing for a plain key, or one of a kind that we do not know.
std::optional<RecordKey> readKey(std::string_view text);

} // namespace brickyard
