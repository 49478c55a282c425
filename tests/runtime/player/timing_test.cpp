#include "core/analysis/bots/bot.hpp"
#include "runtime/play/frame_clock.hpp"
#include "tests/runtime/support/player_rig.hpp"
#include "tests/support/grids.hpp"

namespace brickyard::test {
namespace {

/// Ways to show a sixth of a second of play, as the real lengths of its frames. The last has a stall of one second.
const std::vector<std::vector<double>> framesOfASixth = {
    std::vector(5, 1.0 / 30), std::vector(10, 1.0 / 60), std::vector(24, 1.0 / 144), {1.0 / 30, 1.0, 1.0 / 30}};

Pack wallOf(Preset preset) {
    return packOf({"22222222", "1*1g1r11", "11111111"}, preset);
}

} // namespace

TEST_CASE("the same keys give the same game at 30, 60 and 144 frames a second, and with stalls") {
    for (const Preset preset : {Preset::Classic, Preset::Arcade, Preset::Streak}) {
        std::set<std::uint64_t> hashes;
        for (const std::vector<double>& frames : framesOfASixth) {
            const TempDir home;
            PlayerRig rig(home.path());
            Pack pack = wallOf(preset);
            pack.rules.set("lives", 9);
            rig.player.open(pack);
            rig.player.play(0);
            for (int sixth = 0; sixth < 6 * 20 && !rig.game().over(); ++sixth) {
                const GameState& state = rig.game().state();
                const double time = rig.game().time();
                const double gap = rig.game().ballPosition(state.balls.front(), time).x - state.paddle.at(time);
                rig.player.release(PlayerKey::Left);
                rig.player.release(PlayerKey::Right);
                if (std::abs(gap) > 25)
                    rig.player.press(gap < 0 ? PlayerKey::Left : PlayerKey::Right);
                rig.tap({PlayerKey::Enter});
                for (const double seconds : frames)
                    rig.player.update(seconds);
            }
            CHECK(rig.game().state().bricksBroken > 3);
            hashes.insert(rig.game().hash());
        }
        CHECK(hashes.size() == 1);
    }
}

TEST_CASE("a whole recorded game ends in its hash at any frame rate, with sights and sounds listening") {
    Feedback feedback;
    for (int preset = 0; preset < static_cast<int>(presetNames.size()); ++preset) {
        const StagePtr stage = makeStage(wallOf(static_cast<Preset>(preset)), 0);
        Replay replay = {.seed = 9};
        const Game recorded = playBotGame(stage, Skill::Expert, replay.seed, botTimeLimit(*stage), nullptr, &replay);
        REQUIRE(recorded.over());
        for (const std::vector<double>& frames : framesOfASixth) {
            Game game(stage, replay.seed);
            FrameClock clock;
            for (std::size_t frame = 0; !game.over(); ++frame) {
                playReplay(game, replay, game.tick() + clock.advance(frames[frame % frames.size()]), &feedback);
                feedback.effects.update(game, lookOf(Theme::Neon), clock.frameSeconds());
            }
            CHECK(game.hash() == recorded.hash());
        }
    }
}

} // namespace brickyard::test
