#include "core/import/picture.hpp"
#include "tests/support/messages.hpp"

namespace brickyard::test {
namespace {

template <typename PixelAt>
Picture pictureOf(int width, int height, PixelAt pixelAt) {
    Picture picture = {width, height};
    for (int index = 0; index < width * height; ++index)
        picture.pixels.push_back(pixelAt(index % width, index / width));
    return valueOf(decodePng(encodePng(picture), "made.png"));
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

    CHECK(gridFromPicture(pictureOf(300, 180, [](int x, int y) { return spriteAt(x / 60, y / 60); })) == grid);
    CHECK(gridFromPicture(pictureOf(256, 40, rampAt)).legend().size() == 256 * 40);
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
    const BrickGrid tall = gridFromPicture(pictureOf(2, 3000, rampAt));
    CHECK(tall.columns() == 1);
    CHECK(tall.rows() == 256);
    CHECK(gridFromPicture(pictureOf(3000, 1, rampAt)).rows() == 1);
    CHECK(gridFromPicture(pictureOf(1, 1, spriteAt), {.columns = 256, .colors = 1}).brickCount() == 0);
}

TEST_CASE("a bad picture is refused") {
    std::string bytes = encodePng(pictureOf(5, 3, spriteAt));
    checkMentions(messageOf(decodePng("GIF89a", "a.png")), "a.png: this is not a PNG picture");
    checkMentions(messageOf(decodePng(bytes.substr(0, 60), "a.png")), "damaged");
    bytes[18] = bytes[22] = 0x20; // In the header's width and height.
    checkMentions(messageOf(decodePng(bytes, "a.png")), "the limit is 25,000,000 pixels");
}

TEST_CASE("a picture that unpacks to far more than its size is refused") {
    std::string bytes = encodePng({600, 600, std::vector<Pixel>(600 * 600)});
    CHECK(decodePng(bytes, "a.png").has_value());
    bytes[22] = 0; // The header now gives a height of 88.
    checkMentions(messageOf(decodePng(bytes, "a.png")), "too large");
}

} // namespace brickyard::test
