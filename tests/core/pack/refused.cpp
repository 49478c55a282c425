#include "tests/core/pack/refused.hpp"

#include "tests/support/command.hpp"
#include "tests/support/messages.hpp"

namespace brickyard::test {

std::string harbourText() {
    return contentOf(sourcePath("tests/data/harbour.json"));
}

std::vector<RefusedPack> refusedPacks() {
    const std::string good = harbourText();
    std::vector<RefusedPack> packs;
    bool schemaRefuses = true;
    const auto slip = [&](std::string_view from, std::string_view to, const char* message) {
        packs.push_back({replaced(good, from, to), message, schemaRefuses});
    };
    const auto whole = [&](std::string text, const char* message) {
        packs.push_back({std::move(text), message, schemaRefuses});
    };

    slip(R"("color": "#ff)", R"("colour": "#ff)",
         R"(line 22, column 25: level 1, legend "W": unknown key "colour". Did you mean "color"?)");
    slip(R"("title")", R"("Title")", R"(line 6, column 3: unknown key "Title". Did you mean "title"?)");
    slip(R"("name": "Crane")", R"("zzz": 1)", R"(level 2: unknown key "zzz". It can be legend, rows, pieces, name,)");
    slip(R"("drop": "laser")", R"("drop": "lazer")",
         R"(level 1, legend "W", drop: unknown power-up "lazer". Did you mean "laser"?)");
    slip(R"("steel")", R"("stele")", R"(kind: unknown kind "stele". Did you mean "steel"?)");
    slip(R"("dither")", R"("retro")", R"(theme: unknown theme "retro". It can be flat, dither or neon.)");
    slip(R"("arcade")", R"("arcad")", R"(rules.preset: unknown preset "arcad". Did you mean "arcade"?)");
    slip(R"("combo")", R"("combos")", R"(level 2, rules.score.mode: unknown mode "combos". Did you mean "combo"?)");
    slip(R"("speed")", R"("sped")", R"(rules.ball: unknown key "sped". Did you mean "speed"?)");
    slip(R"("lives")", R"("ball.radius")", R"(Did you mean "ball": { "radius": ... }?)");
    slip(R"("lives")", R"("maxAngle")", R"(Did you mean "paddle": { "maxAngle": ... }?)");
    slip(R"("laser": 0.5)", R"("lasers": 1)",
         R"(rules.drops.weights: unknown power-up "lasers". Did you mean "laser"?)");
    slip(R"("laser": 0.5)", R"("laser": -1)", "rules.drops.weights.laser: must be a number from 0 to 1000, not -1");
    slip("0.25", "25", "rules.drops.chance: must be a number from 0 to 1, not 25");
    slip("250.5", "1e99", "rules.ball.speed: must be a number from 20 to 25000, not 1e99");
    slip("250.5", "1e999", "the number 1e999 is too large");
    slip(R"("hp": 9)", R"("hp": 100)", R"(level 2, legend "u", hp: must be a whole number from 1 to 99, not 100)");
    slip(R"("hp": 9)", R"("hp": 0)", "from 1 to 99, not 0");
    slip(R"("hp": 9)", R"("hp": 1.5)", "from 1 to 99, not 1.5");
    slip(R"("hp": 9)", R"("hp": "9")", "hp: must be a number, not text in quotes");
    slip(R"("Quay")", "null", "level 1, name: must be text in quotes, not null");
    slip("true", "1", "rules.ball.carrySpeed: must be true or false, not a number");
    slip("#ff4400", "orange", R"(color: "orange" is not a colour)");
    slip("#ff4400", "#-f4400", "is not a colour");
    slip("#ff4400", "#ff440080", "is not a colour");
    slip("9007199254740991", "9007199254740992", "endless.seed: must be a whole number from 0 to 9007199254740991");
    slip(R"("mode": "add-row")", R"("version": 3)", "endless.version: version 3 is newer than this Brickyard");
    slip(R"("version": 1)", R"("version": 99)", "line 3, column 14: version: version 99 is newer than this Brickyard");
    slip(R"("version": 1)", R"("portals": [{}], "version": 99)", "version 99 is newer than this Brickyard");
    slip(R"("version": 1,)", "", R"(the key "version" is missing)");
    slip("brickyard-pack", "tiled", R"(format: must be "brickyard-pack", not "tiled")");
    slip(R"({"z":1,"a":[12345678901234567890123,0.10000000000000000001,1e300]})", "[]",
         "meta: must be an object in { }, not a list");
    slip(R"("**_s")", "", "level 2, rows: a level needs at least one row");
    slip(R"("**_s")", R"("")", "level 2, row 1: the row is empty");
    slip(R"("**_s")", R"(["*"])", "level 2, row 1: must be text in quotes, not a list");
    slip(R"("u":)", R"(".":)", R"(level 2, legend: "." cannot be a symbol: dots are an empty cell)");
    slip(R"("u":)", R"("é":)", "symbols are printable ASCII");
    slip("oW..Wo", "oW█.Wo", R"(level 1: row 2, cell 3: the symbol "█" is not in the legend)");
    whole(R"({"name": "left-pad", "version": "1.3.0"})", "this is not a Brickyard pack");
    whole(R"({"format": "brickyard-pack", "version": 1, "levels": []})", "a pack needs at least one level");
    whole(R"({"format": "brickyard-pack", "version": 1, "levels": [{"legend": {}}]})",
          R"(level 1: the key "rows" is missing)");
    whole("[]", "must be an object in { }, not a list");

    schemaRefuses = false;
    slip(R"("u":)", R"("s":)",
         R"(line 40, column 9: level 2, legend: the key "s" is repeated; the first is at line 39, column 9)");
    slip(R"("id")", R"("\u0074itle")", R"(the key "title" is repeated)");
    slip(R"("a":[)", R"("z":[)", R"(meta: the key "z" is repeated)");
    slip("oW..Wo", "oW.x.o", R"(line 27, column 13: level 1: row 2, cell 4: the symbol "x" is not in the legend)");
    slip("oW..Wo", "ow..Wo", R"(the symbol "w" is not in the legend. Did you mean "W"?)");
    slip("oW..Wo", "oW.Wo", "line 27, column 9: level 1: row 2 has 5 characters, but row 1 has 6");
    slip("oooooo", "ooooooo", "level 1: row 1 has 7 characters, but row 2 has 6");
    slip(R"("u":)", R"("uu":)", R"(the symbols "*" and "uu" differ in width)");
    slip(R"("..##..")", R"("..##..",)", "line 28, column 17: JSON allows no trailing comma");
    slip(R"("add-row" })", R"("add-row" },)", "JSON allows no trailing comma");
    slip(R"("lives": 4,)", R"("lives": 4, // plenty)", "line 11, column 17: JSON has no comments");
    slip(R"("lives": 4,)", R"("lives": 4)", R"(line 12, column 5: expected a comma or }, but found "ball")");
    slip(R"("lives")", "lives", R"(expected a key in double quotes, but found "lives")");
    slip("true", "True", R"(expected a value, but found "True")");
    slip(R"("Quay")", "“Quay”", "text needs straight double quotes");
    slip(R"("Quay")", R"("Quay)", "line 19, column 21: the line ends inside a text");
    slip("Quay", R"(C:\quay)", "line 19, column 18: this text has a backslash that starts no valid escape");
    slip("Quay", R"(\ud800)", "only half of a character");
    whole(good.substr(1), "line 2, column 3: a { is missing before this key");
    slip("Quay", "Qu\tay", "line 19, column 18: a text holds a tab");
    slip("0.25", ".25", R"(expected a value, but found ".25")");
    slip("0.25", "025", "a number cannot start with 0");
    slip("true", "truer", R"(expected a value, but found "truer")");
    slip(R"("lives": 4,)", R"("lives": 4// plenty)", "line 11, column 15: JSON has no comments");
    slip(R"("lives": 4,)", R"("lives" 4,)", R"(line 11, column 13: expected a colon, but found "4")");
    slip(R"("lives": 4,)", R"("lives": 4,,)", R"(line 11, column 16: expected a key in double quotes, but found ",")");
    slip("Zoë", "Zo\xEB", "line 7, column 16: this text is not UTF-8");
    slip(R"(  "id")", "<<<<<<< HEAD\n", "line 5, column 1: a merge conflict is still marked here");
    whole(good + "}", R"(expected the end of the file, but found "}")");
    whole(good + std::string(1, '\0') + "more", "this is a zero byte");
    whole(good.substr(0, good.find("\"endless")), "it seems to be cut short");
    whole(std::string("\xFF\xFE{\0", 4), "the file is UTF-16");
    whole(" \n", "the file is empty");
    return packs;
}

} // namespace brickyard::test
