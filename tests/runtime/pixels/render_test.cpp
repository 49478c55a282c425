#include "core/import/picture.hpp"
#include "core/pack/pack_file.hpp"
#include "runtime/scene/effects.hpp"
#include "runtime/scene/scene.hpp"
#include "tests/runtime/pixels/offscreen.hpp"
#include "tests/support/command.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/messages.hpp"

namespace brickyard::test {

TEST_CASE("brickyard render agrees with the player's frame, in every theme") {
    // Where a picture of that width has the classic board, and how tall its heading is.
    constexpr int width = 396;
    const Camera camera = {{11, 33}, 374.0 / 320};
    constexpr int heading = 28;

    const std::vector<std::string> everyMark = {"123456789", "#sc*rg1.2", "1.1.1.1.1"};
    const std::vector<std::string> tinyCells(20, std::string(40, '2') + std::string(40, '.'));
    for (int theme = 0; theme < std::ssize(themeNames); ++theme) {
        for (const std::vector<std::string>& rows : {everyMark, tinyCells}) {
            CAPTURE(theme);
            Pack pack = packOf(rows);
            pack.theme = static_cast<Theme>(theme);
            const TempDir folder;
            valueOf(savePack(folder / "pack.json", pack));
            REQUIRE(runShell(fmt::format("brickyard render pack.json --width {} -o out.png", width), folder.path())
                        .status == 0);
            const Picture picture = valueOf(loadPng(folder / "out.png"));
            Screenshot rendered = {picture.width, picture.height};
            for (const Pixel pixel : picture.pixels)
                rendered.pixels.push_back(pixel.color);

            const Screenshot played = render("", picture.width, picture.height, [&](Canvas& canvas) {
                drawGame(canvas, camera, Game(makeStage(pack, 0), 1), {}, 0, {lookOf(*pack.theme)});
            });
            const Area board = {0, heading, width, picture.height - heading};
            CHECK(rendered.crop(board).differences(played.crop(board), 6) < 20);
        }
    }
}

} // namespace brickyard::test
