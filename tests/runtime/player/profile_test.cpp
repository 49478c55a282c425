#include "tests/runtime/support/player_rig.hpp"
#include "tests/support/command.hpp"
#include "tests/support/messages.hpp"

namespace brickyard::test {
namespace {

GameIdentity gameCalled(const std::string& id) {
    Pack pack = packOf({"1"});
    pack.id = id;
    return identityOf(pack);
}

void setBest(Profile& profile, const GameIdentity& game, std::int64_t best) {
    profile.changeRecord(game, [&](PackRecord& record) { record.best = best; });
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

TEST_CASE("two players running at once keep each other's scores") {
    const TempDir home;
    FileStorage storage(home.path(), home.path());
    Profile one(storage);
    Profile other(storage);
    setBest(one, gameCalled("a"), 10);
    setBest(other, gameCalled("b"), 20);
    CHECK(Profile(storage).recordOf(gameCalled("a")).best == 10);
    CHECK(Profile(storage).recordOf(gameCalled("b")).best == 20);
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
        setBest(profile, gameCalled("a"), 10);
        CHECK(Profile(storage).recordOf(gameCalled("a")).best == 10);
    }
    CHECK(contentOf(home / "progress.json.damaged") == damages[0]);
    CHECK(contentOf(home / "progress.json.damaged-4") == damages[3]);

    Profile running(storage);
    writeContent(home / "player.json", "volume = 3");
    running.changeSettings([](PlayerSettings& settings) { settings.volume = 2; });
    CHECK(contentOf(home / "player.json.damaged") == "volume = 3");
    CHECK(Profile(storage).settings().volume == 2);
}

TEST_CASE("a stored value of the wrong kind or size counts as damage, and one that is not known does not") {
    const TempDir home;
    FileStorage storage(home.path(), home.path());
    const auto noticeFor = [&](const char* file, const std::string& text) {
        CAPTURE(text);
        writeContent(home / file, text);
        return Profile(storage).takeNotice();
    };
    for (const std::string value : {"-1", "1e300", "18446744073709551615", "true", "null", "\"1\"", "[]", "{}"}) {
        checkMentions(noticeFor("player.json", fmt::format(R"({{"volume": {}}})", value)), "damaged");
        for (const char* member : {R"("best": {})", R"("next": {})", R"("cleared": [0, {}])"}) {
            const std::string record = fmt::format(fmt::runtime(member), value);
            checkMentions(noticeFor("progress.json", fmt::format(R"({{"packs": {{"x": {{{}}}}}}})", record)),
                          "damaged");
        }
    }
    checkMentions(noticeFor("player.json", R"({"volume": 4294967297})"), "damaged");
    checkMentions(noticeFor("player.json", R"({"muted": 1})"), "damaged");
    checkMentions(noticeFor("progress.json", std::string(100'000, '[') + std::string(100'000, ']')), "damaged");
    CHECK(noticeFor("player.json", "\xEF\xBB\xBF{\"volume\": 3, \"later\": [-1]}").empty());
    CHECK(Profile(storage).settings().volume == 3);
}

TEST_CASE("with nowhere to write, the user is told once and scores last until the program ends") {
    const TempDir home;
    writeContent(home / "file", "");
    for (const auto& folder : {std::optional<std::filesystem::path>(), std::optional(home / "file" / "folder")}) {
        FileStorage storage(folder, folder);
        Profile profile(storage);
        CHECK(profile.takeNotice().empty());
        setBest(profile, gameCalled("a"), 10);
        checkMentions(profile.takeNotice(), "not being saved");
        setBest(profile, gameCalled("b"), 20);
        CHECK(profile.takeNotice().empty());
        CHECK(profile.recordOf(gameCalled("a")).best == 10);
    }
}

} // namespace brickyard::test
