#pragma once

#include "core/sim/pieces/part.hpp"

namespace brickyard {

/// Nearer than this, in board units, two things touch.
inline constexpr double skin = 1e-4;

/// A disc in straight flight.
struct Probe {
    Vec2 origin;
    Vec2 velocity;
    double start = 0;
    double radius = 0;

    Vec2 at(double time) const { return origin + velocity * (time - start); }
};

/// A clock that can be stopped, read by the game's time.
struct Clock {
    double reading = 0;
    double since = 0;
    bool runs = true;

    double at(double time) const { return runs ? reading + (time - since) : reading; }
};

/// One copy of a part, with the cells that count.
struct Body {
    const Part& part;
    const Field& field;
    int copy = 0;
    Clock clock;

    Pose poseAt(double time) const { return part.track.poseAt(copy, clock.at(time)); }
};

struct Touch {
    double time = never;
    Cell cell;
    Vec2 normal;         ///< On the board, of length 1.
    double push = 0;     ///< The speed of the surface along it.
    bool inside = false; ///< It did not come from outside: the body landed on it, or is a blur.
};

/// What becomes of a cell that the probe is found inside.
enum class Overlaps : std::uint8_t { Count, Ignore };

/// The first touch from the probe's start to `until`.
Touch sweepBody(const Body& body, const Probe& probe, double until, Overlaps overlaps = Overlaps::Count);

/// How deep a disc is in the body's bricks; below 0 if it is clear of them.
double depthIn(const Body& body, Vec2 center, double radius, double time);

/// The most that any of its bricks moves in a second, at that time.
double fastestOf(const Body& body, double time);

bool isBlur(const Part& part);

} // namespace brickyard
