#include "core/analysis/bots/bot.hpp"
#include "core/analysis/proofs/proof.hpp"
#include "core/generate/endless.hpp"
#include "core/generate/generator.hpp"
#include "core/import/open.hpp"
#include "core/pack/pack_json.hpp"
#include "tests/support/command.hpp"
#include "tests/support/messages.hpp"

namespace brickyard::test {
namespace {

const std::filesystem::path storedPacks = sourcePath("tests/released/packs");

Pack storedPack(const char* name) {
    return valueOf(openPack(storedPacks / name)).pack;
}

} // namespace

TEST_CASE("a released pack is saved again byte for byte, and its proofs are kept") {
    for (const char* name : {"every-kind.json", "recipes.json"})
        CHECK(formatPack(storedPack(name)) == contentOf(storedPacks / name));
    CHECK(runShell("brickyard export every-kind.json -o -", storedPacks).output ==
          contentOf(storedPacks / "every-kind.json"));
}

TEST_CASE("a released proof plays the very game that it did") {
    const Pack pack = storedPack("every-kind.json");
    CHECK(pack.levels.at(0).proof.value().by == provedByDesigner);
    std::string ends;
    for (int index = 0; index < std::ssize(pack.levels); ++index) {
        const StagePtr stage = makeStage(pack, index);
        const Replay replay = valueOf(verifyProof(pack.levels[index].proof.value(), stage));
        Game game(stage, replay.seed);
        playReplay(game, replay, botTimeLimit(*stage));
        ends += fmt::format("{} {} {:x}\n", game.tick(), game.state().score, game.hash());
    }
    CHECK(ends == "325 10 deed16b1f31a7934\n"
                  "2083 870 a9f4817f8b07dc5\n"
                  "5825 19140 5b98c3afc078060c\n"
                  "2278 650 f1e32b49f974b32a\n"
                  "3990 10110 318696c375e2a5c\n"
                  "3303 2070 7e716895e1fab135\n"
                  "8392 1900 1c93b0e5c09f48e2\n");
}

TEST_CASE("a released share code gives its pack or its level") {
    const Pack pack = storedPack("every-kind.json");
    CHECK(formatPack(storedPack("every-kind.code")) == formatPack(pack));
    for (const auto& [name, index] : {std::pair{"level-3.code", 2}, {"endless-level-20.code", 19}}) {
        const Pack lone = storedPack(name);
        const Level inPack = levelAt(pack, index);
        CHECK(lone.levels.at(0).name == inPack.name);
        CHECK(makeStage(lone, 0)->grid == inPack.grid);
        CHECK(makeStage(lone, 0)->hash() == makeStage(inPack.grid, rulesFor(pack, inPack, index))->hash());
    }
}

TEST_CASE("a released recipe gives its level") {
    const Pack pack = storedPack("recipes.json");
    REQUIRE(pack.levels.size() == 10);
    for (const Level& level : pack.levels) {
        const Level again = generateLevel(level.generator.value());
        CHECK(again.grid == level.grid);
        CHECK(again.name == level.name);
    }
}

} // namespace brickyard::test
