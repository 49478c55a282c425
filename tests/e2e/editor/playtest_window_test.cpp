#include "editor/ui/widgets/style.hpp"
#include "tests/e2e/editor/editor_run.hpp"
#include "tests/support/grids.hpp"

namespace brickyard::test {
namespace {

// Parts of a window of 1440 by 900.
constexpr Area boardArea = {220, 110, 890, 460};
constexpr Area stripArea = {220, 570, 890, 90};
constexpr Area ratingArea = {220, 700, 120, 170};
constexpr Area histogramArea = {760, 715, 350, 110};

bool shows(const Screen& screen, Area area, Color color) {
    return screen.waitForPixels([&](const Screenshot& shot) { return shot.crop(area).count(color) > 15; });
}

Area placeOf(const Screen& screen, Area area, Color color, int tolerance) {
    std::optional<Area> found;
    REQUIRE(screen.waitForPixels([&](const Screenshot& shot) {
        found = shot.crop(area).find(color, tolerance);
        return found && found->width > 50;
    }));
    return {area.x + found->x, area.y + found->y, found->width, found->height};
}

void choosePaintedColor(const EditorRun& editor) {
    editor.command("brush colour");
    editor.screen.type("ff00ff");
    editor.screen.key("Return");
}

} // namespace

TEST_CASE("paint, wait for new findings, play, rewind, edit and resume") {
    Screen screen;
    EditorRun editor(screen, {9, 6});
    REQUIRE(shows(screen, histogramArea, ui::colors::accent));
    // The perfect bot plays last, so by now there is a whole rating to compare with.
    REQUIRE(shows(screen, {340, 825, 400, 35}, ui::colors::good));

    screen.key("9");
    screen.drag({editor.at({1, 0}), editor.at({8, 0})});
    CHECK(shows(screen, ratingArea, ui::colors::warning)); // "harder"

    screen.key("F5");
    const Area track = placeOf(screen, stripArea, ui::colors::window, 0);
    editor.grid = placeOf(screen, boardArea, cornerColor, 48);
    const auto cornersStand = [&](bool wanted) {
        return screen.waitForPixels([&](const Screenshot& shot) {
            return (shot.crop(boardArea).find(cornerColor, 48).value_or(Area()).height > editor.grid.height / 2) ==
                   wanted;
        });
    };
    for (const char* key : {"F6", "Up", "Up", "Up"})
        screen.key(key);
    REQUIRE(cornersStand(false));

    screen.drag({{track.x + 100, track.center().y}, {track.x + 5, track.center().y}, {5, track.center().y}});
    REQUIRE(cornersStand(true));

    choosePaintedColor(editor);
    screen.key("1");
    screen.key("period");
    screen.click(editor.at({4, 3}));
    CHECK(shows(screen, boardArea, paintedColor));

    screen.key("p");
    CHECK(cornersStand(false));
    CHECK(shows(screen, stripArea, ui::colors::warning)); // The edit's mark.
    screen.key("Escape");
    const BrickGrid grid = editor.saved().levels[0].grid;
    CHECK(grid.brickCount() == 11);
    CHECK(*grid.at({4, 3}) == Brick{.color = paintedColor});
}

TEST_CASE("a click on a quick fix opens the way, and a click on the histogram plays a bot's game") {
    Screen screen;
    Pack pack = packOf({"1........", "...###...", "...#1#...", "...###..1"});
    for (const Cell corner : {Cell{0, 0}, Cell{8, 3}})
        pack.levels[0].grid.set(corner, Brick{.color = cornerColor});
    EditorRun::written(screen.home() / "pack.json", pack);
    EditorRun editor(screen, {9, 4});
    REQUIRE(shows(screen, boardArea, ui::colors::error));
    REQUIRE(shows(screen, ratingArea, ui::colors::error));

    editor.command("show problems");
    const Area row = placeOf(screen, {220, 700, 890, 60}, ui::colors::accentSoft, 0);
    screen.click({row.x + row.width + 30, row.center().y});
    CHECK(editor.canvasShows([](const Screenshot& shot) { return shot.count(ui::colors::error) == 0; }));
    CHECK(editor.saved().levels[0].grid.totalHp() == 4);

    editor.command("show findings");
    REQUIRE(shows(screen, {340, 825, 400, 35}, ui::colors::good));
    const Area bars = placeOf(screen, histogramArea, ui::colors::accent, 0);
    screen.click({bars.x + 20, bars.y + bars.height - 1});
    CHECK(shows(screen, stripArea, ui::colors::text)); // The timeline's head.
    CHECK(editor.canvasShows([](const Screenshot& shot) { return shot.count(cornerColor, 48) == 0; }));
}

TEST_CASE("the Fall time overlay is darkest on the brick that falls first, and brightest on the last") {
    Screen screen;
    Pack pack = markedPack(9, 6);
    pack.levels[0].grid.set({0, 0}, Brick{.hp = 5, .color = cornerColor});
    EditorRun::written(screen.home() / "pack.json", pack);
    EditorRun editor(screen, {9, 6});
    const auto cellShows = [&](Cell cell, Color color) {
        return shows(screen, {editor.at(cell).x - 30, editor.at(cell).y - 6, 60, 12}, color);
    };
    screen.key("alt+2");
    CHECK(cellShows({8, 5}, Color::hex(0x23264f)));
    CHECK(cellShows({0, 0}, Color::hex(0xfdf0a0)));
    screen.key("alt+2");
    CHECK(cellShows({8, 5}, cornerColor));
}

} // namespace brickyard::test
