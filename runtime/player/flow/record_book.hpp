#pragma once

#include "runtime/player/flow/game_identity.hpp"
#include "runtime/player/flow/pack_record.hpp"

#include <functional>
#include <map>

namespace brickyard {

/// Every stored record, by its key. The places in each are those of the levels that its key lists.
using RecordBook = std::map<std::string, PackRecord>;

/// The record of this game or of another edition of it, with its places moved to where the levels are now.
/// Failing that, one that an earlier player kept under the game's id or title.
PackRecord findRecord(const RecordBook& book, const GameIdentity& game);

/// Changes that record, and no other.
void changeRecordIn(RecordBook& book, const GameIdentity& game, const std::function<void(PackRecord&)>& change);

using ListGames = std::function<std::vector<GameIdentity>()>;

/// If an earlier player's record is all that `game` finds, ties it to levels, so that it follows them from here on.
/// It moves to those of `knownGames` that it was kept for, which are listed only then. If there are none, `game` gets
/// a copy, and the record stays for an owner that may yet come.
void adoptRecordIn(RecordBook& book, const GameIdentity& game, const ListGames& knownGames);

} // namespace brickyard
