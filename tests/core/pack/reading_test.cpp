#include "core/base/random.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "tests/core/pack/refused.hpp"
#include "tests/support/messages.hpp"

#include <nlohmann/json.hpp>

namespace brickyard::test {
namespace {

std::string withLineEnds(const std::string& text, std::string_view lineEnd) {
    std::string result;
    for (const char character : text)
        result += character == '\n' ? lineEnd : std::string_view(&character, 1);
    return result;
}

std::string repeated(std::string_view item, int count, std::string_view separator = ",") {
    std::string text(item);
    while (--count > 0)
        text.append(separator).append(item);
    return text;
}

std::string levelText(int columns, int rows) {
    return fmt::format(R"({{"legend":{{}},"rows":[{}]}})", repeated('"' + std::string(columns, '.') + '"', rows));
}

Result<Pack> packWithLevels(const std::string& levels) {
    return parsePack(R"({"format":"brickyard-pack","version":1,"levels":[)" + levels + "]}", "big.json");
}

} // namespace

TEST_CASE("a pack's keys reach the model") {
    const Pack pack = valueOf(parsePack(harbourText(), "harbour.json"));
    CHECK(pack.author == "Zoë 林");
    CHECK(pack.theme == Theme::Dither);
    CHECK(pack.endless == Endless{.seed = limits::seed, .mode = EndlessMode::AddRow});
    CHECK(pack.meta == R"({"z":1,"a":[12345678901234567890123,0.10000000000000000001,1e300]})");
    REQUIRE(pack.levels.size() == 2);

    const BrickGrid& grid = pack.levels[0].grid;
    CHECK(grid.columns() == 6);
    CHECK(grid.rows() == 3);
    CHECK(*grid.at({1, 1}) == Brick{.hp = 2, .color = Color::hex(0xff4400), .drop = BrickDrop::always(PowerUp::Laser)});
    CHECK(*grid.at({0, 0}) == Brick{.color = Color::hex(0x22aaff), .drop = BrickDrop::never(), .points = 50});
    CHECK(*grid.at({2, 2}) == Brick{.kind = BrickKind::Steel});
    CHECK(grid.at({2, 1}) == nullptr);

    const Rules rules = rulesFor(pack, pack.levels[1], 0);
    CHECK(rules.lives == 4);
    CHECK(rules.ballSpeed == 250.5);
    CHECK(rules.ballCarrySpeed);
    CHECK(rules.scoring == Scoring::Combo);
    CHECK(rules.seconds[PowerUp::Wide] == 12);
    CHECK(rules.dropWeights[PowerUp::Laser] == 0.5);
    CHECK(rules.dropWeights[PowerUp::Slow] == 0);
}

TEST_CASE("the same pack results however people type it") {
    const std::string text = harbourText();
    const std::string rows = "\"rows\": [\n        \"**_s\"\n      ]";
    const std::vector<std::string> variants = {
        "\xEF\xBB\xBF" + text,
        withLineEnds(text, "\r\n"),
        withLineEnds(text, "\r"),
        withLineEnds(text, ""),
        withLineEnds(text, "\t \n\n"),
        replaced(text, R"("hp": 2)", R"("hp": 2.0)"),
        replaced(text, R"("points": 50)", R"("points": 5E1)"),
        replaced(text, R"("version": 1)", R"("version": 1.0)"),
        replaced(text, "#ff4400", "#F40"),
        replaced(text, "#ff4400", "#FF4400"),
        replaced(replaced(replaced(text, "dither", "DITHER"), "arcade", "Arcade"), "brickyard-pack", "Brickyard-Pack"),
        replaced(replaced(replaced(text, "steel", "Steel"), "none", "None"), "add-row", "Add-Row"),
        replaced(text, "Zoë", "Zo\\u00eb"),
        replaced(text, R"({"z":1,"a")", "{ \"\\u007a\" : 1,\r\n \"a\""),
        replaced(replaced(text, R"("format": "brickyard-pack",)", ""), R"("endless")",
                 R"("format": "brickyard-pack", "endless")"),
        replaced(replaced(text, ",\n      " + rows, ""), R"("name": "Crane")", rows + R"(, "name": "Crane")"),
        replaced(replaced(text, ",\n        \"u\": { \"hp\": 9 }", ""), R"("*":)", R"("u": {"hp": 9}, "*":)"),
    };
    for (const std::string& variant : variants)
        CHECK(formatPack(valueOf(parsePack(variant, "typed.json"))) == text);
}

TEST_CASE("a refusal names the file, the place and the cause") {
    for (const RefusedPack& refused : refusedPacks()) {
        const std::string message = messageOf(parsePack(refused.text, "my pack.json"));
        checkMentions(message, "my pack.json: line ");
        checkMentions(message, refused.message);
    }
}

TEST_CASE("places are the same with any line ends and a byte-order mark") {
    const std::string text = replaced(harbourText(), R"(林",)", R"(林", "x": 1,)");
    for (const char* lineEnd : {"\n", "\r\n", "\r"})
        checkMentions(messageOf(parsePack("\xEF\xBB\xBF" + withLineEnds(text, lineEnd), "")), "line 7, column 22:");
    checkMentions(messageOf(parsePack("\xEF\xBB\xBF[]", "")), "line 1, column 1:");
}

TEST_CASE("a file that is cut anywhere is refused") {
    const std::string text = harbourText();
    for (std::size_t length = 0; length + 1 < text.size(); ++length)
        REQUIRE_FALSE(parsePack(text.substr(0, length), "cut.json").has_value());
}

TEST_CASE("meta takes exactly the JSON that is valid, and keeps its value") {
    const std::vector<std::string> pieces = {"[",   "]",       "{",       "}",       ",",  ":",  "\"", "\"k\"", "\\",
                                             "\\n", "\\u00e9", "\\ud83e", "\\uddf1", "0",  "7",  "-",  "+",     ".",
                                             "e",   "true",    "null",    " ",       "\n", "\f", "é",  "\xC3"};
    Random random;
    int valid = 0;
    for (int round = 0; round < 20'000; ++round) {
        std::string value;
        for (int count = random.inRange(1, 5); count > 0; --count)
            value += pieces[random.below(static_cast<int>(pieces.size()))];
        const std::string meta = "{\"a\":" + (round % 3 == 0 ? '"' + value + '"' : value) + "}";
        const Result<Level> level = parseLevel(R"({"legend":{},"rows":["."],"meta":)" + meta + "}", "");
        CAPTURE(meta);
        REQUIRE(level.has_value() == nlohmann::json::accept(meta));
        if (level)
            REQUIRE((nlohmann::json::parse(level->meta) == nlohmann::json::parse(meta)));
        valid += level.has_value();
    }
    CHECK(valid > 2000);
}

TEST_CASE("every escape gives its character") {
    std::string escapes = R"(\"\\\/\b\f\n\r\t\uD800\uDC00\ud83e\uddf1\udbff\udfff)";
    for (int unit = 0; unit < 0x10000; unit = unit == 0xD7FF ? 0xE000 : unit + 1)
        escapes += fmt::format("\\u{:04X}", unit);
    const auto named = [](const std::string& name) {
        return parseLevel(R"({"legend":{},"rows":["."],"name":")" + name + "\"}", "");
    };
    CHECK((valueOf(named(escapes)).name == nlohmann::json::parse('"' + escapes + '"').get<std::string>()));
    for (const char* bad : {R"(\u12)", R"(\u12g4)", R"(\u-123)", R"(\U0041)"})
        checkMentions(messageOf(named(bad)), "starts no valid escape");
    for (const char* half : {R"(\udc00\udc00)", R"(\ud800\u0041)"})
        checkMentions(messageOf(named(half)), "only half of a character");
}

TEST_CASE("a crossed limit is refused before any level's symbols are looked up") {
    const std::string stray = R"({"legend":{},"rows":["x"]})";
    checkMentions(messageOf(packWithLevels(levelText(1, 1) + "," + stray)), "level 2: row 1, cell 1: the symbol");
    checkMentions(messageOf(packWithLevels(stray + "," + levelText(257, 1))), "level 2: too many columns");
}

TEST_CASE("a message shows no raw control characters, and stays short") {
    const std::string key = "\\u001b[2J" + std::string(100'000, 'k');
    const std::string message = messageOf(parsePack(replaced(harbourText(), "title", key), "a\nb"));
    checkMentions(message, R"(a\x0Ab: line 6, column 3: unknown key "\x1B[2Jkkk)");
    CHECK(message.size() < 400);
}

TEST_CASE("symbols may be wide, or need escapes") {
    const Level wide = valueOf(parseLevel(R"({"legend": {"a.": {"hp": 2}, ".a": {}}, "rows": ["a....a"]})", ""));
    CHECK(wide.grid.columns() == 3);
    CHECK(wide.grid.at({0, 0})->hp == 2);
    CHECK(wide.grid.at({1, 0}) == nullptr);
    CHECK(wide.grid.at({2, 0})->hp == 1);
    checkMentions(messageOf(parseLevel(R"({"legend": {"aa": {}}, "rows": ["aa."]})", "")), "each symbol is 2 wide");

    const Level odd = valueOf(parseLevel(R"({"legend": {"\"": {}, "\\": {}, " ": {}}, "rows": ["\" \\."]})", ""));
    CHECK(odd.grid.brickCount() == 3);
    checkMentions(formatLevel(odd), R"("\" \\.")");
}

TEST_CASE("each limit holds exactly, and its refusal names it") {
    CHECK(packWithLevels(levelText(256, 256)).has_value());
    checkMentions(messageOf(packWithLevels(levelText(257, 1))), "too many columns: the limit is 256");
    checkMentions(messageOf(packWithLevels(levelText(1, 257))), "too many rows: the limit is 256");

    CHECK(packWithLevels(repeated(levelText(1, 1), 5000)).has_value());
    checkMentions(messageOf(packWithLevels(repeated(levelText(1, 1), 5001))), "the limit is 5,000 levels");

    checkMentions(messageOf(packWithLevels(repeated(levelText(250, 250), 256) + "," + levelText(1, 1))),
                  "level 257: too many cells: the limit is 16 million");

    const auto nested = [](int depth) {
        return fmt::format(R"({{"meta":{{"a":{}{}}},"legend":{{}},"rows":["."]}})", std::string(depth - 4, '['),
                           std::string(depth - 4, ']'));
    };
    CHECK(packWithLevels(nested(32)).has_value());
    checkMentions(messageOf(packWithLevels(nested(33))), "level 1, meta: nesting is deeper than the limit of 32");
    // A level from the clipboard must still fit once it is in a pack.
    CHECK(parseLevel(nested(32), "").has_value());
    CHECK_FALSE(parseLevel(nested(33), "").has_value());

    checkMentions(messageOf(parsePack(std::string(limits::fileBytes + 1, ' '), "big.json")), "limit of 64 MiB");
}

} // namespace brickyard::test
