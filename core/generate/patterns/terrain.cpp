// Caves and mazes: grown rather than drawn.

#include "core/generate/patterns/pattern.hpp"

#include <array>

namespace brickyard::generation {
namespace {

/// Smooth hills from 0 to 255, with a random height every `spanX` columns and `spanY` rows.
int hillsAt(std::uint64_t seed, int x, int y, int spanX, int spanY) {
    const auto corner = [&](int right, int down) {
        return static_cast<int>(Random::derive(seed, (y / spanY + down) * 1024 + x / spanX + right) & 0xff);
    };
    const auto blend = [](int from, int to, int offset, int span) {
        const int t = offset * 256 / span;
        const int eased = t * t * (768 - 2 * t) / 65536;
        return (from * (256 - eased) + to * eased) / 256;
    };
    const int upper = blend(corner(0, 0), corner(1, 0), x % spanX, spanX);
    const int lower = blend(corner(0, 1), corner(1, 1), x % spanX, spanX);
    return blend(upper, lower, y % spanY, spanY);
}

/// A tree of walls that joins every even cell of a lattice. Each wall cell holds its distance from the root, and each
/// passage -1.
std::vector<int> growMazeWalls(int columns, int rows, Random& random) {
    constexpr std::array<Cell, 4> steps = {{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    std::vector<int> depth(columns * rows, -1);
    const auto inside = [&](int x, int y) { return x >= 0 && x < columns && y >= 0 && y < rows; };
    std::vector<Cell> trail = {{(columns - 1) / 2 * 2, 0}};
    depth[trail.back().column] = 0;
    while (!trail.empty()) {
        const Cell at = trail.back();
        std::array<Cell, 4> open;
        int openCount = 0;
        for (const Cell step : steps) {
            const Cell next = {at.column + 2 * step.column, at.row + 2 * step.row};
            if (inside(next.column, next.row) && depth[next.row * columns + next.column] < 0)
                open[openCount++] = step;
        }
        if (openCount == 0) {
            trail.pop_back();
            continue;
        }
        const Cell step = open[random.below(openCount)];
        const int here = at.row * columns + at.column;
        const int stride = step.row * columns + step.column;
        depth[here + stride] = depth[here] + 1;
        depth[here + 2 * stride] = depth[here] + 2;
        trail.push_back({at.column + 2 * step.column, at.row + 2 * step.row});
    }
    // An even side leaves a last line that the tree cannot enter. Stubs keep it from standing empty.
    for (int x = 0; rows % 2 == 0 && x < columns; x += 2)
        depth[(rows - 1) * columns + x] = depth[(rows - 2) * columns + x] + 1;
    for (int y = 0; columns % 2 == 0 && y < rows; y += 4)
        depth[y * columns + columns - 1] = depth[y * columns + columns - 2] + 1;
    return depth;
}

} // namespace

Pattern drawCave(const Canvas& canvas, Random& random) {
    const std::uint64_t seed = random.next();
    const int spanX = std::max(2, canvas.columns / random.inRange(4, 6));
    const int spanY = std::max(2, canvas.rows / random.inRange(2, 4));
    const bool grotto = random.chance(0.5);
    const bool hardCrust = random.chance(0.5);
    return canvas.paint([&](int column, int row) {
        const int hills = hillsAt(seed, column, row, spanX, spanY);
        const int detail = hillsAt(seed + 1, column, row, std::max(2, spanX / 3), std::max(2, spanY / 3));
        // A grotto is walled all round. Otherwise the rock hangs from the roof.
        const int fromEdge = std::min({row * 512 / canvas.rows, (canvas.rows - 1 - row) * 512 / canvas.rows,
                                       std::min(column, canvas.columns - 1 - column) * 640 / canvas.columns});
        const int hollow = 3 * hills + detail + (grotto ? 2 * fromEdge : row * 600 / canvas.rows);
        // Contours need room. A small cave is coloured in strata.
        return Spot{.rank = hollow, .tone = canvas.rows > 10 ? hollow : row, .armor = hardCrust ? hollow : -hollow};
    });
}

Pattern drawMaze(const Canvas& canvas, Random& random) {
    const int width = canvas.mirrored ? canvas.halfColumns() : canvas.columns;
    const int passage = std::max(1, std::min(canvas.columns, canvas.rows) / 32);
    // Thicker walls make a denser maze, as far as there is room for a few turns.
    const int wanted = passage * (canvas.densityPercent + 10) / std::max(10, 110 - canvas.densityPercent);
    const int wallX = std::clamp(wanted, 1, std::max(1, width / 4));
    const int wallY = std::clamp(wanted, 1, std::max(1, canvas.rows / 5));
    const auto lattice = [&](int position, int wall) {
        return position / (wall + passage) * 2 + (position % (wall + passage) < wall ? 0 : 1);
    };
    const int columns = lattice(width - 1, wallX) + 1;
    const std::vector<int> depths = growMazeWalls(columns, lattice(canvas.rows - 1, wallY) + 1, random);
    return canvas.paint([&](int column, int row) {
        const int x = lattice(std::min(column, width - 1), wallX);
        const int y = lattice(row, wallY);
        const int depth = depths[y * columns + x];
        if (depth < 0)
            return backdrop(y);
        return Spot{.rank = depth, .tone = depth, .armor = (x % 2 == 0 && y % 2 == 0 ? 100'000 : 0) - depth};
    });
}

} // namespace brickyard::generation
