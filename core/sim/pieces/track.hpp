#pragma once

#include "core/sim/pieces/path.hpp"
#include "core/sim/pieces/pose.hpp"

namespace brickyard {

/// How a copy of a piece is moving at one moment. Angles are whole turns, clockwise.
struct Course {
    Vec2 at;
    Vec2 velocity;
    double turns = 0;
    double spin = 0;          ///< Turns a second.
    double pathSpin = 0;      ///< How much of that, at most, comes from facing along a path.
    double steadyFor = never; ///< Seconds to the next sudden change of velocity or spin.
    double jumpsIn = never;
};

/// Where a piece is at any time, in closed form, so that no stepping decides it.
class Track {
public:
    /// What it never exceeds between sudden changes.
    struct Bounds {
        Box centers; ///< Where its centre can be.
        double speed = 0;
        double acceleration = 0;
        double spin = 0; ///< Turns a second, without a path's.
        double spinUp = 0;
        double meanPathSpin = 0;
        double changesPerSecond = 0;
    };

    /// Stands still.
    explicit Track(Vec2 at = {}, double degrees = 0);
    explicit Track(const Piece& piece);

    /// `clock` is the piece's own, in seconds.
    Course courseAt(int copy, double clock) const;
    Pose poseOf(const Course& course) const;
    Pose poseAt(int copy, double clock) const { return poseOf(courseAt(copy, clock)); }

    const Bounds& bounds() const { return m_bounds; }
    bool turns() const { return m_bounds.spin > 0 || m_bounds.meanPathSpin > 0; }
    bool moves() const { return turns() || m_bounds.speed > 0; }

private:
    struct Term {
        MotionKind kind;
        PathEnd end;
        double rate; ///< Periods a second.
        double phase;
        Vec2 size; ///< An orbit's radii, or in x a swing's turns.
        std::vector<Waypoint> waypoints;
    };

    void add(const Motion& motion);
    void boundPath(const Term& path);
    static void followPath(const Term& path, double periods, Course& course);

    Vec2 m_at;
    double m_turns;
    Vec2 m_across; ///< Of one that never turns.
    double m_perCopy = 0;
    std::vector<Term> m_terms;
    Bounds m_bounds;
};

} // namespace brickyard
