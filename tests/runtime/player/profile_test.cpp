#include "tests/runtime/support/player_rig.hpp"
#include "tests/support/command.hpp"
#include "tests/support/messages.hpp"

namespace brickyard::test {
namespace {

void setBest(Profile& profile, const Pack& pack, std::int64_t best) {
    profile.changeRecord(pack, [&](PackRecord& record) { record.best = best; });
}

} // namespace

TEST_CASE("settings are changed on their screen, take effect, and are there next time") {
    const TempDir home;
    PlayerRig rig(home.path());
    REQUIRE(rig.shelf.openAny(rig.player));
    rig.tap({PlayerKey::Up, PlayerKey::Up, PlayerKey::Enter, PlayerKey::Left, PlayerKey::Left, PlayerKey::Down,
             PlayerKey::Down, PlayerKey::Enter, PlayerKey::Mute});
    CHECK(rig.player.feedback().effects.reducedMotion());

    PlayerRig later(home.path());
    CHECK(later.player.profile().settings().volume == 5);
    CHECK(later.player.profile().settings().muted);
    CHECK(later.player.feedback().effects.reducedMotion());
}

TEST_CASE("scores follow a pack's id, or else its title and author") {
    const TempDir home;
    FileStorage storage(home.path(), home.path());
    Profile profile(storage);
    setBest(profile, {.id = "a", .title = "Old"}, 10);
    setBest(profile, {.title = "Стена", .author = "砖"}, 20);

    const Profile later(storage);
    CHECK(later.recordOf({.id = "a", .title = "New"}).best == 10);
    CHECK(later.recordOf({.id = "b", .title = "Old"}).best == 0);
    CHECK(later.recordOf({.title = "Стена", .author = "砖"}).best == 20);
    CHECK(later.recordOf({.title = "Стена"}).best == 0);
}

TEST_CASE("two players running at once keep each other's scores") {
    const TempDir home;
    FileStorage storage(home.path(), home.path());
    Profile one(storage);
    Profile other(storage);
    setBest(one, {.id = "a"}, 10);
    setBest(other, {.id = "b"}, 20);
    CHECK(Profile(storage).recordOf({.id = "a"}).best == 10);
    CHECK(Profile(storage).recordOf({.id = "b"}).best == 20);
}

TEST_CASE("a damaged file is set aside whole, and never takes the place of an earlier one") {
    const TempDir home;
    FileStorage storage(home.path(), home.path());
    const std::vector<std::string> damages = {R"({"packs": {"x": {"best": 12)", "[]",
                                              R"({"packs": {"x": {"next": -1}}})", std::string("\0\xff", 2)};
    for (const std::string& damage : damages) {
        writeContent(home / "progress.json", damage);
        Profile profile(storage);
        checkMentions(profile.takeNotice(), "progress.json.damaged");
        setBest(profile, {.id = "a"}, 10);
        CHECK(Profile(storage).recordOf({.id = "a"}).best == 10);
    }
    CHECK(contentOf(home / "progress.json.damaged") == damages[0]);
    CHECK(contentOf(home / "progress.json.damaged-4") == damages[3]);

    Profile running(storage);
    writeContent(home / "player.json", "volume = 3");
    running.setSettings({.volume = 2});
    CHECK(contentOf(home / "player.json.damaged") == "volume = 3");
    CHECK(Profile(storage).settings().volume == 2);
}

TEST_CASE("with nowhere to write, the user is told once and scores last until the program ends") {
    const TempDir home;
    writeContent(home / "file", "");
    for (const auto& folder : {std::optional<std::filesystem::path>(), std::optional(home / "file" / "folder")}) {
        FileStorage storage(folder, folder);
        Profile profile(storage);
        CHECK(profile.takeNotice().empty());
        setBest(profile, {.id = "a"}, 10);
        checkMentions(profile.takeNotice(), "not being saved");
        setBest(profile, {.id = "b"}, 20);
        CHECK(profile.takeNotice().empty());
        CHECK(profile.recordOf({.id = "a"}).best == 10);
    }
}

} // namespace brickyard::test
