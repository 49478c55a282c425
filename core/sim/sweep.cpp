#include "core/sim/sweep.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace brickyard {
namespace {

/// A ball that comes no deeper than this only grazes a brick. It is far above rounding error and far below sight.
constexpr double graze = 1e-9;

/// A ball's straight path against the grid, row by row in the order that it reaches them.
class GridSweep {
public:
    GridSweep(const Layout& layout, const Field& field, Vec2 from, Vec2 velocity, Vec2 inverse, Contact& first)
        : m_layout(layout), m_field(field), m_from(from), m_velocity(velocity), m_inverse(inverse), m_first(first) {}

    void run() {
        const double reach = m_layout.ballRadius - graze;
        const double startY = m_from.y - m_layout.gridTop;
        const double endY = startY + m_velocity.y * m_first.time;
        const double high = (std::min(startY, endY) - reach) * m_layout.rowsPerUnit;
        const double low = (std::max(startY, endY) + reach) * m_layout.rowsPerUnit;
        if (low < m_field.topRow() || high >= m_field.bottomRow() + 1)
            return;
        const int topRow = std::max(static_cast<int>(high), m_field.topRow());
        const int bottomRow = std::min(static_cast<int>(low), m_field.bottomRow());

        const bool down = m_velocity.y > 0;
        const double nearEdge = down ? -m_layout.ballRadius : m_layout.cellHeight + m_layout.ballRadius;
        const double crossing = (m_layout.cellHeight + 2 * m_layout.ballRadius) * std::abs(m_inverse.y);
        const int step = down ? 1 : -1;
        for (int row = down ? topRow : bottomRow, left = bottomRow - topRow; left >= 0; row += step, --left) {
            const double entry = (row * m_layout.cellHeight + nearEdge - startY) * m_inverse.y;
            if (entry >= m_first.time)
                return;
            sweepRow(row, std::max(entry, 0.0), std::min(entry + crossing, m_first.time));
        }
    }

private:
    void sweepRow(int row, double entry, double exit) {
        const double reach = m_layout.ballRadius - graze;
        const double entryX = m_from.x + m_velocity.x * entry;
        const double exitX = m_from.x + m_velocity.x * exit;
        const auto firstColumn = static_cast<int>((std::min(entryX, exitX) - reach) * m_layout.columnsPerUnit);
        const auto lastColumn = static_cast<int>((std::max(entryX, exitX) + reach) * m_layout.columnsPerUnit);
        const std::uint64_t* solid = m_field.solidBits(row);
        const int lastWord = lastColumn >> 6;
        std::uint64_t mask = ~std::uint64_t{0} << (firstColumn & 63);
        for (int word = firstColumn >> 6; word < lastWord; ++word, mask = ~std::uint64_t{0})
            sweepCells(row, word, solid[word] & mask, entry);
        sweepCells(row, lastWord, solid[lastWord] & mask & (~std::uint64_t{0} >> (63 - (lastColumn & 63))), entry);
    }

    void sweepCells(int row, int word, std::uint64_t bits, double rowEntry) {
        for (; bits != 0; bits &= bits - 1)
            sweepBrick({word * 64 + std::countr_zero(bits), row}, rowEntry);
    }

    /// The path is known to enter the brick's box grown by the radius; what is left is that box's round corners.
    void sweepBrick(Cell cell, double rowEntry) {
        const Box box = m_layout.cellBox(cell);
        const double radius = m_layout.ballRadius;
        const double side = m_inverse.x > 0 ? box.left - radius : box.right + radius;
        double time = std::max(rowEntry, (side - m_from.x) * m_inverse.x);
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
            const double further = std::max((closing - std::sqrt(discriminant)) / squaredSpeed, 0.0);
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

Contact sweepBall(const Layout& layout, const Field& field, Vec2 from, Vec2 velocity, double bottomY, Surface bottom) {
    // A finite stand-in for 1 / 0 keeps NaN out of the sums.
    const Vec2 inverse = {velocity.x != 0 ? 1 / velocity.x : 1e200, 1 / velocity.y};
    const double radius = layout.ballRadius;
    const bool down = velocity.y > 0;
    const double endTime = ((down ? bottomY : radius) - from.y) * inverse.y;
    const double sideTime = ((inverse.x > 0 ? layout.width - radius : radius) - from.x) * inverse.x;

    Contact first;
    if (sideTime < endTime && velocity.x != 0)
        first = {std::max(sideTime, 0.0), Surface::SideWall, {}, {-velocity.x, 0}};
    else
        first = {std::max(endTime, 0.0), down ? bottom : Surface::Ceiling, {}, {0, -velocity.y}};
    GridSweep(layout, field, from, velocity, inverse, first).run();
    return first;
}

Vec2 rebound(Vec2 direction, Vec2 normal) {
    const Vec2 away = {std::copysign(direction.x, normal.x), std::copysign(direction.y, normal.y)};
    const Vec2 turned = std::abs(normal.x) > std::abs(normal.y) ? Vec2{away.x, direction.y} : Vec2{direction.x, away.y};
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
