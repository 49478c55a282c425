#include "core/pack/pack_file.hpp"
#include "tests/support/command.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/messages.hpp"

#include <nlohmann/json.hpp>

namespace brickyard::test {
namespace {

/// A folder with sound.json, of one level, and sealed.json, whose second level has an error.
class TwoPacks {
public:
    TwoPacks() {
        Pack pack = packOf({"111111111", "1.2.1.2.1"});
        pack.levels[0].name = "Wall";
        REQUIRE(savePack(folder / "sound.json", pack));
        pack.levels.push_back({.name = "Vault", .grid = gridOf({"...###...", "...#1#..1", "...###..."})});
        pack.levels.push_back({.name = "Dots", .grid = gridOf({".1.1.1.1."})});
        REQUIRE(savePack(folder / "sealed.json", pack));
    }

    CommandResult run(const std::string& line) const { return runShell(line, folder.path()); }
    nlohmann::json jsonOf(const std::string& line) const { return nlohmann::json::parse(run(line + " --json").output); }

    TempDir folder;
};

} // namespace

TEST_CASE_FIXTURE(TwoPacks, "analyze gives the same figures on any number of threads") {
    const auto alone = jsonOf("brickyard analyze sealed.json --games 60 --threads 1");
    CHECK(alone == jsonOf("brickyard analyze sealed.json --games 60 --threads 2"));
    CHECK(alone != jsonOf("brickyard analyze sealed.json --games 60 --seed 2"));
    CHECK(alone["levels"][2] == jsonOf("brickyard analyze sealed.json --games 60 --level 3")["levels"][0]);

    const auto& wall = alone["levels"][0];
    CHECK(wall["name"] == "Wall");
    CHECK(wall["cleared"].get<int>() + wall["lost"].get<int>() + wall["timedOut"].get<int>() == wall["games"]);
    CHECK(wall["clearSeconds"]["p10"] < wall["clearSeconds"]["p50"]);
    CHECK(wall["clearSeconds"]["p50"] < wall["clearSeconds"]["p90"]);
    CHECK(wall["difficulty"] < alone["levels"][1]["difficulty"]);
}

TEST_CASE_FIXTURE(TwoPacks, "analyze counts games that run out of time") {
    const auto level =
        jsonOf("brickyard analyze sealed.json --level 2 --skill perfect --games 5 --seconds 30")["levels"][0];
    CHECK(level["timedOut"] == 5);
    CHECK(level["simulatedSeconds"] == 150);
    CHECK(level["clearSeconds"]["p50"].is_null());
}

TEST_CASE_FIXTURE(TwoPacks, "analyze prints a table, and a progress bar only on a terminal") {
    const CommandResult piped = run("brickyard analyze sound.json --games 50");
    CHECK(piped.status == 0);
    checkMentions(piped.output, "Difficulty");
    checkMentions(piped.output, "Wall");
    CHECK(piped.errors.empty());
    checkMentions(run("script -qec 'brickyard analyze sound.json --games 50' /dev/null").output, "Playing [");
    CHECK(run("brickyard analyze sound.json --level 2").status == 2);
    checkMentions(run("brickyard analyze sound.json --skill exprt").errors, "expert");
}

TEST_CASE_FIXTURE(TwoPacks, "check names the file, the level and the cells") {
    CHECK(run("brickyard check sound.json").status == 0);
    CHECK(jsonOf("brickyard check sound.json")["problems"].empty());

    const CommandResult text = run("brickyard check sound.json sealed.json");
    CHECK(text.status == 1);
    checkMentions(text.output, R"(sealed.json: level 2 "Vault": error: 1 brick cannot be reached)");
    const auto problems = jsonOf("brickyard check sound.json sealed.json")["problems"];
    REQUIRE(problems.size() == 1);
    CHECK(problems[0]["file"] == "sealed.json");
    CHECK(problems[0]["level"] == 2);
    CHECK(problems[0]["severity"] == "error");
    CHECK(problems[0]["code"] == "unreachable");
    CHECK(problems[0]["cells"] == nlohmann::json::parse(R"([{"column": 4, "row": 1}])"));
}

TEST_CASE_FIXTURE(TwoPacks, "check names the piece and the copy that a cell is in") {
    const std::string check = R"(echo '{"format": "brickyard-pack", "version": 2, "title": "Away", "levels": [{
        "legend": {"o": {}}, "rows": ["o..."], "pieces": [{"at": [-200, 99], "copies": 2, "rows": [".o"]}]}]}' |
        brickyard check -)";
    checkMentions(run(check).output, "(1, 0) in piece 1, copy 1; (1, 0) in piece 1, copy 2");
    CHECK(jsonOf(check)["problems"].at(0)["cells"].at(1) ==
          nlohmann::json::parse(R"({"column": 1, "row": 0, "piece": 0, "copy": 1})"));
}

TEST_CASE_FIXTURE(TwoPacks, "check goes on past a file that it refuses") {
    const CommandResult result = run("brickyard check missing.json sealed.json");
    CHECK(result.status == 2);
    checkMentions(result.errors, "missing.json");
    checkMentions(result.output, "unreachable");
}

TEST_CASE_FIXTURE(TwoPacks, "export refuses errors, or leaves those levels out and lists them") {
    const CommandResult refused = run("brickyard export sealed.json -o out.json");
    CHECK(refused.status == 1);
    checkMentions(refused.errors, R"(level 2 "Vault")");
    CHECK_FALSE(std::filesystem::exists(folder / "out.json"));

    const CommandResult skipped = run("brickyard export sealed.json -o out.json --skip-broken");
    CHECK(skipped.status == 0);
    checkMentions(skipped.errors, R"(Left out level 2 "Vault")");
    checkMentions(skipped.errors, "2 levels, 2 of them proved");
    CHECK(jsonOf("brickyard check out.json")["problems"].empty());
    CHECK(run("brickyard export sealed.json -o sealed.json --skip-broken").status == 2);
}

TEST_CASE_FIXTURE(TwoPacks, "a proof that no longer fits is a warning, and the pack still opens") {
    REQUIRE(run("brickyard export sound.json -o out.json && sed -i 's/\"hp\": 2/\"hp\": 3/' out.json").status == 0);
    CHECK(run("brickyard check out.json").status == 0);
    CHECK(jsonOf("brickyard check out.json")["problems"].at(0)["code"] == "stale-proof");
}

TEST_CASE_FIXTURE(TwoPacks, "a level that no bot clears is a warning, and is exported only on request") {
    Pack healing = packOf({"rrrr"});
    for (int column = 0; column < 4; ++column)
        healing.levels[0].grid.set({column, 0}, Brick{.kind = BrickKind::Regenerating, .hp = 3});
    healing.rules.set("grid.top", 0);
    healing.rules.set("ball.speed", 150);
    Pack huge = {.levels = {{.grid = gridOf(std::vector(150, std::string(200, '1')))}}};
    for (Pack pack : {healing, packOf({"...###...", "...#.#...", "...##g..."}), huge}) {
        pack.rules.set("drops.chance", 0);
        pack.levels.push_back({.name = "Easy", .grid = gridOf({"111"})});
        REQUIRE(savePack(folder / "hard.json", pack));
        const auto problems = jsonOf("brickyard check hard.json")["problems"];
        REQUIRE(problems.size() == 1);
        CHECK(problems[0]["code"] == "not-cleared");
        CHECK(problems[0]["severity"] == "warning");

        const CommandResult refused = run("rm -f out.json; brickyard export hard.json -o out.json");
        CHECK(refused.status == 1);
        for (const char* wayOn : {"yourself", "--skip-broken", "--allow-unproved"})
            checkMentions(refused.errors, wayOn);
        CHECK_FALSE(std::filesystem::exists(folder / "out.json"));
        checkMentions(run("brickyard export hard.json -o out.json --allow-unproved").errors,
                      "2 levels, 1 of them proved");
        checkMentions(run("brickyard export hard.json -o out.json --skip-broken").errors, "1 level, 1 of them proved");
        CHECK(jsonOf("brickyard check out.json")["problems"].empty());
    }
}

TEST_CASE_FIXTURE(TwoPacks, "time-outs are a warning of their own, and never the time of a hunt") {
    const std::string side = "....#", full = side + ".1111111.#....", empty = side + ".........#....";
    Pack pack = packOf(
        {"...................", "....#####.#####....", empty, full, full, full, full, empty, "....###########...."},
        Preset::Arcade);
    pack.rules.set("grid.top", 24);
    pack.rules.set("grid.rowHeight", 19);
    pack.rules.set("ball.radius", 6);
    REQUIRE(savePack(folder / "shut.json", pack));
    const auto problem = jsonOf("brickyard check shut.json")["problems"].at(0);
    CHECK(problem["code"] == "times-out");
    checkMentions(problem["message"].get<std::string>(), "ran out of time");

    const auto level = jsonOf("brickyard analyze sealed.json --level 2 --skill perfect --games 5")["levels"][0];
    CHECK(level["timedOut"] == 5);
    CHECK(level["lastBricksSeconds"]["p50"].is_null());
}

TEST_CASE_FIXTURE(TwoPacks, "analyze plays a level with the lives that a player brings to it") {
    const auto livesAtLast = [&](const RuleOverrides& first, const RuleOverrides& last) {
        Pack pack = {.levels = {{.grid = gridOf({"#"})},
                                {.rules = first, .grid = gridOf({"1"})},
                                {.rules = last, .grid = gridOf({"999999999", "999999999"})}}};
        pack.rules.set("ball.speed", 2000);
        pack.rules.set("drops.chance", 0);
        REQUIRE(savePack(folder / "lives.json", pack));
        return jsonOf("brickyard analyze lives.json --level 3 --skill novice --games 9")["levels"][0]["meanLivesLost"];
    };
    RuleOverrides nine;
    nine.set("lives", 9);
    CHECK(livesAtLast({}, nine) == 3);
    CHECK(livesAtLast({}, {.preset = Preset::LBreakout}) == 3);
    CHECK(livesAtLast(nine, {}) == 9);
}

TEST_CASE("under extreme rules a game of an analysis times out by its events") {
    const TwoPacks packs;
    Pack pack = packOf({"1#####", "######"});
    for (const auto& [key, value] : {std::pair{"ball.speed", 25'000},
                                     {"paddle.width", 4000},
                                     {"board.height", 100},
                                     {"ball.radius", 10},
                                     {"board.width", 100},
                                     {"grid.top", 0}})
        pack.rules.set(key, value);
    REQUIRE(savePack(packs.folder / "extreme.json", pack));
    const nlohmann::json level = packs.jsonOf("brickyard analyze extreme.json --seconds 7200 --games 1")["levels"][0];
    CHECK(level["timedOut"].get<int>() == 1);
    CHECK(level["simulatedSeconds"].get<double>() < 7000);
}

} // namespace brickyard::test
