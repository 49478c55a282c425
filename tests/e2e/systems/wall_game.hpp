#pragma once

#include "core/pack/pack_file.hpp"
#include "runtime/look/look.hpp"
#include "tests/e2e/support/screen.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/messages.hpp"

namespace brickyard::test {

/// A pack of one small wall, and how it looks on a screen in either program.
struct WallGame {
    static constexpr Color wallColor = Color::hex(0x20e060);

    const Screen& screen;
    std::string file = screen.home() / "wall.json";

    explicit WallGame(const Screen& on) : screen(on) {
        Pack pack = packOf({"111", "111", "111"});
        pack.rules.set("drops.chance", 0);
        pack.rules.set("lives", 9);
        for (int cell = 0; cell < 9; ++cell)
            pack.levels[0].grid.set({cell % 3, cell / 3}, Brick{.color = wallColor});
        valueOf(savePack(file, pack));
    }

    std::vector<std::string> player() const { return {programPath("brickyard-player"), file, "--level", "1"}; }
    std::vector<std::string> editor() const { return {programPath("brickyard-editor"), file}; }

    bool shows() const {
        return screen.waitForPixels([](const Screenshot& shot) { return shot.count(wallColor) > 1'000; });
    }

    /// Whether a brick breaks after `serve`.
    bool breaksAfter(const std::function<void()>& serve) const {
        const int whole = screen.screenshot().count(wallColor);
        serve();
        return screen.waitForPixels([whole](const Screenshot& shot) {
            const int left = shot.count(wallColor);
            return left > 0 && left < whole * 19 / 20;
        });
    }

    /// Whether the paddle gets to that side of the wall: -1 is left, 1 right and 0 the middle.
    bool paddleGoes(int side) const {
        return screen.waitForPixels([side](const Screenshot& shot) {
            // Clear of the editor's panels.
            const Screenshot board = shot.crop({220, 110, shot.width - 220 - 325, shot.height - 110});
            const std::optional<Area> wall = board.find(wallColor);
            if (!wall)
                return false;
            const auto underWall = [&](int y) { return board.crop({wall->x, y, wall->width, 1}); };
            const Color color = lookOf(Theme::Flat).colors.paddle;
            for (int y = wall->y + wall->height; y < board.height; ++y) {
                if (underWall(y).count(color, 2) > wall->width / 10) {
                    const int fifth = underWall(y).find(color, 2)->center().x * 5 / wall->width;
                    return fifth == 2 + 2 * side;
                }
            }
            return false;
        });
    }
};

} // namespace brickyard::test
