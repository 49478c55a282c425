#include "core/base/text.hpp"
#include "core/pack/channels.hpp"
#include "runtime/scene/bricks.hpp"
#include "runtime/scene/effects.hpp"
#include "tests/runtime/pixels/looks.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

namespace brickyard::test {
namespace {

constexpr Color pieceGreen = Color::hex(0x20e060);
const Camera pieceCamera = {{40, 10}, 1};

/// With one green piece that has those keys.
Level levelWithPiece(std::string_view keys) {
    return levelOf(
        fmt::format(R"({{"legend": {{"o": {{"color": "#20e060"}}}}, "rows": ["."], "pieces": [{{{}}}]}})", keys));
}

Screenshot renderPlay(const Game& game, double lead = 0, const Effects& effects = {}, DesignerMarks marks = {}) {
    return render("", 400, 400,
                  [&](Canvas& canvas) { drawGame(canvas, pieceCamera, game, effects, lead, {.marks = marks}); });
}

Area cellArea(const Game& game, Cell cell) {
    return areaOf(pieceCamera.toPixels(game.layout().cellBox(cell)));
}

} // namespace

TEST_CASE("a piece's bricks are drawn where the simulation has them, in every shape") {
    Random random(7);
    for (int round = 0; round < 24; ++round) {
        CAPTURE(round);
        Piece piece = {.at = {100, 100},
                       .angle = random.between(0, 360),
                       .cell = Vec2{random.between(12, 30), random.between(12, 30)},
                       .shape = static_cast<PieceShape>(round % 3),
                       .radius = random.between(60, 95),
                       .arc = round % 2 == 0 ? 360 : random.between(30, 350),
                       .grid = BrickGrid(round < 6 ? 1 : random.inRange(1, 5), 2)};
        const Figure figure(piece, {});
        const Pose pose = Track(piece).poseAt(0, 0);
        const Cell cell = {random.inRange(0, piece.grid.columns() - 1), random.inRange(0, 1)};
        const Screenshot shot = render(
            "", 200, 200, [&](Canvas& canvas) { drawCellShape(canvas, {}, figure, pose, cell, {.fill = pieceGreen}); });
        int wrong = 0;
        for (int index = 0; index < 200 * 200; ++index) {
            const std::div_t pixel = std::div(index, 200);
            const double distance = figure.gapTo(cell, pose.toOwn({pixel.rem + 0.5, pixel.quot + 0.5})).distance;
            const int green = shot.pixels[index].green;
            wrong +=
                static_cast<int>((distance <= 0 && green < pieceGreen.green / 2 - 8) || (distance > 1 && green > 30));
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("a piece glides by parts of a pixel between two ticks") {
    // It moves a tenth of a pixel in each step.
    const Level level = levelWithPiece(R"("at": [100, 200], "cell": [40, 20], "rows": ["o"],
        "motion": [{"kind": "path", "points": [[0, 0], [100, 0]], "end": "wrap", "seconds": 1}])");
    const Game game(makeStage(level, quietRules()), 1);
    const auto middleAt = [&](double lead) {
        const Screenshot shot = renderPlay(game, lead);
        double sum = 0;
        double weight = 0;
        for (int x = 100; x < 180; ++x) {
            const int green = std::max(0, shot.at({x, 210}).green - 40);
            sum += x * green;
            weight += green;
        }
        return sum / weight;
    };
    for (int step = 1; step < 8; ++step)
        CHECK(std::abs(middleAt(step * 0.001) - middleAt(0) - step * 0.1) < 0.1);
}

TEST_CASE("a piece is cut at the board's edge, and a designer sees the rest dimly") {
    const Game game(makeStage(levelWithPiece(R"("at": [0, 200], "cell": [60, 20], "rows": ["o"])"), quietRules()), 1);
    const Screenshot players = renderPlay(game);
    const Screenshot designers = renderPlay(game, 0, {}, {.outside = true});
    CHECK(players.find(pieceGreen, 40).value().x == 40);
    CHECK(players.at({25, 210}).green < 30);
    CHECK(designers.at({25, 210}).green > 60);
    CHECK(designers.at({25, 210}).green < 120);
    CHECK(designers.crop({40, 0, 320, 400}).differences(players.crop({40, 0, 320, 400}), 0) == 0);
}

TEST_CASE("a thumbnail frames the pieces, and samples tiny ones") {
    Level level = levelWithPiece(R"("at": [250, 300], "cell": [1, 1], "rows": ["o"])");
    level.pieces[0].grid.resize(128, 128);
    std::fill(level.pieces[0].grid.cells().begin(), level.pieces[0].grid.cells().end(),
              level.pieces[0].grid.sortAt({}));
    const Screenshot shot = render("", 48, 48, [&](Canvas& canvas) {
        drawBricksWithin(canvas, {8, 8, 40, 40}, level, quietRules(), {});
        CHECK(canvas.sprites().size() < 32 * 32);
    });
    const Area found = shot.find(pieceGreen, 60).value();
    CHECK(found.x == 8);
    CHECK(found.y == 8);
    CHECK(found.width == 32);
    CHECK(found.height == 32);
}

TEST_CASE("a wired brick shows its channel's colour and mark, also with a colour of its own") {
    constexpr Color own = Color::hex(0x903020);
    for (const Theme theme : allThemes) {
        for (const BrickKind kind : {BrickKind::Switch, BrickKind::Key, BrickKind::Gate, BrickKind::Portal}) {
            std::vector<Screenshot> shots;
            for (std::uint8_t channel = 1; channel <= limits::channels; ++channel) {
                const Screenshot shot = renderSample({.kind = kind, .color = own, .channel = channel}, theme);
                CHECK(shot.count(channelInfo(channel).color, 50) > 6);
                shots.push_back(inGrey(shot));
            }
            checkAllDiffer(shots);
        }
        checkAllDiffer({renderSample({}, theme), renderSample({.goal = true}, theme),
                        renderSample({.drop = BrickDrop::always(PowerUp::Fast), .every = 2}, theme)});
    }
}

TEST_CASE("a switch lights up, its gate thins to an outline, and its piece's tag changes") {
    Scene scene(makeStage(
        levelOf(R"({"legend": {"/": {"kind": "switch", "channel": 2}, "=": {"kind": "gate", "channel": 2}, "o": {}},
        "rows": ["/..=...o"], "pieces": [{"at": [250, 250], "while": 2, "rows": ["o"]}]})"),
        quietRules()));
    const Screenshot off = renderPlay(scene.game);
    scene.launchAt({0, 0});
    scene.runUntil(EventType::Channel);
    const Screenshot on = renderPlay(scene.game);
    const Color color = channelInfo(2).color;
    const Area lever = cellArea(scene.game, {0, 0});
    const Area gate = cellArea(scene.game, {3, 0});
    CHECK(meanBrightness(on.crop(lever)) > 1.2 * meanBrightness(off.crop(lever)));
    CHECK(meanBrightness(on.crop(gate)) < 0.6 * meanBrightness(off.crop(gate)));
    CHECK(on.crop(gate).differences(on.crop(cellArea(scene.game, {2, 0})), 24) > 60);
    const Area piece = {250, 230, 80, 60};
    CHECK(off.crop(piece).count(color, 30) > 10);
    CHECK(on.crop(piece).differences(off.crop(piece), 24) > 30);
}

TEST_CASE("a portal whirls, but not with reduced motion") {
    const Level level =
        levelOf(R"({"legend": {"&": {"kind": "portal", "channel": 1}, "o": {}}, "rows": ["&...&..o"]})");
    for (const bool reduced : {false, true}) {
        Scene scene(makeStage(level, quietRules()));
        Effects effects;
        effects.setReducedMotion(reduced);
        const Screenshot before = renderPlay(scene.game, 0, effects);
        scene.run(0.25);
        CHECK((renderPlay(scene.game, 0, effects).differences(before) == 0) == reduced);
    }
}

TEST_CASE("a brick of a piece flashes where it broke, and a ball that slips is ghostly") {
    const Level bar = levelWithPiece(R"("at": [160, 200], "angle": 90, "cell": [60, 12], "rows": ["oo"])");
    Scene scene(makeStage(bar, quietRules()));
    Effects effects;
    effects.setReducedMotion(true);
    scene.launch({160, 300}, {0, -1});
    effects.onEvent(scene.runUntil(EventType::Break));
    effects.update(scene.game, lookOf(Theme::Flat), 0);
    const Area flash = renderPlay(scene.game, 0, effects).crop({0, 0, 400, 350}).find(white).value();
    CHECK(std::abs(flash.center().x - 200) <= 1);
    CHECK(std::abs(flash.center().y - 240) <= 1);
    CHECK(flash.height > 4 * flash.width);

    const Level blur = levelWithPiece(
        R"("at": [160, 200], "cell": [100, 100], "rows": ["o"], "motion": [{"kind": "spin", "seconds": 0.001}])");
    Scene slipping(makeStage(blur, quietRules()));
    slipping.launch({160, 330}, {0, -1});
    const Color ball = lookOf(Theme::Flat).colors.ball;
    CHECK(renderPlay(slipping.game).count(ball) > 20);
    slipping.runUntil(EventType::Slip);
    CHECK(renderPlay(slipping.game).count(ball) == 0);
}

} // namespace brickyard::test
