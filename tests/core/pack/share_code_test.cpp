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
namespace {

std::string replacedAll(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

std::string wrappedWith(const std::string& code, std::string_view lineBreak) {
    std::string text;
    for (std::size_t start = 0; start < code.size(); start += 23)
        text += code.substr(start, 23).append(lineBreak);
    return text;
}

} // namespace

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
        REQUIRE(lone.levels[0].notes + lone.levels[0].meta == "");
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
        changed[place] = code[place] == 'Q' ? 'Z' : 'Q';
        REQUIRE_FALSE(fromShareCode(changed).has_value());
    }
    checkMentions(messageOf(fromShareCode(code + "AAAA")), "damaged");
    checkMentions(messageOf(fromShareCode(replaced(code, "brickyard1", "brickyard2"))), "newer");
    checkMentions(messageOf(fromShareCode("hello")), "not a share code");
    checkMentions(messageOf(fromShareCode("")), "not a share code");
}

TEST_CASE("a code is found in whatever a chat or a mail has done to it") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Pack pack = randomPack(seed);
        const std::string code = toShareCode(pack);
        for (const std::string& message :
             {"Try my Brickyard 1 - it is hard! " + code + " and tell me what you think...",
              "`" + code + "`",
              "```\n" + code + "\n```",
              "\"" + code + "\",",
              "“" + code + "”",
              "_" + code + "_",
              "<" + code + ">",
              code + ".",
              "B" + code.substr(1),
              "BRICKYARD" + code.substr(9),
              "https://example.com/editor.html#" + code + "&from=chat",
              "[" + code.substr(0, 20) + "…](https://example.com/?code=" + code + ")",
              "On Monday, Zoë wrote:\n> " + wrappedWith(code, "\n> > ") + "\n-- \nSent from my phone",
              wrappedWith(code, "=\r\n"),
              wrappedWith(code, "<wbr>"),
              wrappedWith(code, "\n[12:01] <bob> "),
              fmt::format("{0} {0}", code),
              wrappedWith(code, "<br />&gt; "),
              wrappedWith(code, "%0A"),
              wrappedWith(code, "\\n"),
              replacedAll(replacedAll(code, "_", "\\_"), "-", "\\-"),
              replacedAll(code, "-", "%2D"),
              replacedAll(code, "-", "\u2011"),
              replacedAll(code, "--", "—"),
              replacedAll(code, "--", "–")}) {
            CAPTURE(message);
            REQUIRE(looksLikeShareCode(message));
            REQUIRE(formatPack(valueOf(fromShareCode(message))) == formatPack(pack));
        }
    }
}

TEST_CASE("of two codes in a message, neither is dropped in silence") {
    checkMentions(messageOf(fromShareCode("1: " + toShareCode(packOf({"1"})) + "\n2: " + toShareCode(packOf({"2"})))),
                  "2 different share codes");
}

TEST_CASE("a pack with a code in its notes is no code") {
    Pack pack = packOf({"1"});
    pack.notes = "After " + toShareCode(packOf({"22"}));
    CHECK_FALSE(looksLikeShareCode("\uFEFF\n" + formatPack(pack)));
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
