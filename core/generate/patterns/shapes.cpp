// Pyramids, diamonds and rings: layers around a point.

#include "core/generate/patterns/pattern.hpp"

#include <array>
#include <cmath>

namespace brickyard::generation {
namespace {

/// Dresses a figure that is given by each cell's depth below its outline, which is negative outside.
class FigureStyle {
public:
    FigureStyle(Random& random, int stroke) : m_stroke(stroke) {
        m_thinning = random.below(3);
        m_hardShell = random.chance(0.5);
    }

    Spot at(int depth, int tone) const {
        const int layer = depth >= 0 ? depth / m_stroke : (depth + 1) / m_stroke - 1;
        // The corners fill toward the figure, so that a clean line is the last to stay open around it.
        if (layer < 0)
            return {.rank = 2 * outsideRank + layer,
                    .tone = tone,
                    .armor = -100'000,
                    .role = layer == -1 ? Role::Backdrop : Role::Body};
        // A sparse figure is hollow, or striped, or smaller.
        const std::array<int, 3> ranks = {layer, layer % 2 * 1000 + layer, -layer};
        return {.rank = ranks[m_thinning], .tone = tone, .armor = m_hardShell ? -layer : layer};
    }

private:
    int m_stroke;
    int m_thinning = 0;
    bool m_hardShell = false;
};

/// How far a figure stands to the right of the middle, where nothing mirrors it.
int leanOfFigure(const Canvas& canvas, Random& random) {
    const int side = random.chance(0.5) ? 1 : -1;
    return canvas.mirrored ? 0 : side * ((canvas.columns + 3) / 8);
}

/// Where `value` of `extent` falls among `steps`, rounded to the nearest.
int rescale(int value, int extent, int steps) {
    return extent <= 0 ? 0 : (2 * value * steps + extent) / (2 * extent);
}

/// A square root is exactly rounded in IEEE 754, unlike the library's other functions.
int wholeRoot(int value) {
    return static_cast<int>(std::sqrt(static_cast<double>(value)));
}

} // namespace

Pattern drawPyramid(const Canvas& canvas, Random& random) {
    const int stroke = canvas.stroke();
    const FigureStyle style(random, stroke);
    const bool inverted = random.chance(0.4);
    const int form = random.below(4);
    const bool stripes = random.chance(0.5);
    const int reach = std::max(1, canvas.halfColumns() - 1);
    const int lean = leanOfFigure(canvas, random);
    const bool twin = form == 0 && reach >= 4;
    const int step = form == 1 && canvas.rows >= 6 ? 2 * stroke : 1;
    // The slope ends a little above the base where that brings the figure nearer to the density.
    const int fall =
        std::clamp(canvas.rows * (112 - canvas.densityPercent) / 45, std::min(2, canvas.rows - 1), canvas.rows - 1);
    return canvas.paint([&](int column, int row) {
        const int y = inverted ? canvas.rows - 1 - row : row;
        const int x = canvas.across(column - (twin ? 0 : lean));
        const int drop = twin ? rescale(std::abs(x - reach / 2), reach - reach / 2, std::min(fall, reach - reach / 2))
                              : (fall >= reach && fall < 2 * reach && step == 1 ? x : rescale(x, reach, fall));
        const int depth = y - drop / step * step;
        return style.at(depth, stripes && depth >= 0 ? y / stroke : std::abs(depth) / stroke);
    });
}

Pattern drawDiamond(const Canvas& canvas, Random& random) {
    const int stroke = canvas.stroke();
    const FigureStyle style(random, stroke);
    const int form = random.below(6);
    const int reachX = std::max(1, canvas.halfColumns() - 1);
    const int reachY = std::max(1, canvas.halfRows() - 1);
    // On a small grid only a slope of one cell in one is a clean line.
    const bool stretches = reachX > 2 * reachY + 1 || reachY > 2 * reachX + 1 || stroke > 1;
    const int tile = std::max(2, std::min(reachX, reachY + 1) / 2);
    return canvas.paint([&](int column, int row) {
        const int x = stretches ? rescale(canvas.across(column), reachX, reachY) : canvas.across(column);
        const int y = canvas.along(row);
        const int width = stretches ? reachY : reachX;
        Spot spot;
        if (form == 0 && reachX >= 5) { // An argyle of small diamonds.
            const int distance = zigzag(canvas.across(column), tile) + zigzag(y, tile);
            const int fromGap = std::abs(distance - tile - 1) / stroke * 2 + (distance > tile ? 1 : 0);
            spot = {.rank = -fromGap * 256 + y / stroke - 256, .tone = distance / stroke, .armor = -distance / stroke};
        } else if (form == 1) { // Two diamonds, side by side.
            const int distance = std::abs(x - (width + 1) / 2) + y;
            spot = style.at((width + 2 * reachY + 2) / 3 - distance, distance / stroke);
        } else if (form == 2) { // Diamonds within diamonds.
            const int layer = (x + y) / stroke;
            spot = {.rank = (layer % 3 == 2 ? 2000 : layer % 3 * 1000) + layer,
                    .tone = layer,
                    .armor = -(layer % 3) * 1000 - layer};
        } else if (form == 3) { // A saltire, whose arms frame half diamonds.
            const int offAxis = std::abs(rescale(x, width, reachY) - y) / stroke;
            spot = {.rank = offAxis * 1000 + (x + y) / stroke, .tone = (x + y) / stroke, .armor = -offAxis};
        } else {
            spot = style.at(std::max(width, reachY) - x - y, (x + y) / stroke);
        }
        if (form > 1 && x + y < stroke)
            spot = {.rank = -1000, .armor = spot.armor, .role = Role::Accent};
        return spot;
    });
}

Pattern drawRings(const Canvas& canvas, Random& random) {
    const int stroke = canvas.stroke();
    const int form = random.below(4);
    // Now and then the centre lies on the top or the bottom edge, and the rings are arches.
    const int centre = random.below(5);
    const bool arches = centre < 2;
    const bool hardCore = random.chance(0.5);
    const int period = canvas.densityPercent > 62 && canvas.rows > 8 ? 3 : 2;
    const int reachX = canvas.halfColumns() - 1;
    const int reachY = (arches ? canvas.rows : canvas.halfRows()) - 1;
    const bool twin = form == 3 && reachX >= 6;
    const int gates = form < 2 ? random.below(3) : 0;
    // Two or three rings alone would make a dull picture.
    const bool shaded = random.chance(0.4) || reachY < 2;
    return canvas.paint([&](int column, int row) {
        const int x = twin ? std::abs(canvas.across(column) - (reachX + 1) / 2) : canvas.across(column);
        const int y = arches ? (centre == 0 ? row : reachY - row) : canvas.along(row);
        // Frames follow the grid's edge. Circles take a cell to be half as wide again as it is high.
        const int inset = std::max(0, x - std::max(0, reachX - reachY));
        int distance = std::max(inset, y);
        if (form == 1)
            distance = std::max({inset, y, inset + y - std::max(1, reachY / 2)});
        else if (form >= 2)
            distance = (wholeRoot(x * x * (canvas.columns > canvas.rows + 4 ? 4 : 6) + 4 * y * y) + 1) / 2;
        const int ring = distance / stroke;
        const int phase = (ring + period * 1000 - (form < 2 ? reachY / stroke : 0)) % period;
        // Gates lie on the axes, and turn by a quarter from one ring to the next.
        const bool gate = gates > 0 && phase == 0 && ring > 0 && ((ring / period + gates) % 2 == 0 ? x : y) < stroke;
        return Spot{.rank = gate ? 5000 : phase * 1000 + (phase == 0 ? ring : -ring),
                    .tone = shaded ? ring + (x + y) / stroke : ring,
                    .armor = hardCore ? -ring : -phase * 1000 + ring,
                    .role = ring == 0 && form >= 2 ? Role::Accent : Role::Body};
    });
}

} // namespace brickyard::generation
