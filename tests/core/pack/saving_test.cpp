#include "core/pack/format_version.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_file.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/pack_limits.hpp"
#include "tests/core/pack/refused.hpp"
#include "tests/support/command.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/random_pack.hpp"

#include <algorithm>
#include <clocale>
#include <set>
#include <sstream>

namespace brickyard::test {
namespace {

/// The lines of `after` that `before` lacks, but for a comma at the end.
std::vector<std::string> addedLines(const std::string& before, const std::string& after) {
    const auto linesOf = [](const std::string& text) {
        std::multiset<std::string> lines;
        std::istringstream stream(text);
        for (std::string line; std::getline(stream, line);)
            lines.insert(line.substr(0, line.size() - line.ends_with(',')));
        return lines;
    };
    const std::multiset<std::string> old = linesOf(before);
    const std::multiset<std::string> now = linesOf(after);
    std::vector<std::string> added;
    std::set_difference(now.begin(), now.end(), old.begin(), old.end(), std::back_inserter(added));
    return added;
}

Level levelWithSorts(int count) {
    Level level = {.grid = BrickGrid(256, (count + 255) / 256)};
    for (int sort = 0; sort < count; ++sort)
        level.grid.set({sort % 256, sort / 256}, Brick{.points = sort});
    return level;
}

std::size_t savedSymbolWidth(const Level& level) {
    const Level again = valueOf(parseLevel(formatLevel(level), ""));
    CHECK(again == level);
    return again.grid.legend().front().symbol.size();
}

} // namespace

TEST_CASE("any pack opens again as it was saved, and saves the same again") {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        const Pack pack = randomPack(seed);
        const std::string text = formatPack(pack);
        const Pack again = valueOf(parsePack(text, "random.json"));
        REQUIRE(again == pack);
        REQUIRE(formatPack(again) == text);
        REQUIRE(valueOf(parseLevel(formatLevel(pack.levels[0]), "clipboard")) == pack.levels[0]);
    }
}

TEST_CASE("every rule is saved and read at both ends of its range") {
    for (const auto end : {&RuleInfo::min, &RuleInfo::max}) {
        Pack pack = packOf({"1"});
        for (const RuleInfo& rule : ruleTable())
            pack.rules.set(rule.key, rule.*end);
        CHECK(valueOf(parsePack(formatPack(pack), "")) == pack);
    }
}

TEST_CASE("the shipped packs are in canonical form") {
    for (const auto& file : std::filesystem::directory_iterator(sourcePath("levels"))) {
        CAPTURE(file.path().string());
        CHECK((formatPack(valueOf(loadPack(file))) == contentOf(file)));
    }
}

TEST_CASE("painting one cell changes one line, plus the legend for a new sort") {
    Random random(5);
    Pack pack = valueOf(parsePack(harbourText(), ""));
    BrickGrid& grid = pack.levels[0].grid;
    std::vector<Brick> brushes(30);
    std::generate(brushes.begin(), brushes.end(), [&] { return randomBrick(random); });
    for (int stroke = 0; stroke < 300; ++stroke) {
        const std::string before = formatPack(pack);
        const int version = formatVersionOf(pack);
        const Cell cell = {random.below(grid.columns()), random.below(grid.rows())};
        grid.set(cell, brushes[random.below(30)]);
        const std::vector<std::string> added = addedLines(before, formatPack(pack));
        const auto entries = std::count_if(added.begin(), added.end(), [](auto& line) { return line.ends_with('}'); });
        REQUIRE(entries <= 1);
        REQUIRE(added.size() - entries <= 1 + static_cast<int>(formatVersionOf(pack) != version));
    }
}

TEST_CASE("sorts that were painted and erased leave no trace") {
    Pack pack = valueOf(parsePack(harbourText(), ""));
    for (int points = 0; points < 500; ++points)
        pack.levels[0].grid.set({2, 1}, Brick{.points = points});
    checkMentions(formatPack(pack), R"("oooooo")");
    pack.levels[0].grid.set({2, 1}, std::nullopt);
    CHECK(formatPack(pack) == harbourText());
}

TEST_CASE("symbols grow wider only when a level has too many sorts") {
    CHECK(savedSymbolWidth(levelWithSorts(91)) == 1);
    CHECK(savedSymbolWidth(levelWithSorts(92)) == 2);
    CHECK(savedSymbolWidth(levelWithSorts(91 * 91 + 1)) == 3);

    Level level = valueOf(parseLevel(formatLevel(levelWithSorts(91)), ""));
    level.grid.set({255, 0}, Brick{.hp = 7});
    CHECK(savedSymbolWidth(level) == 2);
    checkMentions(formatLevel(level), R"("aa": { "hp": 1, "points": 0 })");
}

TEST_CASE("new symbols suggest their bricks") {
    checkMentions(formatGrid(gridOf({"12#*."})), R"("12#*.")");
}

TEST_CASE("a grid on the clipboard holds only the sorts that it uses") {
    const BrickGrid grid = valueOf(parsePack(harbourText(), "")).levels[1].grid;
    const Level pasted = valueOf(parseLevel(formatGrid(grid), "clipboard"));
    CHECK(pasted.grid == grid);
    CHECK(pasted.grid.legend().size() == 3);
}

TEST_CASE("text that is not UTF-8 cannot spoil a saved file") {
    Pack pack = packOf({"1"});
    pack.title = "a\xFF\xC0\x80\xED\xA0\x80z\xE2\x82";
    CHECK(valueOf(parsePack(formatPack(pack), "")).title == "a������z�");
}

TEST_CASE("a number outside its range cannot spoil a saved file") {
    Pack pack = packOf({"1"});
    pack.rules.set("paddle.english", 1.0000001);
    pack.rules.set("lives", 2.6);
    pack.levels[0].generator = {.level = 1'000'001};
    const Pack again = valueOf(parsePack(formatPack(pack), ""));
    CHECK(again.rules.get("paddle.english") == 1);
    CHECK(again.rules.get("lives") == 3);
    CHECK(again.levels[0].generator->level == 1'000'000);
}

TEST_CASE("files are the same where decimals are written with a comma") {
    const TempDir folder;
    writeContent(folder / "comma.def",
                 "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
    runShell("localedef -c -i ./comma.def ./comma", folder.path());
    setenv("LOCPATH", folder.path().c_str(), 1);
    REQUIRE(std::setlocale(LC_NUMERIC, "comma") != nullptr);
    CHECK(std::to_string(0.5) == "0,500000");

    const Result<Pack> pack = parsePack(harbourText(), "");
    CHECK(pack.map(formatPack).value_or("") == harbourText());
    std::setlocale(LC_NUMERIC, "C");
    unsetenv("LOCPATH");
}

TEST_CASE("the editor's check agrees with the reader to the byte") {
    Pack pack = randomPack(3);
    pack.notes = "x";
    pack.notes.append(limits::fileBytes - formatPack(pack).size(), 'x');
    CHECK(checkLimits(pack).has_value());

    pack.notes += 'x';
    checkMentions(messageOf(checkLimits(pack)), "limit of 64 MiB");
    const TempDir folder;
    checkMentions(messageOf(savePack(folder / "big.json", pack)), "limit of 64 MiB");
    CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("the editor's check names the other limits") {
    Pack pack;
    checkMentions(messageOf(checkLimits(pack)), "at least one level");
    pack.levels.assign(1, {.grid = BrickGrid(257, 1)});
    checkMentions(messageOf(checkLimits(pack)), "256 columns");
    pack.levels.assign(5001, {});
    checkMentions(messageOf(checkLimits(pack)), "5,000 levels");
    pack.levels.assign(256, {.grid = BrickGrid(250, 250)});
    CHECK(checkLimits(pack).has_value());
    pack.levels.emplace_back();
    checkMentions(messageOf(checkLimits(pack)), "16 million cells");
}

} // namespace brickyard::test
