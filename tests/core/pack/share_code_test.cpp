#include "core/base/codec.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/share_code.hpp"
#include "core/sim/stage.hpp"
#include "tests/core/pack/refused.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/random_pack.hpp"

#include <algorithm>

namespace brickyard::test {

TEST_CASE("a share code is URL-safe, and gives back the same file") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Pack pack = randomPack(seed);
        const std::string code = toShareCode(pack);
        REQUIRE(std::all_of(code.begin(), code.end(), isBase64Url));
        REQUIRE(formatPack(valueOf(fromShareCode(code))) == formatPack(pack));
    }
}

TEST_CASE("a code that was once given out still opens") {
    CHECK(valueOf(fromShareCode("brickyard1-KeCfsYkPIyPNUZ6AyItYLVQVSKUjLPhQlBsiByyKjBFy9BIVvIZGyihhqoUjNAE")) ==
          packOf({"12#", ".*."}));
}

TEST_CASE("a 14 by 8 level of a few sorts fits in a chat message") {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Random random(seed);
        Pack pack = {.id = "0f3a9c5e7b21d486", .title = "Evening levels", .author = "Somebody"};
        pack.levels.push_back({.name = "Pure noise", .grid = randomGrid(random, 14, 8, 5)});
        pack.levels[0].proof = {.replay = toBase64Url(formatPack(randomPack(seed)))};
        REQUIRE(toShareCode(packOfLevel(pack, 0)).size() < 500);
    }
}

TEST_CASE("a shared level plays and looks as it does in its pack") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Pack pack = randomPack(seed);
        const int last = static_cast<int>(pack.levels.size()) - 1;
        const Pack lone = valueOf(fromShareCode(toShareCode(packOfLevel(pack, last))));
        Rules inPack = rulesFor(pack, pack.levels[last], last);
        inPack.ballCarrySpeed = false; // No level comes before or after a lone one.
        REQUIRE(rulesFor(lone, lone.levels[0], 0) == inPack);
        REQUIRE(lone.levels[0].grid == pack.levels[last].grid);
        REQUIRE(themeFor(lone, lone.levels[0]) == themeFor(pack, pack.levels[last]));
    }
}

TEST_CASE("what happens to a code on its way is harmless, or named") {
    const Pack pack = valueOf(parsePack(harbourText(), ""));
    const std::string code = toShareCode(pack);

    std::string wrapped = " \n";
    for (std::size_t start = 0; start < code.size(); start += 7)
        wrapped += code.substr(start, 7) + (start % 2 == 0 ? "\r\n  " : "\u200B");
    CHECK(looksLikeShareCode(wrapped));
    CHECK(valueOf(fromShareCode(wrapped)) == pack);

    for (std::size_t length = 1; length < code.size(); ++length)
        checkMentions(messageOf(fromShareCode(code.substr(0, length))), "cut short");
    checkMentions(messageOf(fromShareCode(code.substr(0, 90) + "…")), "cut short");
    for (std::size_t place = 0; place < code.size(); ++place) {
        std::string changed = code;
        changed[place] = code[place] == 'A' ? 'B' : 'A';
        REQUIRE_FALSE(fromShareCode(changed).has_value());
    }
    checkMentions(messageOf(fromShareCode(code + "AAAA")), "damaged");
    checkMentions(messageOf(fromShareCode(replaced(code, "brickyard1", "brickyard2"))), "newer");
    checkMentions(messageOf(fromShareCode("hello")), "not a share code");
    checkMentions(messageOf(fromShareCode("")), "not a share code");
}

TEST_CASE("a code that unpacks past the limits is refused") {
    Pack pack = packOf({"1"});
    pack.levels.resize(limits::levels + 1);
    checkMentions(messageOf(fromShareCode(toShareCode(pack))), "5,000 levels");
    pack.levels.resize(1);
    pack.meta = std::string(limits::fileBytes, ' ');
    checkMentions(messageOf(fromShareCode(toShareCode(pack))), "64 MiB");
}

} // namespace brickyard::test
