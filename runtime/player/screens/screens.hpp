#pragma once

#include "core/sim/replay.hpp"
#include "runtime/player/flow/player.hpp"

namespace brickyard {

using ScreenPtr = std::shared_ptr<PlayerScreen>;

/// The menu beside attract mode.
ScreenPtr makeTitleScreen(Player& player, const std::optional<LastGame>& last);
/// From the first serve to the win or the game over.
ScreenPtr makePlayScreen(Player& player, PackRun run);
/// Lies over `game`, which must stay below it on the stack.
ScreenPtr makePauseScreen(Player& player, PlayerScreen& game, std::function<void()> restart);
/// Plays a level's proof.
ScreenPtr makeSolutionScreen(Player& player, PackRun run, Replay replay);
ScreenPtr makePackChooser(Player& player);
ScreenPtr makeLevelChooser(Player& player);
ScreenPtr makeLegendScreen(Player& player);
ScreenPtr makeSettingsScreen(Player& player);
ScreenPtr makeMessageScreen(Player& player, std::string title, std::string text);

} // namespace brickyard
