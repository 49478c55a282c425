#include "core/analysis/bots/bot.hpp"
#include "core/analysis/proofs/proof.hpp"
#include "core/pack/pack_file.hpp"
#include "core/pack/share_code.hpp"
#include "runtime/draw/canvas.hpp"
#include "runtime/player/flow/attract_bot.hpp"
#include "tests/runtime/support/player_rig.hpp"
#include "tests/support/command.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/lbreakout_sets.hpp"
#include "tests/support/messages.hpp"

namespace brickyard::test {
namespace {

using Key = PlayerKey;
using View = PlayerView;

} // namespace

TEST_CASE_FIXTURE(FlowFixture, "a pack is played from the title to the win, with score and lives carried on") {
    player.open(packOfLevels({{"111"}, {"###"}, {"..."}, {"11"}}));
    CHECK(player.view() == View::Title);
    player.click({850, 600});
    CHECK(player.view() == View::Ready);
    rig.playUntil(View::Cleared);
    CHECK(rig.game().state().score == 30);

    rig.wait(2.6);
    CHECK(player.view() == View::Ready);
    CHECK(player.run()->place() == 3);
    CHECK(rig.game().state().field.breakableCount() == 2);
    rig.playUntil(View::Won);
    CHECK(rig.game().state().score == 50);
    rig.wait(10);
    CHECK(player.view() == View::Won);
    rig.tap({Key::Enter});
    CHECK(player.view() == View::Title);
    CHECK(PlayerRig(home.path()).player.profile().recordOf(player.identity()) == PackRecord{50, 0, {0, 3}});
}

TEST_CASE_FIXTURE(FlowFixture, "the best score is stored whenever a ball is lost") {
    start(packOfLevels({std::vector<std::string>(4, "11111111")}));
    rig.playUntil(View::Playing);
    rig.playUntil(View::Ready, false);
    REQUIRE(rig.game().state().score > 0);
    CHECK(PlayerRig(home.path()).player.profile().recordOf(player.identity()).best == rig.game().state().score);
}

TEST_CASE_FIXTURE(FlowFixture, "endless levels follow the last, and the title offers to go on from there") {
    Pack pack = packOfLevels({{"1"}});
    pack.endless = Endless{.seed = 5};
    start(pack);
    rig.playUntil(View::Cleared);
    rig.playUntil(View::Ready);
    CHECK(rig.game().state().field.breakableCount() > 10);

    PlayerRig later(home.path());
    later.player.open(pack);
    later.tap({Key::Enter});
    CHECK(later.player.run()->place() == 1);
    CHECK(later.game().stage().hash() == rig.game().stage().hash());

    // A new game takes nothing away from that.
    player.profile().changeRecord(player.identity(), [](PackRecord& record) { record.next = 20; });
    player.play(0);
    rig.playUntil(View::Cleared);
    CHECK(player.record().next == 20);
}

TEST_CASE_FIXTURE(FlowFixture, "a pack with nothing to break says so, however endless it is") {
    Pack pack = packOfLevels({{"#"}, {"."}});
    pack.endless = Endless{.mode = EndlessMode::Repeat};
    player.open(pack);
    rig.wait(5);
    rig.tap({Key::Enter});
    CHECK(player.view() == View::Message);
    rig.tap({Key::Enter});
    CHECK(player.view() == View::Title);
}

TEST_CASE_FIXTURE(FlowFixture, "game over returns to the title after 2.5 seconds without input, or retries") {
    start(packOfLevels({{"999999999", "111111111"}}));
    rig.playUntil(View::GameOver, false);
    player.click({10, 10});
    CHECK(player.view() == View::GameOver);
    rig.wait(2.4);
    CHECK(player.view() == View::GameOver);

    SUBCASE("left alone") {
        rig.wait(0.2);
        CHECK(player.view() == View::Title);
    }
    SUBCASE("with the mouse moving") {
        player.pointAt({20, 20});
        rig.wait(2.4);
        CHECK(player.view() == View::GameOver);
    }
    SUBCASE("retried") {
        rig.tap({Key::Enter});
        CHECK(player.view() == View::Ready);
        CHECK(rig.game().state().lives == 3);
        CHECK(rig.game().state().score == 0);
    }
    CHECK(player.record().best > 0);
}

TEST_CASE_FIXTURE(FlowFixture, "Space serves a waiting ball and otherwise pauses, and so does losing focus") {
    start(packOfLevels({{"99"}}));
    player.press(Key::Space);
    rig.wait(0.1);
    player.press(Key::Space); // The key repeats.
    CHECK(player.view() == View::Playing);
    player.release(Key::Space);

    SUBCASE("Space") {
        rig.tap({Key::Space});
    }
    SUBCASE("focus") {
        player.loseFocus();
    }
    SUBCASE("a tap on the HUD") {
        player.useDevice(PlayerDevice::Touch);
        player.click(rig.camera().toPixels(Vec2{100, -20}));
    }
    CHECK(player.view() == View::Paused);
    const std::uint64_t hash = rig.game().hash();
    rig.wait(5);
    CHECK(rig.game().hash() == hash);
    rig.tap({Key::Space, Key::Space});
    rig.wait(0.5);
    CHECK(player.view() == View::Playing);
    CHECK(rig.game().hash() != hash);

    rig.tap({Key::Escape, Key::Down, Key::Enter});
    CHECK(player.view() == View::Ready);
    CHECK(rig.game().tick() == 0);
}

TEST_CASE_FIXTURE(FlowFixture, "a cleared level is never paused, so no restart takes its points") {
    start(packOfLevels({{"1"}, {"1"}, {"99"}}));
    rig.playUntil(View::Cleared);
    SUBCASE("losing focus holds the banner") {
        player.loseFocus();
        player.pointAt({20, 20});
        rig.wait(10);
        CHECK(player.view() == View::Cleared);
        player.click({20, 200});
    }
    SUBCASE("Escape pauses the next level") {
        rig.tap({Key::Escape});
        CHECK(player.view() == View::Paused);
        rig.clickOn("Restart level");
    }
    CHECK(player.view() == View::Ready);
    CHECK(player.run()->place() == 1);
    CHECK(rig.game().state().score == 10);
    rig.playUntil(View::Cleared);
    rig.wait(2.6);
    CHECK(player.run()->place() == 2);
}

TEST_CASE_FIXTURE(FlowFixture, "a countdown serves by itself") {
    start(packOf({"99"}, Preset::Streak));
    rig.wait(2.9);
    CHECK(player.view() == View::Ready);
    rig.wait(0.2);
    CHECK(player.view() == View::Playing);
}

TEST_CASE_FIXTURE(FlowFixture, "mouse, keys and gamepad each steer, and no press is too quick") {
    start(packOfLevels({{"99"}}));
    const auto paddle = [&] { return rig.game().state().paddle.at(rig.game().time()); };
    player.pointAt(rig.camera().toPixels(Vec2{100, 400}));
    rig.wait(1.0 / 60);
    CHECK(std::abs(paddle() - 100) < 0.1);

    rig.tap({Key::Right});
    rig.wait(1);
    CHECK(paddle() > 101);
    CHECK(paddle() < 110);
    player.press(Key::Right);
    rig.wait(1);
    CHECK(paddle() == 320 - 28);
    player.release(Key::Right);

    player.setGamepad({.x = -1});
    rig.wait(1);
    CHECK(paddle() == 28);
    player.setGamepad({.confirm = true});
    player.setGamepad({});
    player.update(0);
    CHECK(player.view() == View::Playing);
    player.setGamepad({.start = true});
    CHECK(player.view() == View::Paused);
}

TEST_CASE_FIXTURE(FlowFixture, "the pause menu shows a level's proof, and then the game goes on where it was") {
    Pack pack = packOfLevels({{"111"}});
    const StagePtr stage = makeStage(pack, 0);
    Replay replay = {.seed = 3};
    playBotGame(stage, Skill::Perfect, replay.seed, botTimeLimit(*stage), nullptr, &replay);
    pack.levels[0].proof = makeProof(*stage, replay, "perfect");

    SUBCASE("a fresh proof") {
        start(pack);
        const std::uint64_t hash = rig.game().hash();
        rig.tap({Key::Escape, Key::Down, Key::Down, Key::Enter, Key::Right, Key::Right});
        while (player.view() == View::Solution && !rig.game().over())
            player.update(1.0 / 144);
        CHECK(rig.game().outcome() == Outcome::Cleared);
        rig.playUntil(View::Paused);
        CHECK(rig.game().hash() == hash);
        CHECK(player.record() == PackRecord{});
    }
    SUBCASE("a stale one is not offered") {
        pack.levels[0].grid.set({0, 0}, Brick{.hp = 2});
        start(pack);
        rig.tap({Key::Escape, Key::Down, Key::Down, Key::Enter});
        CHECK(player.view() == View::Legend);
    }
}

TEST_CASE_FIXTURE(FlowFixture, "the chooser offers shipped packs, opened files and pasted codes") {
    const std::size_t shipped = rig.shelf.list(player.profile()).size();
    CHECK(shipped >= 6);
    valueOf(rig.shelf.openFile(player, lbreakoutFolder / "LBreakout2"));
    CHECK(player.pack()->rules.preset == Preset::LBreakout);

    const Pack pasted = packOfLevels({{"123"}, {"45"}});
    for (int time = 0; time < 2; ++time)
        rig.shelf.openPasted(player, "  " + toShareCode(pasted) + "\n");
    CHECK(player.pack()->levels == pasted.levels);

    PlayerRig later(home.path());
    CHECK(later.shelf.list(later.player.profile()).size() == shipped + 2);
    REQUIRE(later.shelf.openAny(later.player));
    later.tap({Key::Down, Key::Enter, Key::Down, Key::Down, Key::Down, Key::Enter});
    CHECK(later.player.pack()->levels == pasted.levels);
    later.tap({Key::Down, Key::Down, Key::Enter, Key::Right, Key::Enter});
    CHECK(later.player.view() == View::Ready);
    CHECK(later.player.run()->place() == 1);
}

TEST_CASE_FIXTURE(FlowFixture, "the packs folder is judged by content, which is read only once") {
    const TempDir folder;
    writeContent(folder / "code.txt", "Try this: " + toShareCode(packOf({"1"})));
    writeContent(folder / "notes.txt", "Nothing to play");
    const std::vector<PackSource> sources = PackShelf(folder.path(), folder.path()).list(player.profile());
    REQUIRE(sources.size() == 1);
    std::filesystem::remove(folder / "code.txt");
    CHECK(valueOf(sources[0].open()).levels.size() == 1);
}

TEST_CASE_FIXTURE(FlowFixture, "a bad file or a cut code gets a message, and the game waits behind it") {
    start(packOfLevels({{"99"}}));
    SUBCASE("a file") {
        writeContent(home / "bad.json", "{\"format\": 3");
        checkMentions(messageOf(rig.shelf.openFile(player, home / "bad.json")), "bad.json");
    }
    SUBCASE("a code") {
        rig.shelf.openPasted(player, toShareCode(*player.pack()).substr(0, 30));
    }
    CHECK(player.view() == View::Message);
    rig.tap({Key::Enter});
    CHECK(player.view() == View::Paused);
    CHECK(player.pack()->title == "Test");
}

TEST_CASE("the attract bot plays each shipped pack well, with a paddle that never jumps") {
    for (const char* name : {"classic", "arcade", "mini", "streak", "neon", "showcase", "clockwork"}) {
        const StagePtr stage = makeStage(valueOf(loadPack(sourcePath(fmt::format("levels/{}.json", name)))), 0);
        int broken = 0;
        int livesLost = 0;
        double sharpestTurn = 0;
        for (int seed = 0; seed < 10; ++seed) {
            Game game(stage, seed);
            AttractBot bot(seed);
            for (double speed = 0; game.time() < 20 && !game.over();) {
                bot.play(game, 1);
                sharpestTurn = std::max(sharpestTurn, std::abs(game.state().input.speed - speed) / game.layout().width);
                speed = game.state().input.speed;
            }
            broken += game.state().bricksBroken;
            livesLost += game.state().livesLost;
        }
        INFO(std::string(name));
        CHECK(broken > 50);
        CHECK(livesLost <= 5);
        CHECK(sharpestTurn < 0.5);
    }
}

TEST_CASE_FIXTURE(FlowFixture, "extreme rules in extreme windows are drawn with a bounded number of sprites") {
    Random random(3);
    Canvas canvas;
    for (int round = 0; round < 90; ++round) {
        Pack pack = packOfLevels({{"9*gr#", "1h1c1"}});
        pack.theme = static_cast<Theme>(round % 3);
        for (const RuleInfo& rule : ruleTable())
            if (random.chance(0.7))
                pack.rules.set(rule.key, random.chance(0.5) ? rule.min : rule.max);
        const int width = 1 << random.below(14);
        player.resize(width, 1 << random.below(14));
        start(pack);
        for (int frame = 0; frame < 12; ++frame) {
            player.click({});
            player.update(0.1);
            canvas.reset(player.window());
            player.draw(canvas);
            REQUIRE(canvas.sprites().size() < 5'000);
        }
    }
}

TEST_CASE("random input never breaks the player, in any window") {
    const TempDir home;
    PlayerRig rig(home.path());
    REQUIRE(rig.shelf.openAny(rig.player));
    Random random(7);
    Canvas canvas;
    std::set<View> seen;
    for (int step = 0; step < 4'000; ++step) {
        const Vec2 pixel = {random.between(-50, rig.player.window().right + 50),
                            random.between(-50, rig.player.window().bottom + 50)};
        const int action = random.below(20);
        if (action < 14)
            rig.tap({static_cast<Key>(action < 13 ? action % 7 : 10 + random.below(4))});
        else if (action < 17)
            action == 14 && !rig.player.pressPointer(pixel) ? rig.player.click(pixel) : rig.player.pointAt(pixel);
        else if (action == 17)
            rig.player.scroll(pixel.x - pixel.y);
        else if (action == 18 && random.chance(0.1))
            rig.player.resize(1 << random.below(12), 1 << random.below(12));
        rig.player.update(random.unit());
        canvas.reset(rig.player.window());
        rig.player.draw(canvas);
        seen.insert(rig.player.view());
    }
    CHECK(seen.size() >= 8);
}

} // namespace brickyard::test
