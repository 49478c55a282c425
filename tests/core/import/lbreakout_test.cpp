#include "core/import/open.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/share_code.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/lbreakout_sets.hpp"
#include "tests/support/messages.hpp"

#include <set>

namespace brickyard::test {
namespace {

/// The 41 lines of a level, whose grids start with these rows.
std::string setLevel(std::vector<std::string> bricks, std::vector<std::string> bonuses = {},
                     const std::string& name = "Pier") {
    std::string text = "Level:\nAda\n" + name + "\n";
    for (const auto& [keyword, rows] : {std::pair("Bricks:\n", &bricks), std::pair("Bonus:\n", &bonuses)}) {
        text += keyword;
        rows->resize(18);
        for (const std::string& row : *rows)
            text += fmt::format("{:.<14}\n", row);
    }
    return text;
}

Pack importedSet(const std::string& text) {
    const OpenedPack opened = valueOf(openPackText(text, "sets/Seaside"));
    CHECK(opened.format == SourceFormat::LBreakout);
    return opened.pack;
}

} // namespace

TEST_CASE("every set of LBreakoutHD imports, with the known totals, and saves unchanged") {
    int sets = 0;
    int levels = 0;
    int bricks = 0;
    int breakable = 0;
    int hp = 0;
    int bonuses = 0;
    int bonusesOnNothing = 0;
    for (const auto& file : std::filesystem::directory_iterator(lbreakoutFolder)) {
        CAPTURE(file.path().string());
        const Pack pack = valueOf(openPack(file)).pack;
        REQUIRE(valueOf(parsePack(formatPack(pack), "saved")) == pack);
        // The totals are those of Debian 12, which lacks this set.
        if (file.path().filename() == "JustGoForIt")
            continue;
        ++sets;
        for (const Level& level : pack.levels) {
            ++levels;
            bricks += level.grid.brickCount();
            hp += level.grid.totalHp();
            for (const SortId sort : level.grid.cells()) {
                if (const Brick* brick = level.grid.brickOf(sort)) {
                    breakable += isBreakable(brick->kind);
                    bonuses += brick->drop.mode == BrickDrop::Mode::Always;
                    bonusesOnNothing += brick->kind == BrickKind::Empty;
                }
            }
        }
    }
    CHECK(sets == 135);
    CHECK(levels == 3'420);
    CHECK(bricks == 456'350);
    CHECK(breakable == 368'720);
    CHECK(hp == 552'052);
    CHECK(bonuses == 207'650);
    CHECK(bonusesOnNothing == 10'169);
}

TEST_CASE("bricks and bonuses keep their meaning") {
    const Pack pack = importedSet("Version: 1.04\n" + setLevel({"E#@cvy*!dF?"}, {"+........<p"}));
    CHECK(pack.title == "Seaside");
    CHECK(pack.author == "Ada");
    CHECK(pack.rules.preset == Preset::LBreakout);
    CHECK(rulesFor(pack, pack.levels[0], 0).dropChance == 0);
    const auto at = [&](int column) { return *pack.levels[0].grid.at({column, 0}); };
    CHECK(at(0) == Brick{BrickKind::Steel, 1, Color::hex(0x435674), BrickDrop::always(PowerUp::Wide)});
    CHECK(at(1) == Brick{BrickKind::Stone, 1, Color::hex(0x4c4f5d), {}, 1000});
    CHECK(at(2).kind == BrickKind::Chaos);
    CHECK(at(3) == Brick{BrickKind::Normal, 3, Color::hex(0x939eae), {}, 300});
    CHECK(at(4) == Brick{BrickKind::Hidden, 4, Color::hex(0x939eae), {}, 400});
    CHECK(at(5) == Brick{BrickKind::Regenerating, 2, Color::hex(0x239d24), {}, 400});
    CHECK(at(6).kind == BrickKind::Explosive);
    CHECK(at(7).kind == BrickKind::Growing);
    CHECK(at(9) == Brick{BrickKind::Normal, 1, Color::hex(0x00a500), BrickDrop::always(PowerUp::Slow), 100});
    CHECK(at(10) == Brick{.kind = BrickKind::Empty, .drop = BrickDrop::always(PowerUp::Laser)});
}

TEST_CASE("each of the 29 bonuses is a power-up of its own") {
    const Pack pack = importedSet(setLevel({}, {"012345bwm+*ls<", "}jgp&?!>f-c~d{", "W"}));
    std::set<PowerUp> found;
    for (const LegendEntry& entry : pack.levels[0].grid.legend())
        found.insert(entry.brick.drop.powerUp);
    CHECK(found.size() == 29);
    CHECK(found.count(PowerUp::Multiball) == 0);
}

TEST_CASE("a set's oddities make no difference") {
    const std::string text = setLevel({"dddddddddddddd"}, {}, "Café, with a name of over thirty bytes");
    const Pack pack = importedSet(text);
    CHECK(pack.levels[0].name == "Café, with a name of over thirty bytes");

    std::string windows;
    for (const char character : text)
        windows += character == '\n' ? "\r\n" : std::string(1, character);
    for (const std::string& variant :
         {windows, "\xEF\xBB\xBF" + text, text + "\n\r\n", text.substr(0, text.size() - 1), replaced(text, "é", "\xE9"),
          replaced(text, "dd\n", "ddE\n"), replaced(text, "..\n", "  \n"), replaced(text, "Bricks:", "Bricks: top")})
        CHECK(importedSet(variant) == pack);
}

TEST_CASE("a damaged set is refused at its line") {
    const std::string level = setLevel({"dd"});
    const auto refusal = [](const std::string& text) { return messageOf(openPackText(text, "Seaside")); };
    checkMentions(refusal(level + "\n" + level),
                  R"(Seaside: line 42: level 2: expected "Level:", but found a blank line)");
    checkMentions(refusal(level + replaced(level, "dd.", "dd")), "line 46: level 2: row 1 of 18");
    checkMentions(refusal(replaced(level, "Bonus", "bonus")),
                  R"(line 23: level 1: expected "Bonus:", but found "bonus:")");
    checkMentions(refusal(replaced(level, "Level", "level")), R"(line 1: level 1: expected "Level:")");
    checkMentions(refusal(level + level.substr(0, level.size() - 15)), "line 82: level 2: the file ends");
    checkMentions(refusal("Version: 1.00\n"), "line 2: level 1: the file ends");

    std::string tooMany;
    for (int count = 0; count <= 5000; ++count)
        tooMany += level;
    checkMentions(refusal(tooMany), "5,000 levels");
}

TEST_CASE("opening says what it found, so that no source is saved over") {
    Pack pack = packOf({"1"});
    pack.notes = "\nBricks:";
    CHECK_FALSE(valueOf(openPackText(formatPack(pack), "a")).imported());
    CHECK(valueOf(openPackText(toShareCode(pack) + "\n", "a.json")).format == SourceFormat::ShareCode);
    CHECK(valueOf(openPackText(setLevel({}), "a.json")).imported());
    checkMentions(messageOf(openPackText("\x89PNG\r\n\x1A\n", "a")), "this is a picture");
}

} // namespace brickyard::test
