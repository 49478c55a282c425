#include "core/generate/endless.hpp"
#include "core/import/picture.hpp"
#include "core/pack/pack_file.hpp"
#include "tests/e2e/cli/command_folder.hpp"
#include "tests/support/lbreakout_sets.hpp"

#include <algorithm>
#include <set>

namespace brickyard::test {
namespace {

bool showsColor(const Picture& picture, std::uint32_t rgb) {
    return std::any_of(picture.pixels.begin(), picture.pixels.end(),
                       [&](Pixel pixel) { return pixel.color.rgb() == rgb; });
}

} // namespace

TEST_CASE_FIXTURE(CommandFolder, "every command has help") {
    CHECK(outputOf("brickyard --version").starts_with("brickyard 0."));
    const std::string help = outputOf("brickyard --help");
    for (const std::string command :
         {"info", "check", "fmt", "generate", "simulate", "analyze", "export", "import", "share", "render", "schema"}) {
        checkMentions(help, "\n  " + command + " ");
        checkMentions(outputOf("brickyard " + command + " --help"), "Usage: brickyard " + command);
    }
}

TEST_CASE_FIXTURE(CommandFolder, "bad usage ends with status 2 and a message") {
    checkRefused("brickyard", "Usage:");
    checkRefused("brickyard inof pack.json", R"(unknown command "inof". Did you mean "info"?)");
    checkRefused("brickyard info pack.json --jsno", R"(Did you mean "--json"?)");
    checkRefused("brickyard info", "PACK is required");
    checkRefused("brickyard info pack.json pack.json", "one argument too many");
    checkRefused("brickyard info none.json --json", "none.json: cannot read it");
    checkRefused("brickyard generate --seed 1 --count 2 -o two.json 2> /dev/null && brickyard share two.json --level 3",
                 "there is no level 3: the pack has 2 levels");
    checkRefused("brickyard share pack.json --level 0", "--level must be a whole number from 1");
    checkRefused("brickyard simulate pack.json --seed -1", "--seed must be a whole number from 0");
    checkRefused("brickyard simulate pack.json --seconds nan", "--seconds must be a number");
    checkRefused("brickyard simulate pack.json --skill exprt", R"(Did you mean "expert"?)");
    checkRefused("brickyard import -o out.json", "needs a FILE");
    checkRefused("brickyard import pack.json --columns 3 -o out.json", "only for pictures");
    checkRefused("brickyard info pack.json > /dev/full", "cannot write to standard output");
}

TEST_CASE_FIXTURE(CommandFolder, "info counts bricks and hit points") {
    const json info = json::parse(outputOf("brickyard info pack.json --json"));
    CHECK(info["title"] == "Harbour");
    CHECK(info["levels"] == json::parse(R"([{"name": "Quay", "columns": 6, "rows": 3, "bricks": 12, "hp": 12},
                                            {"name": "Crane", "columns": 4, "rows": 1, "bricks": 3, "hp": 2}])"));
    checkMentions(outputOf("cat pack.json | brickyard info /dev/stdin"),
                  "Harbour, by Zoë 林\n2 levels and then endless");
}

TEST_CASE_FIXTURE(CommandFolder, "fmt writes the canonical form, wherever it is told to") {
    outputOf("tr -d '\\n' < pack.json > 'один 二.json'");
    CHECK(outputOf("brickyard fmt 'один 二.json' -o /dev/stdout | cat") == harbour);
    CHECK(outputOf("echo first; brickyard fmt pack.json -o /dev/stdout") == "first\n" + harbour);
    CHECK(outputOf("brickyard fmt pack.json -o - | brickyard fmt -") == harbour);
    CHECK(outputOf("mkfifo pipe; brickyard fmt pack.json -o pipe & cat pipe; test -p pipe") == harbour);
    CHECK(contentOf(folder / "один 二.json") != harbour);
    CHECK(outputOf("brickyard fmt 'один 二.json'").empty());
    CHECK(contentOf(folder / "один 二.json") == harbour);
}

TEST_CASE_FIXTURE(CommandFolder, "a refused file or a failed write leaves everything as it was") {
    const std::string bad = replaced(harbour, "\"lives\"", "\"live\"");
    writeContent(folder / "bad.json", bad);
    checkRefused("brickyard fmt bad.json", R"(bad.json: line 11, column 5: rules: unknown key "live")");
    checkRefused("brickyard fmt bad.json -o pack.json", "bad.json");
    checkRefused("ulimit -f 1; brickyard fmt pack.json", "pack.json: cannot write it");
    checkRefused("brickyard render pack.json -o ./pack.json", "would overwrite the source");
    CHECK(contentOf(folder / "bad.json") == bad);
    CHECK(contentOf(folder / "pack.json") == harbour);
    CHECK(outputOf("ls -A") == "bad.json\npack.json\n");
}

TEST_CASE_FIXTURE(CommandFolder, "an LBreakout set imports, and is never overwritten") {
    std::filesystem::copy(lbreakoutFolder / "KungFu", folder / "KungFu");
    outputOf("ln -s KungFu link && brickyard import KungFu -o set.json");
    CHECK(outputOf("brickyard info set.json --json") == outputOf("brickyard info KungFu --json"));
    for (const char* line : {"brickyard fmt KungFu", "brickyard fmt KungFu -o link", "brickyard import KungFu -o link"})
        checkRefused(line, "would overwrite the source");
    CHECK((contentOf(folder / "KungFu") == contentOf(lbreakoutFolder / "KungFu")));
}

TEST_CASE_FIXTURE(CommandFolder, "what share prints, import takes") {
    outputOf(R"sh(brickyard import --code "$(brickyard share pack.json | fold -w 40)" -o back.json)sh");
    CHECK(contentOf(folder / "back.json") == harbour);

    outputOf("brickyard share pack.json --level 2 > code.txt && brickyard import code.txt -o one.json");
    const Pack one = valueOf(loadPack(folder / "one.json"));
    REQUIRE(one.levels.size() == 1);
    CHECK(one.levels[0].rules.get("ball.speed").value() == doctest::Approx(250.5 * 1.1));
    CHECK(traceOf("one.json").back()["score"] == traceOf("pack.json --level 2").back()["score"]);
    checkRefused(R"sh(brickyard import --code "$(head -c 99 code.txt)" -o cut.json)sh", "cut short");
}

TEST_CASE_FIXTURE(CommandFolder, "render draws a level or a contact sheet, and import takes a picture") {
    outputOf("brickyard render pack.json --level 1 --width 300 -o quay.png && brickyard render pack.json -o sheet.png");
    const Picture quay = valueOf(loadPng(folder / "quay.png"));
    CHECK(quay.width == 300);
    for (const Picture& picture : {quay, valueOf(loadPng(folder / "sheet.png"))}) {
        CHECK(showsColor(picture, 0x22aaff));
        CHECK(showsColor(picture, 0xff4400));
    }

    outputOf("brickyard import quay.png --columns 20 --colors 3 -o quay.json");
    const Level level = valueOf(loadPack(folder / "quay.json")).levels.at(0);
    CHECK(level.name == "quay");
    CHECK(level.grid.columns() == 20);
    CHECK(level.grid.legend().size() <= 3);
}

TEST_CASE_FIXTURE(CommandFolder, "share and render go on to an endless pack's later levels") {
    outputOf("brickyard share pack.json --level 5 > code.txt && brickyard import code.txt -o five.json");
    CHECK(valueOf(loadPack(folder / "five.json")).levels.at(0).grid ==
          levelAt(valueOf(loadPack(folder / "pack.json")), 4).grid);
    CHECK(outputOf("brickyard render pack.json --level 5 -o /dev/stdout") ==
          outputOf("brickyard render five.json -o /dev/stdout"));
}

TEST_CASE_FIXTURE(CommandFolder, "export and render refuse a name that promises another kind of file") {
    checkRefused("brickyard export pack.json -o out.png", ".json, .html");
    checkRefused("brickyard render pack.json -o out.json", ".png");
    CHECK_FALSE(std::filesystem::exists(folder / "out.png"));
    CHECK_FALSE(std::filesystem::exists(folder / "out.json"));
}

TEST_CASE_FIXTURE(CommandFolder, "render shows a name in any script") {
    std::set<std::string> pictures;
    for (const char* name : {" ", "Стена", "砖块", "关卡"}) {
        writeContent(folder / "named.json", replaced(replaced(harbour, "Quay", name), "Zoë 林", ""));
        pictures.insert(outputOf("brickyard render named.json --level 1 --width 256 -o /dev/stdout"));
    }
    CHECK(pictures.size() == 4);
}

TEST_CASE_FIXTURE(CommandFolder, "a trace tells a whole game, the same one for a seed") {
    const std::string arguments = "pack.json --skill PERFECT --seed 010";
    const std::vector<json> trace = traceOf(arguments);
    CHECK(trace == traceOf("pack.json --skill perfect --seed 10"));
    CHECK(trace.back()["hash"] != traceOf("pack.json --skill perfect --seed 8").back()["hash"]);

    const json& start = trace.front();
    CHECK(start["event"] == "start");
    CHECK(start["grid"]["cellWidth"].get<double>() * 6 == doctest::Approx(start["board"]["width"].get<double>()));
    CHECK(trace.back()["outcome"] == "cleared");

    double time = 0;
    std::set<std::pair<int, int>> broken;
    for (const json& event : trace) {
        REQUIRE(event["t"].get<double>() >= time);
        time = event["t"];
        if (event["event"] == "paddle")
            CHECK(std::abs(event["offset"].get<double>()) <= 1);
        if (event["event"] == "brick")
            CHECK(event["hp"].is_null() == (event["row"] == 2));
        if (event.contains("hp") && event["hp"] == 0)
            broken.emplace(event["column"], event["row"]);
    }
    CHECK(broken.size() == 10);

    const json end = traceOf("pack.json --level 30 --seconds 2.5").back();
    CHECK(end["outcome"] == "timed-out");
    CHECK(end["t"].get<double>() == doctest::Approx(2.5));
}

} // namespace brickyard::test
