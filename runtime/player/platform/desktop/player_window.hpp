#pragma once

#include "runtime/platform/gl_window.hpp"
#include "runtime/player/platform/desktop/pack_shelf.hpp"

namespace brickyard {

/// Feeds the window's input to the player and shows its frames, until the user quits or a signal asks for the end.
void runPlayerWindow(GlWindow& window, Player& player, const PackShelf& shelf);

} // namespace brickyard
