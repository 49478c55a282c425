#pragma once

#include "core/pack/generator_recipe.hpp"

namespace brickyard {

/// The endless curve is flat up to the first of these levels, and from the second on.
inline constexpr int curveStart = 4;
inline constexpr int curveEnd = 14;

struct CurvePoint {
    int rows = 0;
    int maxHp = 0;
    int densityPercent = 0;
};

CurvePoint curveAt(int level);

/// The hit points of every level at that place. No seed has a say in it, which is why they rise for every seed.
int curveHitPoints(int level, int columns, Symmetry symmetry);

} // namespace brickyard
