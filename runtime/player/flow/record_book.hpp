#pragma once

#include "runtime/player/flow/game_identity.hpp"
#include "runtime/player/flow/pack_record.hpp"

#include <functional>
#include <map>

namespace brickyard {

/// Every stored record, by its key. The places in each are those of the levels that its key lists.
using RecordBook = std::map<std::string, PackRecord>;

/// The record of this game or of another edition of it, with its places moved to where the levels are now.
/// Failing that, one that an earlier player kept under the game's id or title, unless another game has played on from
/// it.
PackRecord findRecord(const RecordBook& book, const GameIdentity& game);

/// Changes that record, and no other. An earlier player's is copied first, even if `change` leaves it as it is.
void changeRecordIn(RecordBook& book, const GameIdentity& game, const std::function<void(PackRecord&)>& change);

} // namespace brickyard
