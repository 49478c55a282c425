#pragma once

namespace brickyard {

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

struct Box {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    double width() const { return right - left; }
    double height() const { return bottom - top; }
    Vec2 center() const { return {(left + right) / 2, (top + bottom) / 2}; }

    double squaredDistanceTo(Vec2 point) const {
        const Vec2 gap = {point.x < left ? left - point.x : (point.x > right ? point.x - right : 0),
                          point.y < top ? top - point.y : (point.y > bottom ? point.y - bottom : 0)};
        return dot(gap, gap);
    }
};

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
