#pragma once

#include <cmath>
#include <limits>

namespace brickyard {

/// As a time.
inline constexpr double never = std::numeric_limits<double>::infinity();

/// A point or a direction on the board: origin top left, y downwards.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
    bool operator==(const Vec2&) const = default;
};

inline double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// Above 0 where `b` is clockwise of `a` on the screen.
inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

inline double length(Vec2 vector) {
    return std::sqrt(dot(vector, vector));
}

/// Of length 1, unless it has none.
inline Vec2 unit(Vec2 vector) {
    const double size = length(vector);
    return size > 0 ? vector * (1 / size) : Vec2{};
}

struct Box {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    double width() const { return right - left; }
    double height() const { return bottom - top; }
    Vec2 center() const { return {(left + right) / 2, (top + bottom) / 2}; }
    /// Touching counts.
    bool overlaps(const Box& other) const {
        return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
    }

    double squaredDistanceTo(Vec2 point) const {
        const Vec2 gap = {point.x < left ? left - point.x : (point.x > right ? point.x - right : 0),
                          point.y < top ? top - point.y : (point.y > bottom ? point.y - bottom : 0)};
        return dot(gap, gap);
    }
};

/// With those two corners, whichever they are.
inline Box boxOf(Vec2 a, Vec2 b) {
    return {a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, a.x < b.x ? b.x : a.x, a.y < b.y ? b.y : a.y};
}

/// The least around both.
inline Box joined(const Box& a, const Box& b) {
    return {a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top, a.right > b.right ? a.right : b.right,
            a.bottom > b.bottom ? a.bottom : b.bottom};
}

/// On every side. It shrinks by a negative amount.
inline Box grown(const Box& box, double by) {
    return {box.left - by, box.top - by, box.right + by, box.bottom + by};
}

/// A place in a level's grid, counted from 0 at the top left.
struct Cell {
    int column = 0;
    int row = 0;

    bool operator==(const Cell&) const = default;
};

} // namespace brickyard
