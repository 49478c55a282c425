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

std::string plainKeyText(const GameIdentity& game) {
    return fmt::format("{:016x}", game.plainKey);
}

BookEntry movedTo(const GameIdentity& game, const std::string& storedUnder, RecordKey key, const PackRecord& stored) {
    const int designedBefore = static_cast<int>(key.game.levels.size());
    const int designed = static_cast<int>(game.levels.size());
    std::vector<LevelPrint> known = std::move(key.game.levels);
    known.insert(known.end(), key.retired.begin(), key.retired.end());

    PackRecord record = {.best = stored.best};
    std::set<int> homeless = stored.cleared;
    const std::vector<std::optional<int>> origins = traceLevels(game.levels, known);
    for (int place = 0; place < designed; ++place)
        if (homeless.erase(origins[place].value_or(-1)) > 0)
            record.cleared.insert(place);
    if (stored.next > designedBefore)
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
    for (const auto& [text, record] : book) {
        std::optional<RecordKey> key = readKey(text);
        if (!key)
            continue;
        const bool known = std::count(key->editions.begin(), key->editions.end(), game.edition) > 0;
        if (const double kinship = known ? certain : kinshipOf(game, key->game); kinship > closeness) {
            closeness = kinship;
            closest = {text, std::move(*key), record};
        }
    }
    if (closeness > 0)
        return movedTo(game, closest.storedUnder, std::move(closest.key), closest.record);

    const auto plain = book.find(plainKeyText(game));
    return movedTo(game, {}, {game}, plain == book.end() ? PackRecord{} : plain->second);
}

void store(RecordBook& book, BookEntry entry) {
    auto [storedUnder, key, record] = std::move(entry);
    std::erase(key.editions, key.game.edition);
    key.editions.insert(key.editions.begin(), key.game.edition);
    key.editions.resize(std::min(key.editions.size(), mostEditions));
    for (std::size_t retired = 0; retired < key.retired.size(); ++retired)
        record.cleared.insert(static_cast<int>(key.game.levels.size() + retired));
    if (!storedUnder.empty())
        book.erase(storedUnder);
    book[spellKey(key)] = std::move(record);
}

bool findsOnlyPlainRecord(const RecordBook& book, const GameIdentity& game) {
    return book.count(plainKeyText(game)) > 0 && entryFor(book, game).storedUnder.empty();
}

} // namespace

PackRecord findRecord(const RecordBook& book, const GameIdentity& game) {
    return entryFor(book, game).record;
}

void changeRecordIn(RecordBook& book, const GameIdentity& game, const std::function<void(PackRecord&)>& change) {
    BookEntry entry = entryFor(book, game);
    const PackRecord before = entry.record;
    change(entry.record);
    if (entry.record != before)
        store(book, std::move(entry));
}

void adoptRecordIn(RecordBook& book, const GameIdentity& game, const ListGames& knownGames) {
    if (!findsOnlyPlainRecord(book, game))
        return;
    bool ownerFound = false;
    // One that has a record already was not known when it got that, so it is no likelier an owner than `game`.
    for (const GameIdentity& known : knownGames())
        if (known.plainKey == game.plainKey && findsOnlyPlainRecord(book, known)) {
            store(book, entryFor(book, known));
            ownerFound = true;
        }
    if (ownerFound)
        book.erase(plainKeyText(game));
    else
        store(book, entryFor(book, game));
}

} // namespace brickyard
