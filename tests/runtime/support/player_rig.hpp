#pragma once

#include "runtime/player/desktop/file_storage.hpp"
#include "runtime/player/desktop/pack_shelf.hpp"
#include "runtime/scene/hud.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace brickyard::test {

/// The real player on real files in `home`, without a window, and with time in the test's hands.
struct PlayerRig {
    explicit PlayerRig(const std::filesystem::path& home, int width = 900, int height = 640)
        : storage(home / "config", home / "data"), shelf(sourcePath("levels"), home / "data" / "packs"),
          player(storage, {1, true, [this] { return shelf.list(player.profile()); }}) {
        player.sound().setVolume(0);
        player.resize(width, height);
    }

    const Game& game() const { return player.run()->game(); }
    Camera camera() const { return Camera::fit(playArea(game().layout()), player.window()); }

    void tap(std::initializer_list<PlayerKey> keys) {
        for (const PlayerKey key : keys) {
            player.press(key);
            player.release(key);
        }
    }

    void wait(double seconds) {
        for (int frame = 0; frame < std::lround(seconds * 60); ++frame)
            player.update(1.0 / 60);
    }

    /// With the mouse, as someone who never misses, or who keeps away from the ball.
    void playUntil(PlayerView wanted, bool catches = true) {
        for (int frame = 0; frame < 60 * 600 && player.view() != wanted; ++frame) {
            if (player.inPlay()) {
                const double width = game().layout().width;
                const double ball = game().ballPosition(game().state().balls.front(), game().time()).x;
                const double x = catches ? ball + 15 * std::sin(frame * 0.01) : (ball < width / 2 ? width : 0);
                const Vec2 pixel = camera().toPixels(Vec2{x, 100});
                game().ballWaiting() ? player.click(pixel) : player.pointAt(pixel);
            }
            player.update(1.0 / 60);
        }
        REQUIRE(player.view() == wanted);
    }

    FileStorage storage;
    PackShelf shelf;
    Player player;
};

} // namespace brickyard::test
