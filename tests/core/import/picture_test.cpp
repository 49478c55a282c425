#include "core/import/picture.hpp"
#include "core/sim/stage.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/random_pack.hpp"

#include <cmath>

namespace brickyard::test {
namespace {

template <typename PixelAt>
Picture pictureOf(int width, int height, PixelAt pixelAt) {
    Picture picture = {width, height};
    for (int index = 0; index < width * height; ++index)
        picture.pixels.push_back(pixelAt(index % width, index / width));
    return valueOf(decodePicture(encodePng(picture), "made.png"));
}

Pixel rampAt(int x, int y) {
    return {{static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), 77}};
}

Pixel spriteAt(int x, int y) {
    return {Color::hex(0x010203 * (x + 5 * y)), static_cast<std::uint8_t>(x == y ? 0 : 255)};
}

} // namespace

TEST_CASE("pixel art gives a brick a pixel, in exact colours, and nothing where it is transparent") {
    const BrickGrid grid = gridFromPicture(pictureOf(5, 3, spriteAt));
    REQUIRE(grid.columns() == 5);
    REQUIRE(grid.rows() == 3);
    CHECK(grid.brickCount() == 12);
    CHECK(grid.at({1, 1}) == nullptr);
    CHECK(*grid.at({4, 2}) == Brick{.color = spriteAt(4, 2).color});

    CHECK(gridFromPicture(pictureOf(256, 40, rampAt), {.columns = 256}).legend().size() == 256 * 40);
}

TEST_CASE("enlarged pixel art gives its squares, at any size") {
    const BrickGrid grid = gridFromPicture(pictureOf(10, 8, spriteAt));
    for (const double factor : {2.0, 3.0, 4.5, 7.3, 15.5, 16.0, 25.6, 60.0}) {
        CAPTURE(factor);
        const auto width = static_cast<int>(std::lround(10 * factor));
        const auto height = static_cast<int>(std::lround(8 * factor));
        const auto enlargedAt = [&](int x, int y) {
            return spriteAt((20 * x + 10) / (2 * width), (16 * y + 8) / (2 * height));
        };
        CHECK(gridFromPicture(pictureOf(width, height, enlargedAt)) == grid);
    }
}

TEST_CASE("above 48 squares across or down, a picture is scaled to 32") {
    const auto sizeFor = [](int width, int height) {
        const BrickGrid grid = gridFromPicture(pictureOf(width, height, rampAt));
        return Cell{grid.columns(), grid.rows()};
    };
    CHECK(sizeFor(48, 48) == Cell{48, 48});
    CHECK(sizeFor(49, 49) == Cell{32, 32});
    CHECK(sizeFor(128, 128) == Cell{32, 32});
    CHECK(sizeFor(200, 150) == Cell{32, 24});
    CHECK(sizeFor(20, 80) == Cell{8, 32});
}

TEST_CASE("one colour all round the border is empty where it joins the border") {
    constexpr Color white = Color::hex(0xffffff);
    const std::vector<std::string> art = {".......", ".##.##.", ".#..#..", ".####..", ".#.#.#.", ".###...", "......."};
    Picture picture = pictureOf(7, 7, [&](int x, int y) { return Pixel{art[y][x] == '#' ? Color() : white}; });
    const BrickGrid grid = gridFromPicture(picture);
    CHECK(grid.brickCount() == 16 + 1);
    CHECK(grid.at({2, 4})->color == white);
    CHECK(gridFromPicture(picture, {.keepBackground = true}).brickCount() == 49);
    CHECK(gridFromPicture(picture, {.background = white}).brickCount() == 16 + 0);

    picture.at(6, 3).color = Color();
    CHECK(gridFromPicture(picture).brickCount() == 49);
    CHECK(gridFromPicture(pictureOf(6, 4, [&](int, int) { return Pixel{white}; })).brickCount() == 24);
}

TEST_CASE("a picture keeps its shape, whatever that is, under every preset") {
    Random random(5);
    for (int round = 0; round < 300; ++round) {
        const int most = round % 10 == 0 ? 256 : 48;
        const BrickGrid grid = randomGrid(random, 1 + random.below(most), 1 + random.below(most), 2);
        Pack inPack = {.rules = {.preset = static_cast<Preset>(round % presetNames.size())}, .levels = {{}}};
        placePicture(inPack.levels[0], grid, inPack.rules);
        for (const Pack& pack : {inPack, packOfPicture(grid, "Own")}) {
            CAPTURE(round);
            const StagePtr stage = makeStage(pack, 0);
            REQUIRE(stage->layout.cellHeight == doctest::Approx(stage->layout.cellWidth).epsilon(0.01));
            REQUIRE(stage->grid.brickCount() == grid.brickCount());
        }
    }
}

TEST_CASE("a large picture is scaled to the asked columns and colours") {
    const Picture ramp = pictureOf(400, 200, [](int x, int y) { return rampAt(x / 2 + x % 2, y); });
    const BrickGrid usual = gridFromPicture(ramp);
    CHECK(usual.columns() == 32);
    CHECK(usual.rows() == 16);
    CHECK(usual.legend().size() == 16);

    const BrickGrid asked = gridFromPicture(ramp, {.columns = 10, .colors = 4, .cellAspect = 2});
    CHECK(asked.columns() == 10);
    CHECK(asked.rows() == 10);
    CHECK(asked.legend().size() == 4);
    // The middle of each quarter of the ramp.
    CHECK(asked.at({0, 0})->color->red == doctest::Approx(50).epsilon(0.05));
    CHECK(asked.at({9, 9})->color->green == doctest::Approx(150).epsilon(0.05));
}

TEST_CASE("scaling flat colours makes up no others") {
    const Picture flag =
        pictureOf(301, 100, [](int x, int) { return Pixel{Color::hex(x < 140 ? 0xff0000 : 0x0000ff)}; });
    const BrickGrid grid = gridFromPicture(flag, {.columns = 7});
    CHECK(grid.legend().size() == 2);
    CHECK(grid.at({2, 0})->color == Color::hex(0xff0000));
    CHECK(grid.at({3, 0})->color == Color::hex(0x0000ff));
}

TEST_CASE("any shape of picture gives a level within the limits") {
    const BrickGrid tall = gridFromPicture(pictureOf(2, 3000, rampAt), {.columns = 2});
    CHECK(tall.columns() == 1);
    CHECK(tall.rows() == 256);
    CHECK(gridFromPicture(pictureOf(2, 3000, rampAt)).rows() == 32);
    CHECK(gridFromPicture(pictureOf(3000, 1, rampAt)).rows() == 1);
    CHECK(gridFromPicture(pictureOf(1, 1, spriteAt), {.columns = 256, .colors = 1}).brickCount() == 0);
}

TEST_CASE("a bad picture is refused") {
    std::string bytes = encodePng(pictureOf(5, 3, spriteAt));
    checkMentions(messageOf(decodePicture("RIFF1234WEBPVP8 ", "a.png")), "a.png: this is a WebP picture");
    checkMentions(messageOf(decodePicture(bytes.substr(0, 60), "a.png")), "damaged");
    bytes[18] = bytes[22] = 0x20; // In the header's width and height.
    checkMentions(messageOf(decodePicture(bytes, "a.png")), "the limit is 25,000,000 pixels");
}

TEST_CASE("a picture that unpacks to far more than its size is refused") {
    std::string bytes = encodePng({600, 600, std::vector<Pixel>(600 * 600)});
    CHECK(decodePicture(bytes, "a.png").has_value());
    bytes[22] = 0; // The header now gives a height of 88.
    checkMentions(messageOf(decodePicture(bytes, "a.png")), "too large");
}

} // namespace brickyard::test
