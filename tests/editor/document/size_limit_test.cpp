#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/pack_limits.hpp"
#include "editor/document/document.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/random_pack.hpp"

namespace brickyard::test {

TEST_CASE("the size check measures a level again only once it has changed") {
    Pack pack = {.levels = std::vector<Level>(3, {.grid = BrickGrid(2, 2)})};
    for (Level& level : pack.levels)
        level.proof = Proof{.replay = std::string(limits::fileBytes / 5, 'a')};
    std::vector<std::uint64_t> known(3);
    const auto check = [&] { return checkLimits(pack, [&](int level) -> std::uint64_t& { return known[level]; }); };
    CHECK(check());

    pack.levels[1].notes.assign(limits::fileBytes / 2, 'a');
    CHECK(check());
    known[1] = 0;
    checkMentions(messageOf(check()), "limit of 64 MiB");
}

TEST_CASE("edits are refused at the very byte that the file would be too large, after undo and reordering too") {
    Pack pack = randomPack(4);
    pack.levels.push_back({.notes = "a", .grid = BrickGrid(1, 1)});
    pack.levels.push_back(pack.levels.back());
    const int last = static_cast<int>(pack.levels.size()) - 1;
    pack.levels[last].notes.append(limits::fileBytes - formatPack(pack).size() - 1, 'a');
    Document document(std::move(pack));
    const auto grows = [&](int index) {
        return document.editLevel(index, "Type", [](Level& level) { level.notes += 'a'; }).has_value();
    };
    CHECK(grows(last - 1));
    CHECK_FALSE(grows(last - 1));

    document.travelTo(0);
    std::vector<int> order;
    for (int index = last; index >= 0; --index)
        order.push_back(index);
    valueOf(document.reorderLevels(order, "Reverse"));
    CHECK(grows(1));
    CHECK_FALSE(document.editPack("Type", [](Pack& details) { details.notes += 'a'; }));
    document.renewProofs({{1, Proof()}});
    CHECK_FALSE(document.pack().levels[1].proof);
}

} // namespace brickyard::test
