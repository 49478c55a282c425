#pragma once

#include "core/analysis/bots/bot.hpp"
#include "core/analysis/proofs/proof.hpp"
#include "tests/runtime/support/player_rig.hpp"

namespace brickyard::test {

inline const std::string longTitle = "The Remarkably Long Adventures of a Small White Ball";
inline const std::string longLevelName = "Over the hills and a very great way off to the north";

/// Takes the player through every screen of a pack with long names, and calls `look` with the name of each.
inline void tourScreens(PlayerRig& rig, PlayerDevice device, Preset preset,
                        const std::function<void(std::string_view)>& look) {
    Pack pack = packOfLevels({{"1"}, {"999999999", "999999999"}, {"2"}, {"3"}});
    pack.title = longTitle;
    pack.author = "Анна Петровна";
    pack.rules.preset = preset;
    pack.levels[0].name = longLevelName;
    pack.levels[2].name = "Kite";
    const StagePtr stage = makeStage(pack, 0);
    Replay replay = {.seed = 3};
    playBotGame(stage, Skill::Perfect, replay.seed, botTimeLimit(*stage), nullptr, &replay);
    pack.levels[0].proof = makeProof(*stage, replay, "perfect");

    Player& player = rig.player;
    const auto stop = [&](std::string_view name, PlayerView view) {
        INFO(name);
        REQUIRE(player.view() == view);
        player.useDevice(device);
        look(name);
        player.useDevice(PlayerDevice::Desk);
    };
    player.open(pack);
    stop("title", PlayerView::Title);
    for (const auto& [name, view] : {std::pair{"packs", PlayerView::Packs},
                                     {"levels", PlayerView::Levels},
                                     {"legend", PlayerView::Legend},
                                     {"settings", PlayerView::Settings}}) {
        rig.tap({PlayerKey::Down, PlayerKey::Enter});
        stop(name, view);
        rig.tap({PlayerKey::Escape});
    }
    player.play(0);
    stop("ready", PlayerView::Ready);
    rig.playUntil(PlayerView::Playing);
    // Only a drop gives these in play.
    for (const PowerUp powerUp : {PowerUp::Wide, PowerUp::Slow, PowerUp::Floor, PowerUp::WeakBall, PowerUp::GoldShower})
        const_cast<Game&>(rig.game()).grant(powerUp);
    rig.wait(0.1);
    stop("playing", PlayerView::Playing);
    rig.tap({PlayerKey::Escape});
    stop("paused", PlayerView::Paused);
    rig.tap({PlayerKey::Down, PlayerKey::Down, PlayerKey::Enter});
    stop("solution", PlayerView::Solution);
    rig.tap({PlayerKey::Escape, PlayerKey::Escape});
    stop("resuming", PlayerView::Ready);
    for (const auto& [name, view, place] : {std::tuple{"cleared", PlayerView::Cleared, 0},
                                            {"won", PlayerView::Won, 3},
                                            {"over", PlayerView::GameOver, 1}}) {
        player.play(place);
        rig.playUntil(view, view != PlayerView::GameOver);
        rig.wait(0.3);
        stop(name, view);
    }
    rig.wait(3);
    stop("retry", PlayerView::Title);
    player.showMessage("Cannot open this file",
                       "/a/" + std::string(90, 'x') + ".json: line 3: unknown key \"levles\".");
    stop("message", PlayerView::Message);
}

} // namespace brickyard::test
