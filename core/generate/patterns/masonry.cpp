// Walls and bands: motifs that repeat across the grid.

#include "core/generate/patterns/pattern.hpp"

namespace brickyard::generation {
namespace {

enum class WallMotif : std::uint8_t { Windows, Weave, Colonnade, Fringe, Fade, Pillars };
constexpr int wallMotifCount = 6;

/// How late a cell of the wall fills. `x` counts from the middle and `y` from the top, both in strokes.
int wallRank(WallMotif motif, int x, int y, int height, int period) {
    const int fromBottom = height - 1 - y;
    switch (motif) {
    case WallMotif::Windows: {
        const bool onPier = (x + 1) % period == 0;
        const bool onSill = y % 2 == 0;
        return onSill ? (onPier ? 0 : 1) : (onPier ? 0 : 2 + zigzag((x + 1) % period, std::max(1, period / 2)));
    }
    case WallMotif::Weave: {
        const int stagger = y / 2 % 2 * period;
        const int gap = zigzag(x + stagger, period);
        return y % 2 == 0 ? gap / period : 2 + gap;
    }
    case WallMotif::Colonnade: {
        const int fromPier = zigzag(x + period, period);
        return fromPier == 0 || y == 0 ? y / height : y + std::min(fromPier, 2);
    }
    case WallMotif::Fringe: return y + zigzag(x, period) * std::max(1, height / 5);
    case WallMotif::Fade: return y + (x + y) % 2 * (height + 1) * 2 / 3;
    case WallMotif::Pillars:
        return y == 0 || fromBottom == 0 ? 0 : 1 + (x + 1) % period * height + std::abs(y - fromBottom) / 2;
    }
    return 0;
}

enum class BandMotif : std::uint8_t { Level, Chevron, Roof, Zigzag, Arch, Upright };
constexpr int bandMotifCount = 6;

/// The cell's place across the bands, never negative.
int bandPosition(BandMotif motif, int x, int y, int width, int height) {
    switch (motif) {
    case BandMotif::Level: return y;
    case BandMotif::Chevron: return y + x;
    case BandMotif::Roof: return y + 2 * width - x;
    case BandMotif::Zigzag: return y + zigzag(x, height > 5 ? 2 : 1);
    case BandMotif::Arch: return y + 4 * height - x * x * std::max(2, height / 2) / (width * width);
    case BandMotif::Upright: return x;
    }
    return 0;
}

} // namespace

Pattern drawWall(const Canvas& canvas, Random& random) {
    const auto motif = static_cast<WallMotif>(random.below(wallMotifCount));
    const int period = random.inRange(2, 3);
    const int coloring = random.below(4);
    const int armoring = random.below(3);
    const int stroke = canvas.stroke();
    const int height = (canvas.rows + stroke - 1) / stroke;
    return canvas.paint([&](int column, int row) {
        const int x = canvas.across(column) / stroke;
        const int y = row / stroke;
        const int rank = wallRank(motif, x, y, height, period);
        const int armor = armoring == 0 ? -y : (armoring == 1 ? -rank : (y + 1) % 2 * height - y);
        return Spot{rank, coloring == 0 ? y + x : y, armor};
    });
}

Pattern drawBands(const Canvas& canvas, Random& random) {
    const auto motif = static_cast<BandMotif>(random.below(bandMotifCount));
    const bool solidBands = random.chance(0.3);
    const int stroke = canvas.stroke();
    // One stroke in each period is the gap.
    const bool slopes = motif != BandMotif::Level && motif != BandMotif::Upright;
    const int shortest = slopes && stroke == 1 ? 3 : 2; // Thinner slopes would be a chequerboard.
    const int period = std::clamp(110 / std::max(1, 100 - canvas.densityPercent), shortest, 5);
    const int width = std::max(1, canvas.mirrored ? canvas.halfColumns() : canvas.columns);
    return canvas.paint([&](int column, int row) {
        const int x = canvas.mirrored ? canvas.across(column) : column;
        const bool smooth = motif != BandMotif::Zigzag;
        const int position = smooth ? bandPosition(motif, x, row, width, canvas.rows) / stroke
                                    : bandPosition(motif, x / stroke, row / stroke, width, canvas.rows);
        const int phase = position % period;
        const int band = position / period;
        // Gaps close one at a time, which keeps each of them whole.
        const int rank = phase * 1000 + (phase == period - 1 || phase == 0 ? band : 0);
        return Spot{rank, solidBands && canvas.rows > 2 * period ? band : position, -phase * 1000 - band};
    });
}

} // namespace brickyard::generation
