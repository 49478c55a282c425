#pragma once

#include "core/pack/pack_file.hpp"
#include "tests/e2e/support/screen.hpp"
#include "tests/support/messages.hpp"

namespace brickyard::test {

/// No theme and no part of the interface has these colours.
inline constexpr Color cornerColor = Color::hex(0x00ff00);
inline constexpr Color paintedColor = Color::hex(0xff00ff);
inline constexpr Color frontColor = Color::hex(0x00ffff);

/// Empty but for two opposite corners, which show the test where the grid lies.
inline Pack markedPack(int columns, int rows) {
    BrickGrid grid(columns, rows);
    grid.set({0, 0}, Brick{.color = cornerColor});
    grid.set({columns - 1, rows - 1}, Brick{.color = cornerColor});
    return {.levels = {{.grid = grid}}};
}

/// The real editor on a screen of its own, with a marked pack open.
struct EditorRun {
    Screen& screen;
    std::filesystem::path file;
    Process process;
    std::string window;
    Cell size;
    Area grid;

    EditorRun(Screen& on, Cell cells, const std::vector<std::string>& environment = {}, const char* name = "pack.json")
        : screen(on), file(written(on.home() / name, markedPack(cells.column, cells.row))),
          process(screen.start({programPath("brickyard-editor"), file}, environment)),
          window(screen.focusWindow(process)), size(cells) {
        findGrid();
    }

    static std::filesystem::path written(const std::filesystem::path& path, const Pack& pack) {
        if (!std::filesystem::exists(path))
            valueOf(savePack(path, pack));
        return path;
    }

    /// Leaves out the level list and the side panel, whose thumbnails and swatches have the bricks' colours too.
    static Area canvasArea(const Screenshot& shot) { return {220, 0, shot.width - 220 - 325, shot.height}; }

    void findGrid() {
        REQUIRE(screen.waitForPixels([this](const Screenshot& shot) {
            grid = shot.crop(canvasArea(shot)).find(cornerColor, 48).value_or(Area());
            grid.x += canvasArea(shot).x;
            return grid.width > 100;
        }));
    }

    Point at(Cell cell) const {
        return {grid.x + grid.width * (2 * cell.column + 1) / (2 * size.column),
                grid.y + grid.height * (2 * cell.row + 1) / (2 * size.row)};
    }

    bool canvasShows(const std::function<bool(const Screenshot&)>& passes) const {
        return screen.waitForPixels([&](const Screenshot& shot) { return passes(shot.crop(canvasArea(shot))); });
    }

    void enter(const std::string& shortcut, const std::string& text) const {
        screen.key(shortcut);
        screen.type(text);
        screen.key("Return");
    }
    void command(const std::string& words) const { enter("ctrl+shift+p", words); }

    bool titleBecomes(const std::string& title) const {
        return waitUntil([&] { return screen.titleOf(window) == title + " - Brickyard"; });
    }

    /// Saves under a new name, whose arrival shows that all earlier input has been handled.
    Pack saved() {
        const std::filesystem::path copy = screen.home() / fmt::format("copy {}.json", ++m_copies);
        enter("ctrl+shift+s", copy);
        REQUIRE(titleBecomes(copy.filename()));
        return valueOf(loadPack(copy));
    }

private:
    int m_copies = 0;
};

} // namespace brickyard::test
