#include "editor/document/pieces/track_lines.hpp"

#include <algorithm>

namespace brickyard {

std::vector<std::vector<Vec2>> trackLines(const Piece& piece, const Track& track) {
    const Motion* longest = nullptr;
    for (const Motion& motion : piece.motion) {
        const bool travels = motion.kind == MotionKind::Orbit || motion.kind == MotionKind::Path;
        if (travels && (longest == nullptr || std::abs(motion.seconds) > std::abs(longest->seconds)))
            longest = &motion;
    }
    if (longest == nullptr)
        return {};

    constexpr int stepsOfCurve = 96;
    constexpr int mostSteps = 2000;
    const double period = std::abs(longest->seconds);
    const double instant = period * 1e-7;
    // From the start of that motion's own period, since a path that stops has only the one.
    double clock = std::min(0.0, longest->seconds) - longest->phase * longest->seconds + instant;
    const double end = clock + period - 2 * instant;
    std::vector<std::vector<Vec2>> lines(1);
    for (int steps = 0; steps < mostSteps; ++steps) {
        const Course course = track.courseAt(0, clock);
        lines.back().push_back(course.at);
        if (clock >= end)
            break;
        const double step = std::min({period / stepsOfCurve, course.steadyFor + instant, end - clock});
        if (course.jumpsIn <= step)
            lines.emplace_back();
        clock += step;
    }
    return lines;
}

double longestPeriod(std::span<const Piece> pieces) {
    double longest = 0;
    for (const Piece& piece : pieces) {
        for (const Motion& motion : piece.motion)
            longest = std::max(longest, std::abs(motion.seconds));
    }
    return longest;
}

} // namespace brickyard
