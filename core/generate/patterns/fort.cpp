#include "core/generate/patterns/pattern.hpp"

namespace brickyard::generation {
namespace {

/// Half of a fort, in blocks: `x` counts from the middle and `y` from the top.
struct FortPlan {
    int width = 0;
    int height = 0;
    int towerWidth = 1;
    int keepWidth = 1;
    bool keepIsTallest = false;
    bool hasGate = false;

    /// Towers at both ends, a keep in the middle, and a low wall with a pocket between them.
    Spot castle(int x, int y) const {
        const bool tower = x >= width - towerWidth;
        const bool keep = !tower && x < keepWidth;
        const int step = height > 4 ? 1 : 0;
        const int top =
            tower ? (keepIsTallest ? step : 0) : (keep ? (keepIsTallest ? 0 : step) : height * 2 / 5 + step);
        const bool crenel =
            y == top && height > 4 &&
            (keep ? keepWidth > 1 && x % 2 == keepWidth % 2 : tower && towerWidth > 2 && x == width - 2);
        if (y < top || crenel)
            return backdrop(height - y);
        const int part = tower ? 0 : (keep ? 1 : 2);
        if (hasGate && x < std::max(1, keepWidth - 1) && y >= height - std::max(1, height / 3))
            return backdrop(height + 1);
        const bool window = y == top + 1 + (keep && keepWidth > 1 ? step : 0) && y < height - 1 &&
                            (keep ? x == 0 : tower && x == width - 1 - towerWidth / 2);
        if (window)
            return {.rank = tower ? 0 : 2 + height - y, .armor = 0, .role = Role::Accent};
        const bool pocket = part == 2 && y > top && y < height - 1;
        return {.rank = pocket ? 50 : (tower || y == height - 1 ? 0 : 2 * part + (keep ? height - y : height)),
                .tone = part == 2 ? height + y : y,
                .armor = y == height - 1 ? 3 : (y == top ? 2 : 1)};
    }

    /// A walled yard seen from above, cut into rooms with treasure in them.
    Spot vault(int x, int y) const {
        const int storey = height >= 7 ? (height - 1) / ((height - 1) / 3) : std::max(1, height - 1);
        const bool outer = x == width - 1 || y == 0 || y == height - 1;
        const bool floor = y % storey == 0 && y < height - 2;
        if (hasGate && x == 0 && y == height - 1 && height > 2)
            return backdrop(1);
        if (outer)
            return {.rank = 0, .tone = y, .armor = x == width - 1 && (y == 0 || y == height - 1) ? 4 : 3};
        const int divider = keepWidth < width - 2 ? keepWidth : -1;
        if (floor || x == divider)
            return {.rank = 2, .tone = height + 1, .armor = 2};
        const bool underRoof = (y - 1) % storey == 0;
        const bool treasureRoom = divider < 0 ? x < keepWidth : (x < divider) == keepIsTallest;
        if (underRoof && treasureRoom)
            return {.rank = 1, .armor = 0, .role = Role::Accent};
        return backdrop(treasureRoom ? 0 : -height + y);
    }
};

} // namespace

Pattern drawFort(const Canvas& canvas, Random& random) {
    FortPlan plan;
    const int block = std::max(1, std::min(canvas.columns / 11, canvas.rows / 8));
    plan.width = std::min(8, canvas.halfColumns() / block);
    plan.height = std::min(11, canvas.rows / block);
    plan.towerWidth = plan.width >= 7 ? random.inRange(2, 3) : random.inRange(1, plan.width >= 5 ? 2 : 1);
    plan.keepWidth = random.inRange(1, std::clamp(plan.width - plan.towerWidth - 1, 1, 3));
    plan.keepIsTallest = random.chance(0.5);
    plan.hasGate = random.chance(0.7);
    const bool castle = random.chance(0.6);
    return canvas.paint([&](int column, int row) {
        const int x = std::min(plan.width - 1, canvas.across(column) * plan.width / canvas.halfColumns());
        const int y = row * plan.height / canvas.rows;
        return castle ? plan.castle(x, y) : plan.vault(x, y);
    });
}

} // namespace brickyard::generation
