#include "core/import/picture.hpp"
#include "core/pack/pack_file.hpp"
#include "runtime/scene/effects.hpp"
#include "runtime/scene/scene.hpp"
#include "tests/runtime/pixels/offscreen.hpp"
#include "tests/support/command.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/messages.hpp"

namespace brickyard::test {
namespace {

/// The pixels that differ below the heading. `width` is a multiple of 36, so that the picture's margin is whole.
int differencesFromPlay(const Pack& pack, int width) {
    const TempDir folder;
    valueOf(savePack(folder / "pack.json", pack));
    REQUIRE(runShell(fmt::format("brickyard render pack.json --width {} -o out.png", width), folder.path()).status ==
            0);
    const Picture picture = valueOf(loadPng(folder / "out.png"));
    Screenshot rendered = {picture.width, picture.height};
    for (const Pixel pixel : picture.pixels)
        rendered.pixels.push_back(pixel.color);

    const Game game(makeStage(pack, 0), 1);
    const int margin = width / 36;
    const Camera camera = {{1.0 * margin, 3.0 * margin}, (width - 2 * margin) / game.layout().width};
    const Screenshot played = render("", picture.width, picture.height, [&](Canvas& canvas) {
        drawGame(canvas, camera, game, {}, 0, {lookOf(*pack.theme), {.drops = true}});
    });
    const int heading = margin * 5 / 2 + 1;
    const Area board = {0, heading, width, picture.height - heading};
    return rendered.crop(board).differences(played.crop(board), 6);
}

} // namespace

TEST_CASE("brickyard render agrees with the player's frame, in every theme") {
    const Pack everyMark = packOf({"123456789", "#sc*rg1.2", "1.1.1.1.1"});
    const Pack tinyCells = packOf(std::vector(20, std::string(40, '2') + std::string(40, '.')));
    const Pack everyShape = valueOf(loadPack(sourcePath("tests/data/every_shape.json")));
    for (int theme = 0; theme < std::ssize(themeNames); ++theme)
        for (Pack pack : {everyMark, tinyCells, everyShape}) {
            const Level& level = pack.levels.front();
            CAPTURE(theme);
            CAPTURE(level.grid.columns());
            pack.theme = static_cast<Theme>(theme);
            CHECK(differencesFromPlay(pack, level.pieces.empty() ? 396 : 720) < 20);
        }
}

} // namespace brickyard::test
