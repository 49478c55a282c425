#pragma once

#include "core/base/geometry.hpp"

#include <cstdint>

// Library sine and arctangent differ in their last bits between platforms, and one bit changes a whole game.
// These use only +, -, * and /, which IEEE 754 fixes.

namespace brickyard {

inline constexpr double pi = 3.14159265358979323846;

constexpr double radians(double degrees) {
    return degrees * (pi / 180);
}

/// The unit vector at `angle` radians clockwise from straight up. The angle is within ±pi/2, the error below 1e-12.
inline Vec2 upwardAt(double angle) {
    // Taylor series of the half angle, in pairs that can be computed side by side, then the double-angle formulas.
    const double x = angle / 2;
    const double x2 = x * x;
    const double x4 = x2 * x2;
    const double x8 = x4 * x4;
    const double sine = x * ((1 - x2 * (1.0 / 6)) + x4 * (1.0 / 120 - x2 * (1.0 / 5040)) +
                             x8 * ((1.0 / 362880 - x2 * (1.0 / 39916800)) + x4 * (1.0 / 6227020800)));
    const double cosine =
        (1 - x2 * 0.5) + x4 * (1.0 / 24 - x2 * (1.0 / 720)) +
        x8 * ((1.0 / 40320 - x2 * (1.0 / 3628800)) + x4 * (1.0 / 479001600 - x2 * (1.0 / 87178291200)));
    return {2 * sine * cosine, sine * sine - cosine * cosine};
}

/// The angle between the vertical and a direction, from -pi/2 (left) to pi/2 (right), to within 0.002 radians.
inline double leanOf(Vec2 direction) {
    const double across = direction.x < 0 ? -direction.x : direction.x;
    const double along = direction.y < 0 ? -direction.y : direction.y;
    if (across == 0)
        return 0;
    // Rajan et al., "Efficient approximations for the arctangent function", IEEE Signal Processing Magazine, 2006.
    const double ratio = across < along ? across / along : along / across;
    const double small = ratio * (pi / 4 + (1 - ratio) * (0.2447 + 0.0663 * ratio));
    const double lean = across < along ? small : pi / 2 - small;
    return direction.x < 0 ? -lean : lean;
}

/// From 0 up to 1, for a number that fits 63 bits.
inline double fractionOf(double number) {
    const double rest = number - static_cast<double>(static_cast<std::int64_t>(number));
    return rest < 0 ? rest + 1 : rest;
}

/// The unit vector at any number of whole turns, clockwise from the right: (cos, sin).
inline Vec2 directionAt(double turns) {
    const auto halves = static_cast<std::int64_t>(2 * turns + std::copysign(0.5, turns));
    const Vec2 up = upwardAt((turns - 0.5 * static_cast<double>(halves)) * (2 * pi));
    return Vec2{-up.y, up.x} * static_cast<double>(1 - 2 * (halves & 1));
}

/// The inverse of that, to within 1e-9, from -0.25 to 0.75.
inline double turnsOf(Vec2 direction) {
    const double lean = leanOf(direction) / (2 * pi);
    const double rough = direction.y > 0 ? 0.25 - lean : (direction.x < 0 ? 0.75 : -0.25) + lean;
    return rough + cross(directionAt(rough), unit(direction)) / (2 * pi);
}

} // namespace brickyard
