#include "core/pack/pack_file.hpp"
#include "tests/runtime/support/player_rig.hpp"
#include "tests/support/command.hpp"
#include "tests/support/messages.hpp"

namespace brickyard::test {
namespace {

struct ReleasedPlayer {
    ReleasedPlayer() {
        for (const char* folder : {"config", "data"})
            create_directories(home / folder);
        copy_file(stored / "player.json", home / "config/player.json");
        copy_file(stored / "progress.json", home / "data/progress.json");
    }

    Pack packIn(const char* file) const { return valueOf(loadPack(stored / file)); }
    PackRecord recordAfterOpening(const Pack& pack) const {
        PlayerRig rig(home.path());
        rig.player.open(pack);
        return rig.player.record();
    }

    std::filesystem::path stored = sourcePath("tests/released/player");
    TempDir home;
};

const PackRecord orchardRecord = {20, 3, {1, 2}};

} // namespace

TEST_CASE_FIXTURE(ReleasedPlayer, "the first release's settings, opened files and progress are all there") {
    for (int start = 0; start < 2; ++start) {
        CHECK(recordAfterOpening(packIn("with-id.json")) == orchardRecord);
        CHECK(recordAfterOpening(packIn("endless.json")) == PackRecord{30, 3, {0}});
        CHECK(recordAfterOpening(packIn("untitled.json")) == PackRecord{10, 1, {0}});
    }
    PlayerRig rig(home.path());
    CHECK(rig.player.profile().takeNotice().empty());
    CHECK(rig.player.profile().settings().volume == 4);
    CHECK(rig.player.profile().settings().muted);
    CHECK(rig.player.profile().settings().reducedMotion);
    CHECK(rig.player.profile().openedFiles().size() == 3);
    rig.player.open(packIn("endless.json"));
    CHECK(rig.shows("Continue at level 4"));
}

TEST_CASE_FIXTURE(ReleasedPlayer, "the first release's progress follows the levels once the game has been opened") {
    Pack pack = packIn("with-id.json");
    recordAfterOpening(pack);
    std::rotate(pack.levels.begin(), pack.levels.begin() + 1, pack.levels.end());
    CHECK(recordAfterOpening(pack) == PackRecord{20, 2, {0, 1}});
}

TEST_CASE_FIXTURE(ReleasedPlayer,
                  "the first release's record goes to the game that plays on from it, and stays stored") {
    Pack sequel = packIn("untitled.json");
    sequel.id = "orchard";
    SUBCASE("a sequel that is only opened takes nothing away") {
        recordAfterOpening(sequel);
        CHECK(recordAfterOpening(packIn("with-id.json")) == orchardRecord);
    }
    SUBCASE("a later sequel starts afresh") {
        PlayerRig rig(home.path());
        rig.player.open(packIn("with-id.json"));
        rig.player.play(0);
        rig.playUntil(PlayerView::Cleared);
        CHECK(recordAfterOpening(sequel) == PackRecord{});
    }
    // Pages of that release may share a browser's storage with ours.
    checkMentions(contentOf(home / "data/progress.json"), R"(: { "best": 20, "next": 3, "cleared": [1, 2] })");
}

} // namespace brickyard::test
