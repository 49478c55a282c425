#include "core/pack/pack_file.hpp"
#include "runtime/look/look.hpp"
#include "tests/e2e/support/screen.hpp"
#include "tests/support/command.hpp"
#include "tests/support/messages.hpp"

// What the programs need of the files around them. tests/install/package.sh runs this on a package with the checkout
// hidden, so nothing here may read the checkout.

namespace brickyard::test {
namespace {

std::filesystem::path shippedPacks() {
    return programPath("../share/brickyard/levels");
}

/// Exports from an editor that was started without a file, and so opened the starter pack.
void exportStarterPack(const Screen& screen, const std::filesystem::path& target, Color starterColor) {
    Process editor = screen.start({programPath("brickyard-editor")});
    screen.focusWindow(editor);
    const auto showsBricks = [&](const Screenshot& shot) { return shot.count(starterColor) > 1'000; };
    REQUIRE(screen.waitForPixels(showsBricks));
    screen.key("ctrl+e");
    // The file browser dims the window.
    REQUIRE(screen.waitForPixels(std::not_fn(showsBricks)));
    screen.key("ctrl+a");
    screen.type(target.string());
    screen.key("Return");
    REQUIRE_MESSAGE(waitUntil([&] { return exists(target); }), editor.output());
}

Color firstColorOf(const Pack& pack) {
    return pack.levels.at(0).grid.legend().back().brick.color.value();
}

} // namespace

TEST_CASE("the editor opens its starter pack and exports it, and the player plays the result") {
    const Screen screen(1280, 720);
    const Pack classic = valueOf(loadPack(shippedPacks() / "classic.json"));
    const Color color = firstColorOf(classic);
    const std::filesystem::path exported = screen.home() / "exported.json";
    exportStarterPack(screen, exported, color);
    // The starter pack has empty rows to paint in, below the bricks.
    const BrickGrid grid = valueOf(loadPack(exported)).levels.at(0).grid;
    BrickGrid expected = classic.levels.at(0).grid;
    expected.resize(expected.columns(), std::max(expected.rows(), grid.rows()));
    CHECK(grid == expected);

    Process player = screen.start({programPath("brickyard-player"), exported, "--level", "1"});
    screen.focusWindow(player);
    const Color board = lookFor(classic, classic.levels[0]).colors.board;
    std::optional<Area> bricks;
    REQUIRE(screen.waitForPixels([&](const Screenshot& shot) {
        bricks = shot.find(color);
        return shot.count(color) > 1'000 && shot.count(board) > 100'000;
    }));
    const auto brickPixels = [&](const Screenshot& shot) {
        int pixels = 0;
        for (const LegendEntry& entry : classic.levels[0].grid.legend())
            pixels += shot.count(entry.brick.color.value());
        return pixels;
    };
    const int whole = brickPixels(screen.screenshot());
    screen.click(bricks->center());
    CHECK(screen.waitForPixels([&](const Screenshot& shot) {
        const int left = brickPixels(shot);
        return left > whole / 2 && left < whole - 300;
    }));
}

TEST_CASE("the command line finds its files through a link to it") {
    const TempDir folder;
    create_symlink(programPath("brickyard"), folder / "linked");
    const CommandResult result =
        runShell(fmt::format("./linked export {} -o game.html", shellWord((shippedPacks() / "mini.json").string())),
                 folder.path());
    // Only a package must have the web player; ./run test alone does not build it.
    if (exists(programPath("../share/brickyard/web/player.html"))) {
        REQUIRE_MESSAGE(result.status == 0, result.errors);
        CHECK(file_size(folder / "game.html") > 100'000);
    } else {
        checkMentions(result.errors, "./run web");
    }
}

} // namespace brickyard::test
