#include "tests/e2e/support/screen.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <cstdlib>

namespace brickyard::test {
namespace {

bool alike(Color a, Color b, int tolerance) {
    return std::abs(a.red - b.red) <= tolerance && std::abs(a.green - b.green) <= tolerance &&
           std::abs(a.blue - b.blue) <= tolerance;
}

} // namespace

Screenshot Screenshot::crop(Area area) const {
    const int left = std::clamp(area.x, 0, width);
    const int top = std::clamp(area.y, 0, height);
    Screenshot part = {std::clamp(area.x + area.width, left, width) - left,
                       std::clamp(area.y + area.height, top, height) - top};
    for (int y = top; y < top + part.height; ++y) {
        const auto row = pixels.begin() + y * width + left;
        part.pixels.insert(part.pixels.end(), row, row + part.width);
    }
    return part;
}

int Screenshot::count(Color color, int tolerance) const {
    return static_cast<int>(
        std::count_if(pixels.begin(), pixels.end(), [&](Color pixel) { return alike(pixel, color, tolerance); }));
}

std::optional<Area> Screenshot::find(Color color, int tolerance) const {
    Point first = {width, height};
    Point last = {-1, -1};
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            if (alike(at({x, y}), color, tolerance)) {
                first = {std::min(first.x, x), std::min(first.y, y)};
                last = {std::max(last.x, x), y};
            }
    if (last.x < 0)
        return std::nullopt;
    return Area{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

int Screenshot::differences(const Screenshot& other, int tolerance) const {
    int different = 0;
    for (std::size_t i = 0; i < pixels.size(); ++i)
        different += !alike(pixels[i], other.pixels.at(i), tolerance);
    return different;
}

void Screenshot::savePng(const std::filesystem::path& path) const {
    static_assert(sizeof(Color) == 3);
    stbi_write_png(path.c_str(), width, height, 3, pixels.data(), width * 3);
}

} // namespace brickyard::test
