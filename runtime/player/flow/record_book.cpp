#include "runtime/player/flow/record_book.hpp"

#include "runtime/player/flow/kinship.hpp"
#include "runtime/player/flow/record_key.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace brickyard {
namespace {

constexpr std::size_t mostEditions = 64;

/// A game's page of the book, as it would be written for the edition in hand.
struct BookEntry {
    std::string storedUnder; ///< Empty if it is new.
    RecordKey key;
    PackRecord record; ///< Without the marks of retired levels.
};

BookEntry movedTo(const GameIdentity& game, const std::string& storedUnder, RecordKey key, const PackRecord& stored) {
    const int designedBefore = static_cast<int>(key.game.levels.size());
    const int designed = static_cast<int>(game.levels.size());
    std::vector<LevelPrint> known = std::move(key.game.levels);
    known.insert(known.end(), key.retired.begin(), key.retired.end());

    PackRecord record = {.best = stored.best};
    std::set<int> homeless = stored.cleared;
    const std::vector<std::optional<int>> origins = traceLevels(game.levels, known);
    for (int place = 0; place < designed; ++place) {
        const int origin = origins[place].value_or(-1);
        if (homeless.erase(origin) > 0)
            record.cleared.insert(place);
        if (stored.next > 0 && stored.next < designedBefore && origin == stored.next)
            record.next = place;
    }
    if (stored.next > designedBefore || (stored.next == designedBefore && designed == designedBefore))
        record.next = stored.next - designedBefore + designed;

    key.game = game;
    key.retired.clear();
    for (const int origin : homeless)
        if (origin < std::ssize(known))
            key.retired.push_back(known[origin]);
    return {storedUnder, std::move(key), std::move(record)};
}

BookEntry entryFor(const RecordBook& book, const GameIdentity& game) {
    constexpr double certain = 1e9;
    BookEntry closest;
    double closeness = 0;
    bool plainIsTaken = false;
    for (const auto& [text, record] : book) {
        std::optional<RecordKey> key = readKey(text);
        if (!key)
            continue;
        plainIsTaken |= key->played && key->inheritedFrom == game.plainKey;
        const bool known = std::count(key->editions.begin(), key->editions.end(), game.edition) > 0;
        if (const double kinship = known ? certain : kinshipOf(game, key->game); kinship > closeness) {
            closeness = kinship;
            closest = {text, std::move(*key), record};
        }
    }
    if (closeness > 0)
        return movedTo(game, closest.storedUnder, std::move(closest.key), closest.record);

    const auto plain = book.find(fmt::format("{:016x}", game.plainKey));
    if (plain == book.end() || plainIsTaken)
        return {.key = {game}};
    return movedTo(game, {}, {.game = game, .inheritedFrom = game.plainKey}, plain->second);
}

} // namespace

PackRecord findRecord(const RecordBook& book, const GameIdentity& game) {
    return entryFor(book, game).record;
}

void changeRecordIn(RecordBook& book, const GameIdentity& game, const std::function<void(PackRecord&)>& change) {
    auto [storedUnder, key, record] = entryFor(book, game);
    const PackRecord before = record;
    change(record);
    const bool justInherited = storedUnder.empty() && key.inheritedFrom != 0;
    if (record == before && !justInherited)
        return;

    key.played = record != before;
    std::erase(key.editions, game.edition);
    key.editions.insert(key.editions.begin(), game.edition);
    key.editions.resize(std::min(key.editions.size(), mostEditions));
    for (std::size_t retired = 0; retired < key.retired.size(); ++retired)
        record.cleared.insert(static_cast<int>(game.levels.size() + retired));
    if (!storedUnder.empty())
        book.erase(storedUnder);
    book[spellKey(key)] = std::move(record);
}

} // namespace brickyard
