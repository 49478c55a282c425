#include "tests/e2e/editor/editor_run.hpp"
#include "tests/support/command.hpp"

#include <csignal>

namespace brickyard::test {
namespace {

/// Whether what has that colour shows in one place, and later in quite another.
bool travels(const Screen& screen, Color color, Area (*areaOf)(const Screenshot&)) {
    std::optional<Area> first;
    return screen.waitForPixels([&](const Screenshot& shot) {
        const std::optional<Area> now = shot.crop(areaOf(shot)).find(color, 48);
        first = first ? first : now;
        return now && std::abs(now->center().x - first->center().x) > 25 &&
               std::abs(now->center().y - first->center().y) > 25;
    });
}

} // namespace

TEST_CASE("a turning ring and a gate are built with real input, play-tested, exported and move in the player") {
    Screen screen(1280, 720);
    EditorRun editor(screen, {9, 12});
    const int wideGrid = editor.grid.width;
    screen.key("o");
    // The canvas makes room for pieces.
    REQUIRE(waitUntil([&] {
        editor.findGrid();
        return editor.grid.width < wideGrid;
    }));
    screen.drag({editor.at({4, 4}), editor.at({6, 4})});
    editor.command("wheel");
    screen.key("j");

    editor.command("brush colour");
    screen.type("ff00ff");
    screen.key("Return");
    screen.key("b");
    const Point middle = editor.at({4, 4});
    const int band = (editor.at({6, 4}).x - middle.x) * 9 / 10;
    screen.click({middle.x + band * 24 / 25, middle.y - band * 7 / 25});
    editor.command("brick kind: gate");
    screen.drag({editor.at({0, 1}), editor.at({1, 1})});
    editor.command("brick kind: key");
    screen.click(editor.at({1, 10}));

    const Level level = editor.saved().levels[0];
    REQUIRE(level.pieces.size() == 1);
    const Piece& ring = level.pieces[0];
    CHECK(ring.shape == PieceShape::Ring);
    CHECK(ring.at.x == doctest::Approx(160));
    CHECK(ring.motion.at(0).kind == MotionKind::Spin);
    int painted = 0;
    ring.grid.forEachBrick([&](Cell, const Brick& brick) { painted += brick.color == paintedColor ? 1 : 0; });
    CHECK(painted == 1);
    REQUIRE(level.grid.brickCount() == 5);
    CHECK(level.grid.at({1, 1})->kind == BrickKind::Gate);
    CHECK(level.grid.at({1, 10})->kind == BrickKind::Key);

    screen.key("k");
    CHECK(travels(screen, paintedColor, EditorRun::canvasArea));
    screen.key("F5");
    REQUIRE(editor.canvasShows([&](const Screenshot& canvas) {
        const std::optional<Area> corners = canvas.find(cornerColor, 48);
        return corners && std::abs(corners->width - editor.grid.width) > 4;
    }));
    CHECK(travels(screen, paintedColor, EditorRun::canvasArea));
    screen.key("Escape");

    const std::filesystem::path exported = screen.home() / "exported.json";
    editor.enter("ctrl+e", exported);
    REQUIRE(waitUntil([&] { return std::filesystem::exists(exported); }));
    const Level shipped = valueOf(loadPack(exported)).levels[0];
    CHECK(shipped.pieces == level.pieces);
    CHECK(shipped.proof);
    editor.process.signal(SIGKILL);
    editor.process.wait();

    Process player = screen.start({programPath("brickyard-player"), exported});
    screen.focusWindow(player);
    screen.key("Return");
    CHECK(travels(screen, paintedColor, [](const Screenshot& shot) { return Area{0, 0, shot.width, shot.height}; }));
}

} // namespace brickyard::test
