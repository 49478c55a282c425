#include "core/generate/curve.hpp"

#include "core/generate/patterns/pattern.hpp"

#include <algorithm>

namespace brickyard {

CurvePoint curveAt(int level) {
    const int progress = std::clamp(level, curveStart, curveEnd) - curveStart;
    return {std::min(8, 4 + progress / 2), std::min(4, 1 + progress / 3), std::min(90, 60 + 3 * progress)};
}

int curveHitPoints(int level, int columns, Symmetry symmetry) {
    // A mirrored level changes by whole sets of mirror images.
    const int unit = (mirrorsColumns(symmetry) && columns > 1 ? 2 : 1) * (mirrorsRows(symmetry) ? 2 : 1);
    int total = 0;
    for (int place = curveStart; place <= std::clamp(level, curveStart, curveEnd); ++place) {
        const CurvePoint point = curveAt(place);
        const int cells = columns * point.rows;
        // The grades of hit points have a mean of (maxHp + 2) / 3.
        const int wanted = (cells * point.densityPercent * (point.maxHp + 2) + 150 * unit) / (300 * unit) * unit;
        total = std::min(std::max(wanted, (total / unit + 1) * unit), cells * point.maxHp);
    }
    return total;
}

} // namespace brickyard
