#include "tests/e2e/cli/command_folder.hpp"

namespace brickyard::test {

TEST_CASE_FIXTURE(CommandFolder, "generate and import replace a file only when forced, or with the same bytes") {
    outputOf("brickyard share pack.json --level 1 > code.txt");
    for (const std::string command : {"brickyard generate --seed 7", "brickyard import code.txt"}) {
        writeContent(folder / "work.json", harbour);
        checkRefused(command + " -o work.json", "replace it with --force");
        checkRefused("ln -sf work.json link.json && " + command + " -o link.json", "link.json: not written");
        CHECK(contentOf(folder / "work.json") == harbour);

        const std::string made = outputOf("echo > log && " + command + " -o - >> log && tail -n +2 log");
        outputOf(command + " -o work.json --force");
        outputOf(command + " -o work.json");
        CHECK(contentOf(folder / "work.json") == made);
        CHECK(outputOf(": > tmp.Ab3 && " + command + " -o tmp.Ab3 && cat tmp.Ab3") == made);
    }
}

TEST_CASE_FIXTURE(CommandFolder, "fmt and export keep another pack that they replace, and no earlier result") {
    outputOf("brickyard generate --seed 7 -o seven.json && brickyard export seven.json -o out.json");
    outputOf("brickyard generate --seed 7 --count 2 -o seven.json --force && brickyard export seven.json -o out.json");
    CHECK(outputOf("ls") == "out.json\npack.json\nseven.json\n");

    checkMentions(outputOf("brickyard export seven.json -o pack.json 2>&1"), "now in pack.json.bak");
    outputOf("brickyard fmt pack.json.bak -o pack.json");
    CHECK(contentOf(folder / "pack.json.bak") == harbour);
    CHECK(contentOf(folder / "pack.json.2.bak") == contentOf(folder / "out.json"));
}

TEST_CASE_FIXTURE(CommandFolder, "a working file is kept when its own export is written over it") {
    outputOf("brickyard generate --seed 1 --count 5 -o five.json && brickyard generate --seed 1 -o one.json");
    const std::string five = contentOf(folder / "five.json");
    outputOf("brickyard export one.json -o five.json");
    CHECK(contentOf(folder / "five.json.bak") == five);
}

TEST_CASE_FIXTURE(CommandFolder, "render keeps a picture that it did not draw") {
    outputOf("convert -size 8x8 gradient: art.png && cp art.png original");
    outputOf("brickyard render pack.json -o art.png && brickyard render pack.json --level 2 -o art.png");
    CHECK(outputOf("cmp original art.png.bak && ls") == "art.png\nart.png.bak\noriginal\npack.json\n");
    outputOf(
        "convert -regard-warnings art.png -flip art.png && brickyard render pack.json -o art.png && ls art.png.2.bak");
}

TEST_CASE_FIXTURE(CommandFolder, "no command writes a pack under the name of another kind of file") {
    outputOf("brickyard render pack.json -o a.png");
    checkRefused("brickyard import a.png -o b.png", "b.png: not written, since that is the name of a PNG picture");
    checkRefused("brickyard generate --seed 1 -o game.html --force", "the name of a web page");
    checkRefused("brickyard fmt pack.json -o X.HTML", "the name of a web page");
    checkRefused("brickyard fmt pack.json -o table.csv", "the name of a table");
    CHECK(outputOf("ls") == "a.png\npack.json\n");
    CHECK(outputOf("cp pack.json kept.txt && brickyard fmt kept.txt && cat kept.txt") == harbour);
}

} // namespace brickyard::test
