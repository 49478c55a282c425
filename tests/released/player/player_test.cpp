#include "core/pack/pack_file.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/share_code.hpp"
#include "tests/runtime/support/player_rig.hpp"
#include "tests/support/command.hpp"
#include "tests/support/messages.hpp"

#include <nlohmann/json.hpp>

#include <regex>

namespace brickyard::test {
namespace {

struct ReleasedPlayer {
    ReleasedPlayer() {
        for (const char* folder : {"config", "data/packs", "games"})
            create_directories(home / folder);
        copy_file(stored / "player.json", home / "config/player.json");
        // The player opens the files that it lists, so they must be the test's own.
        writeContent(home / "data/progress.json",
                     std::regex_replace(contentOf(stored / "progress.json"), std::regex("/home/designer/games"),
                                        (home / "games").string()));
    }

    Pack packIn(const char* file) const { return valueOf(loadPack(stored / file)); }
    Pack sequel() const {
        Pack pack = packIn("untitled.json");
        pack.id = "orchard";
        return pack;
    }
    PackRecord recordAfterOpening(const Pack& pack) const {
        PlayerRig rig(home.path());
        rig.player.open(pack);
        return rig.player.record();
    }

    std::filesystem::path stored = sourcePath("tests/released/player");
    TempDir home;
};

const PackRecord orchardRecord = {20, 0, {1, 2}};

} // namespace

TEST_CASE_FIXTURE(ReleasedPlayer, "the first release's settings, opened files and progress are all there") {
    for (int start = 0; start < 2; ++start) {
        CHECK(recordAfterOpening(packIn("with-id.json")) == orchardRecord);
        CHECK(recordAfterOpening(packIn("endless.json")) == PackRecord{30, 3, {0}});
        CHECK(recordAfterOpening(packIn("untitled.json")) == PackRecord{10, 0, {0}});
    }
    PlayerRig rig(home.path());
    CHECK(rig.player.profile().takeNotice().empty());
    CHECK(rig.player.profile().settings().volume == 4);
    CHECK(rig.player.profile().settings().muted);
    CHECK(rig.player.profile().settings().reducedMotion);
    CHECK(rig.player.profile().openedFiles().size() == 3);
    for (const auto& [file, level] : {std::pair{"with-id.json", 4}, {"endless.json", 4}, {"untitled.json", 2}}) {
        rig.player.open(packIn(file));
        CHECK(rig.shows(fmt::format("Continue at level {}", level)));
    }
}

TEST_CASE_FIXTURE(ReleasedPlayer, "the first release's progress follows the levels once the game has been opened") {
    Pack pack = packIn("with-id.json");
    recordAfterOpening(pack);
    std::rotate(pack.levels.begin(), pack.levels.begin() + 1, pack.levels.end());
    CHECK(recordAfterOpening(pack) == PackRecord{20, 0, {0, 1}});
}

TEST_CASE_FIXTURE(ReleasedPlayer, "the first release's record is tied to the file that it listed, whatever is opened") {
    SUBCASE("an opened file") {
        copy_file(stored / "with-id.json", home / "games/with-id.json");
    }
    SUBCASE("one in the packs folder") {
        copy_file(stored / "with-id.json", home / "data/packs/orchard.json");
    }
    Pack update = packIn("with-id.json");
    std::rotate(update.levels.begin(), update.levels.begin() + 1, update.levels.end());
    const std::string before = contentOf(home / "data/progress.json");
    CHECK(recordAfterOpening(sequel()) == PackRecord{});
    writeContent(home / "data/progress.json", before);
    CHECK(recordAfterOpening(update) == PackRecord{20, 0, {0, 1}});
    CHECK(recordAfterOpening(sequel()) == PackRecord{});
    CHECK(recordAfterOpening(packIn("with-id.json")) == orchardRecord);
}

TEST_CASE_FIXTURE(ReleasedPlayer, "the known packs are opened only for a record that is not tied yet") {
    FileStorage storage(home / "config", home / "data");
    int listings = 0;
    Player player(storage, {.listPacks = [&] {
                      ++listings;
                      return std::vector<PackSource>();
                  }});
    player.open(packOfLevels({{"1"}}));
    CHECK(listings == 0);
    player.open(packIn("with-id.json"));
    player.open(packIn("with-id.json"));
    CHECK(listings == 1);
}

TEST_CASE_FIXTURE(ReleasedPlayer, "a game that is not listed keeps its record, though a sequel is played first") {
    PlayerRig rig(home.path());
    SUBCASE("from a file") {
        writeContent(home / "sequel.json", formatPack(sequel()));
        valueOf(rig.shelf.openFile(rig.player, home / "sequel.json"));
    }
    SUBCASE("from a code") {
        rig.shelf.openPasted(rig.player, toShareCode(sequel()));
    }
    rig.player.profile().changeRecord(rig.player.identity(), [](PackRecord& record) { record = {90, 0, {0}}; });
    CHECK(recordAfterOpening(packIn("with-id.json")) == orchardRecord);
    // Pages of that release may share a browser's storage with ours.
    const auto recordIn = [](const std::filesystem::path& file) {
        return nlohmann::json::parse(contentOf(file)).at("packs").at("b05d40eb04f61372");
    };
    CHECK(recordIn(home / "data/progress.json") == recordIn(stored / "progress.json"));
}

} // namespace brickyard::test
