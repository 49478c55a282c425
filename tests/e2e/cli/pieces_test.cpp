#include "core/base/codec.hpp"
#include "core/base/deflate.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "tests/e2e/cli/command_folder.hpp"

#include <map>

namespace brickyard::test {
namespace {

/// With mill.json, whose rows are all dots and whose 90 bricks are in four moving pieces.
class MillFolder : public CommandFolder {
public:
    MillFolder() { writeContent(folder / "mill.json", contentOf(sourcePath("tests/data/mill.json"))); }

    Level levelIn(const std::string& file) const {
        return valueOf(parsePack(contentOf(folder / file), file)).levels.at(0);
    }
};

} // namespace

TEST_CASE_FIXTURE(MillFolder, "info counts the bricks in pieces") {
    const json level = json::parse(outputOf("brickyard info mill.json --json"))["levels"][0];
    CHECK(level["pieces"] == 4);
    CHECK(level["bricks"] == 90);
    CHECK(level["hp"] == 180);
    checkMentions(outputOf("brickyard info mill.json"), "12x1       4      90         180  Two wheels");
}

TEST_CASE_FIXTURE(MillFolder, "fmt, share and import keep a level's pieces, and its games") {
    outputOf("brickyard fmt mill.json -o tidy.json");
    CHECK(outputOf("brickyard fmt - < tidy.json") == contentOf(folder / "tidy.json"));
    outputOf(R"sh(brickyard import --code "$(brickyard share mill.json)" -o whole.json)sh");
    outputOf("brickyard share mill.json --level 1 > level.code && brickyard import level.code -o one.json");
    const json end = traceOf("mill.json").back();
    for (const std::string file : {"tidy.json", "whole.json", "one.json"}) {
        CHECK(levelIn(file).pieces == levelIn("mill.json").pieces);
        CHECK(traceOf(file).back() == end);
    }
}

TEST_CASE_FIXTURE(MillFolder, "a file that differs only in a piece is other work, and is kept") {
    json other = json::parse(contentOf(folder / "mill.json"));
    other["levels"][0]["pieces"][0]["angle"] = 30;
    writeContent(folder / "other.json", other.dump());
    outputOf("brickyard fmt mill.json -o other.json");
    CHECK(levelIn("other.json.bak").pieces[0].angle == 30);
}

TEST_CASE_FIXTURE(MillFolder, "export proves a level of pieces, and a page holds it") {
    outputOf("brickyard export mill.json -o out.json");
    const Level exported = levelIn("out.json");
    CHECK(exported.pieces == levelIn("mill.json").pieces);
    CHECK(exported.proof);
    const json problems = json::parse(outputOf("brickyard check out.json --json"))["problems"];
    CHECK(std::none_of(problems.begin(), problems.end(),
                       [](const json& problem) { return problem["code"] == "stale-proof"; }));

    // The web player may not have been built, so a copy of the program gets a bare page in its place.
    outputOf("mkdir -p bin share/brickyard/web && cp " + shellWord(programPath("brickyard").string()) + " bin");
    writeContent(folder / "share/brickyard/web/player.html", "{{title}}|{{pack}}");
    outputOf("bin/brickyard export out.json -o game.html");
    const std::string page = contentOf(folder / "game.html");
    REQUIRE(page.starts_with("Mill|"));
    CHECK(inflateBytes(fromBase64Url(page.substr(5)).value(), limits::fileBytes) == contentOf(folder / "out.json"));
}

TEST_CASE_FIXTURE(MillFolder, "analyze rates a level of pieces alike on any number of threads") {
    const json alone =
        json::parse(outputOf("brickyard analyze mill.json --skill expert --games 12 --threads 1 --json"));
    CHECK(alone == json::parse(outputOf("brickyard analyze mill.json --skill expert --games 12 --threads 2 --json")));
    CHECK(alone["levels"][0]["cleared"] > 0);
}

TEST_CASE_FIXTURE(MillFolder, "a trace names the piece and the cell of each hit") {
    const std::vector<json> trace = traceOf("mill.json --skill perfect");
    REQUIRE(trace.back()["outcome"] == "cleared");
    std::map<int, int> broken;
    for (const json& event : trace) {
        if (event["event"] == "brick" && event["hp"] == 0 && event["copy"] == 0)
            ++broken[event["piece"].get<int>()];
    }
    CHECK(broken == std::map<int, int>{{0, 25}, {1, 25}, {2, 24}, {3, 16}});
}

TEST_CASE_FIXTURE(CommandFolder, "a trace tells of portals, channels and slips") {
    writeContent(folder / "wired.json", R"({"format": "brickyard-pack", "version": 2, "levels": [{
        "legend": {"o": {"hp": 3}, "#": {"kind": "steel"}, "k": {"kind": "key", "channel": 4},
                   "&": {"kind": "portal", "channel": 1}},
        "rows": ["ooooooooo", "...k.....", "&.......&"],
        "pieces": [{"at": [160, 200], "rows": ["###"], "copies": 2, "motion": [{"kind": "spin", "seconds": 0.4}]}]}]})");
    std::map<std::string, json> first;
    for (const json& event : traceOf("wired.json --skill perfect"))
        first.emplace(event["event"], event);
    CHECK(first.at("channel")["channel"] == 4);
    CHECK(first.at("channel")["on"] == true);
    CHECK(first.at("portal").contains("vx"));
    CHECK(first.at("slip")["piece"] == 0);
    CHECK(first.at("slip")["copy"] < 2);
}

} // namespace brickyard::test
