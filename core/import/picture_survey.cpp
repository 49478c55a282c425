#include "core/import/picture_survey.hpp"

#include "core/pack/limits.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace brickyard {
namespace {

bool looksSame(Pixel a, Pixel b) {
    return isOpaque(a) == isOpaque(b) && (!isOpaque(a) || a.color == b.color);
}

/// Each x at which a column differs from the one before it, and each such y.
std::pair<std::vector<int>, std::vector<int>> edgesOf(const Picture& picture) {
    std::vector<std::uint8_t> atX(picture.width);
    std::vector<std::uint8_t> atY(picture.height);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            atX[x] = atX[x] != 0 || (x > 0 && !looksSame(picture.at(x, y), picture.at(x - 1, y)));
            atY[y] = atY[y] != 0 || (y > 0 && !looksSame(picture.at(x, y), picture.at(x, y - 1)));
        }
    }
    const auto placesIn = [](const std::vector<std::uint8_t>& marks) {
        std::vector<int> places;
        for (int place = 0; place < std::ssize(marks); ++place)
            if (marks[place] != 0)
                places.push_back(place);
        return places;
    };
    return {placesIn(atX), placesIn(atY)};
}

/// Whether each edge is within a pixel of a line of its own, of those that cut `length` into equal parts.
bool liesOnLines(const std::vector<int>& edges, int length, int parts) {
    const double side = static_cast<double>(length) / parts;
    double lastLine = 0;
    return std::all_of(edges.begin(), edges.end(), [&](int edge) {
        const double line = std::round(edge / side);
        return std::exchange(lastLine, line) < line && line < parts && std::abs(edge - line * side) < 1;
    });
}

bool isNear(Pixel pixel, Color color, bool lossy) {
    const int noise = lossy ? 24 : 0;
    return isOpaque(pixel) && std::abs(pixel.color.red - color.red) <= noise &&
           std::abs(pixel.color.green - color.green) <= noise && std::abs(pixel.color.blue - color.blue) <= noise;
}

template <typename Test>
bool holdsOnBorder(const Picture& picture, Test test) {
    for (int y = 0; y < picture.height; ++y) {
        const int step = y == 0 || y == picture.height - 1 ? 1 : std::max(1, picture.width - 1);
        for (int x = 0; x < picture.width; x += step)
            if (!test(x, y))
                return false;
    }
    return true;
}

/// Marks all that passes the test and joins the top left corner, a run of a row at a time.
template <typename Test>
void floodFromCorner(const Picture& picture, std::vector<bool>& marks, Test test) {
    const auto mark = [&](int x, int y) { return marks[static_cast<std::size_t>(y) * picture.width + x]; };
    const auto open = [&](int x, int y) {
        return x >= 0 && x < picture.width && y >= 0 && y < picture.height && !mark(x, y) && test(x, y);
    };
    for (std::vector<Cell> starts = {{0, 0}}; !starts.empty();) {
        auto [x, y] = starts.back();
        starts.pop_back();
        while (open(x, y) && open(x - 1, y))
            --x;
        for (const int first = x; open(x, y); ++x) {
            mark(x, y) = true;
            for (const int beside : {y - 1, y + 1})
                if (open(x, beside) && (x == first || !open(x - 1, beside)))
                    starts.push_back({x, beside});
        }
    }
}

} // namespace

Squares squaresOf(const Picture& picture) {
    const auto [xs, ys] = edgesOf(picture);
    if (xs.empty() && ys.empty())
        return {picture.width, picture.height};
    int side = std::gcd(picture.width, picture.height);
    for (const std::vector<int>* edges : {&xs, &ys})
        for (const int edge : *edges)
            side = std::gcd(side, edge);

    // Squares of uneven size. With fewer pixels or edges than this, art that was never enlarged could fit by chance.
    constexpr int leastUnevenSide = 4;
    constexpr std::size_t fewestEdges = 8;
    const int most = side == 1 && xs.size() + ys.size() >= fewestEdges ? picture.width / leastUnevenSide : 0;
    for (int across = 1; across <= std::min(most, limits::gridSide); ++across) {
        const double down = static_cast<double>(across) * picture.height / picture.width;
        const auto wholeDown = static_cast<int>(std::lround(down));
        if (wholeDown > 0 && std::abs(down - wholeDown) * picture.width / across < 2 &&
            liesOnLines(xs, picture.width, across) && liesOnLines(ys, picture.height, wholeDown))
            return {across, wholeDown};
    }
    return {picture.width / side, picture.height / side};
}

std::vector<bool> backgroundOf(const Picture& picture, const PictureOptions& options) {
    std::vector<bool> marks(picture.pixels.size());
    const Color color = options.background.value_or(picture.at(0, 0).color);
    const auto hasColor = [&](Pixel pixel) { return isNear(pixel, color, picture.lossy); };
    const auto hasColorAt = [&](int x, int y) { return hasColor(picture.at(x, y)); };
    if (options.keepBackground)
        return marks;
    if (options.background)
        std::transform(picture.pixels.begin(), picture.pixels.end(), marks.begin(), hasColor);
    // A picture of one colour is all wall, and no background.
    else if (holdsOnBorder(picture, hasColorAt) && !std::all_of(picture.pixels.begin(), picture.pixels.end(), hasColor))
        floodFromCorner(picture, marks, hasColorAt);
    return marks;
}

} // namespace brickyard
