#pragma once

#include "runtime/draw/canvas.hpp"
#include "runtime/player/platform/desktop/file_storage.hpp"
#include "runtime/player/platform/desktop/pack_shelf.hpp"
#include "runtime/scene/hud.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace brickyard::test {

struct WrittenLine {
    std::string text;
    Box box;
    int size = 0;
};

/// The real player on real files in `home`, without a window, and with time in the test's hands.
struct PlayerRig {
    explicit PlayerRig(const std::filesystem::path& home, int width = 900, int height = 640)
        : storage(home / "config", home / "data"), shelf(sourcePath("levels"), home / "data" / "packs"),
          player(storage, {1, true, [this] { return shelf.list(player.profile()); }}) {
        player.sound().setVolume(0);
        player.resize(width, height);
    }

    const Game& game() const { return player.run()->game(); }
    Camera camera() const { return playCamera(game().layout(), player.window(), player.point()); }

    /// Draws the screen on `canvas`.
    std::vector<WrittenLine> lines() {
        std::vector<WrittenLine> written;
        canvas.reset(player.window());
        canvas.onText = [&](std::string_view text, const Box& box, int size) {
            written.push_back({std::string(text), box, size});
        };
        player.draw(canvas);
        canvas.onText = {};
        return written;
    }

    bool shows(std::string_view words) {
        const std::vector<WrittenLine> written = lines();
        return std::any_of(written.begin(), written.end(), [&](const WrittenLine& line) {
            return line.text.find(words) != std::string::npos && hits(player.window(), line.box.center());
        });
    }

    Box placeOf(std::string_view text) {
        for (const WrittenLine& line : lines())
            if (line.text == text)
                return line.box;
        FAIL("not on the screen: ", text);
        return {};
    }

    void clickOn(std::string_view text) {
        player.click(placeOf(text).center());
        wait(1);
    }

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
                player.view() == PlayerView::Ready ? player.click(pixel) : player.pointAt(pixel);
            }
            player.update(1.0 / 60);
        }
        REQUIRE(player.view() == wanted);
    }

    FileStorage storage;
    PackShelf shelf;
    Player player;
    Canvas canvas;
};

inline Pack packOfLevels(const std::vector<std::vector<std::string>>& levels) {
    Pack pack = {.title = "Test"};
    pack.rules.set("drops.chance", 0);
    for (const std::vector<std::string>& rows : levels)
        pack.levels.push_back({.grid = gridOf(rows)});
    return pack;
}

struct FlowFixture {
    TempDir home;
    PlayerRig rig{home.path()};
    Player& player = rig.player;

    void start(Pack pack) {
        player.open(std::move(pack));
        rig.tap({PlayerKey::Enter});
    }
};

} // namespace brickyard::test
