#include "core/sim/sweep.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace brickyard {
namespace {

/// A ball that comes no deeper than this only grazes a brick. It is far above rounding error and far below sight.
constexpr double graze = 1e-9;

// Which way a ball flies is a coin toss to a processor's branch predictor, and a wrong guess costs as much as a row of
// the sweep. So this file chooses by arithmetic on signs wherever it can.

double atLeastZero(double value) {
    return (value + std::abs(value)) / 2;
}

/// A ball's straight path against the grid, row by row in the order that it reaches them.
class GridSweep {
public:
    GridSweep(const Layout& layout, const Field& field, Vec2 from, Vec2 velocity, Vec2 inverse, Contact& first)
        : m_layout(layout), m_field(field), m_from(from), m_velocity(velocity), m_inverse(inverse), m_first(first) {}

    void run() {
        const double reach = m_layout.ballRadius - graze;
        const double startY = m_from.y - m_layout.gridTop;
        const double ahead = std::copysign(reach, m_velocity.y);
        const int step = 1 - 2 * static_cast<int>(m_velocity.y < 0);
        // Adding 1 first makes the cast round down above the grid too.
        const auto rowAt = [&](double y) { return static_cast<int>(y * m_layout.rowsPerUnit + 1) - 1; };
        // Rows are multiplied by `step` here, so that they count up along the path whichever way it goes.
        const int top = m_field.topRow() * step;
        const int bottom = m_field.bottomRow() * step;
        const int first = std::max(rowAt(startY - ahead) * step, std::min(top, bottom));
        if (first > std::max(top, bottom) || m_field.topRow() > m_field.bottomRow())
            return;
        const int last = std::min(rowAt(startY + ahead + m_velocity.y * m_first.time) * step, std::max(top, bottom));

        const double half = m_layout.cellHeight / 2;
        const double toNearEdge = half - std::copysign(half + m_layout.ballRadius, m_velocity.y) - startY;
        const double entry = (first * step * m_layout.cellHeight + toNearEdge) * m_inverse.y;
        const double crossing = 2 * (half + m_layout.ballRadius) * std::abs(m_inverse.y);
        const Rows rows = {first * step, step, last - first + 1, entry, columnsDuring(entry, entry + crossing)};

        const Columns whole = columnsDuring(0, m_first.time);
        const int lastWord = static_cast<int>(whole.high) >> 6;
        for (int word = static_cast<int>(whole.low) >> 6; word <= lastWord; ++word)
            sweepRows(rows, word, {std::max(whole.low, word * 64.0), std::min(whole.high, word * 64.0 + 63)});
    }

private:
    /// Counted in columns, with fractions.
    struct Columns {
        double low;
        double high;
    };

    /// The rows on the path, with when and where the ball crosses the first.
    struct Rows {
        int first;
        int step;
        int count;
        double entry;
        Columns covered;
    };

    Columns columnsDuring(double from, double until) const {
        const double reach = m_layout.ballRadius - graze;
        const double fromX = m_from.x + m_velocity.x * from;
        const double untilX = m_from.x + m_velocity.x * until;
        return {(std::min(fromX, untilX) - reach) * m_layout.columnsPerUnit,
                (std::max(fromX, untilX) + reach) * m_layout.columnsPerUnit};
    }

    /// Within one word of columns. From each row to the next, the covered columns shift by the same amount.
    void sweepRows(Rows rows, int word, Columns within) {
        const double rowSeconds = m_layout.cellHeight * std::abs(m_inverse.y);
        const double shift = rowSeconds * m_velocity.x * m_layout.columnsPerUnit;
        const std::uint64_t* solid = m_field.solidBits(rows.first) + word;
        const int stride = rows.step * m_field.wordsPerRow();
        constexpr std::uint64_t all = ~std::uint64_t{0};
        for (int index = 0; index < rows.count; ++index, rows.covered.low += shift, rows.covered.high += shift) {
            const auto low = static_cast<int>(std::max(rows.covered.low, within.low));
            const auto high = static_cast<int>(std::min(rows.covered.high, within.high));
            std::uint64_t bits = solid[index * stride] & all << (low & 63) & all >> (~high & 63);
            if (bits == 0 || low > high)
                continue;
            const double entry = rows.entry + index * rowSeconds;
            for (; bits != 0; bits &= bits - 1)
                sweepBrick({word * 64 + std::countr_zero(bits), rows.first + index * rows.step}, atLeastZero(entry));
            if (entry + rowSeconds >= m_first.time)
                return;
        }
    }

    /// The path is known to enter the brick's box grown by the radius; what is left is that box's round corners.
    void sweepBrick(Cell cell, double rowEntry) {
        const Box box = m_layout.cellBox(cell);
        const double radius = m_layout.ballRadius;
        const double toSide =
            std::min((box.left - radius - m_from.x) * m_inverse.x, (box.right + radius - m_from.x) * m_inverse.x);
        double time = std::max(rowEntry, toSide);
        if (time >= m_first.time)
            return;

        const Vec2 center = m_from + m_velocity * time;
        Vec2 normal = {center.x - std::min(std::max(center.x, box.left), box.right),
                       center.y - std::min(std::max(center.y, box.top), box.bottom)};
        const double closing = -dot(normal, m_velocity);
        if (closing <= 0)
            return;
        if (normal.x * normal.y != 0) {
            const double squaredSpeed = dot(m_velocity, m_velocity);
            const double discriminant = closing * closing - squaredSpeed * (dot(normal, normal) - radius * radius);
            if (discriminant <= squaredSpeed * graze)
                return;
            const double further = atLeastZero((closing - std::sqrt(discriminant)) / squaredSpeed);
            time += further;
            if (time >= m_first.time)
                return;
            normal = normal + m_velocity * further;
        }
        m_first = {time, Surface::Brick, cell, normal};
    }

    const Layout& m_layout;
    const Field& m_field;
    Vec2 m_from;
    Vec2 m_velocity;
    Vec2 m_inverse;
    Contact& m_first;
};

} // namespace

[[gnu::flatten]] Contact sweepBall(const Layout& layout, const Field& field, Vec2 from, Vec2 velocity, double bottomY,
                                   Surface bottom) {
    // A ball that flies straight up is given a trace of sideways speed, which keeps NaN out of the sums.
    const Vec2 inverse = {1 / (velocity.x + 1e-200), 1 / velocity.y};
    const double radius = layout.ballRadius;
    const double endTime = std::max((bottomY - from.y) * inverse.y, (radius - from.y) * inverse.y);
    const double sideTime = std::max((layout.width - radius - from.x) * inverse.x, (radius - from.x) * inverse.x);

    const bool side = sideTime < endTime && velocity.x != 0;
    const std::array<Surface, 4> surfaces = {Surface::Ceiling, bottom, Surface::SideWall, Surface::SideWall};
    const std::array<double, 2> times = {endTime, sideTime};
    const double across = side;
    Contact first = {atLeastZero(times[side]),
                     surfaces[2 * side + (velocity.y > 0)],
                     {},
                     {-velocity.x * across, velocity.y * (across - 1)}};
    GridSweep(layout, field, from, velocity, inverse, first).run();
    return first;
}

Vec2 rebound(Vec2 direction, Vec2 normal) {
    const Vec2 away = {std::copysign(direction.x, normal.x), std::copysign(direction.y, normal.y)};
    const std::array<Vec2, 2> oneAxis = {Vec2{direction.x, away.y}, Vec2{away.x, direction.y}};
    const Vec2 turned = oneAxis[std::abs(normal.x) > std::abs(normal.y)];
    return dot(turned, normal) < 0 ? away : turned;
}

bool overlapsBrick(const Layout& layout, const Field& field, Vec2 center) {
    const double reach = layout.ballRadius - 1e3 * graze;
    const Cell first = layout.cellAt(center - Vec2{reach, reach});
    const Cell last = layout.cellAt(center + Vec2{reach, reach});
    for (int row = std::max(first.row, 0); row <= std::min(last.row, field.rows() - 1); ++row) {
        for (int column = std::max(first.column, 0); column <= std::min(last.column, field.columns() - 1); ++column) {
            if (field.at({column, row}).solid() &&
                layout.cellBox({column, row}).squaredDistanceTo(center) < reach * reach)
                return true;
        }
    }
    return false;
}

} // namespace brickyard
