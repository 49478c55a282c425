#pragma once

#include "core/sim/input.hpp"

#include <algorithm>

namespace brickyard {

/// Turns the real time between frames into whole ticks, and keeps the remainder for the next frame.
class FrameClock {
public:
    /// A longer frame counts as this long, so that nobody loses a ball to a stall.
    static constexpr double longestFrame = 0.1;

    /// The ticks that are due after a frame of `realSeconds`. `speed` is 1 for ordinary play.
    Tick advance(double realSeconds, double speed = 1) {
        m_frameSeconds = std::clamp(realSeconds, 0.0, longestFrame) * speed;
        m_ticks += m_frameSeconds * ticksPerSecond;
        // Frames of 1/60 s must give two ticks each, although 1/60 is not exact.
        const auto due = static_cast<Tick>(m_ticks + 1e-9);
        m_ticks -= due;
        return due;
    }

    /// The game seconds of the latest frame, for effects.
    double frameSeconds() const { return m_frameSeconds; }
    /// How far real time is past the latest tick, for smooth drawing.
    double lead() const { return std::max(0.0, m_ticks) / ticksPerSecond; }

private:
    double m_ticks = 0;
    double m_frameSeconds = 0;
};

} // namespace brickyard
