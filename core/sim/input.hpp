#pragma once

#include <cstdint>

namespace brickyard {

using Tick = std::int32_t;
inline constexpr int ticksPerSecond = 120;

constexpr double secondsAt(Tick tick) {
    return tick * (1.0 / ticksPerSecond);
}

/// The tick in which something that happens at `seconds` is seen.
constexpr Tick tickAtOrAfter(double seconds) {
    const auto tick = static_cast<Tick>(seconds * ticksPerSecond);
    return secondsAt(tick) < seconds ? tick + 1 : tick;
}

/// All that a player can tell the game. Whole numbers, so that a replay stores it exactly.
struct Input {
    static constexpr int stepsPerUnit = 16;
    static constexpr std::int32_t maxSpeed = 1'000'000;

    std::int32_t target = 0; ///< Where the paddle's centre should go, in sixteenths of a board unit.
    std::int32_t speed = 0;  ///< In units a second; at 0 the paddle stays where it is.
    bool fire = false;       ///< Turning true launches the balls that wait on the paddle.

    static Input toward(double x, double speed, bool fire = false) {
        return {static_cast<std::int32_t>(x * stepsPerUnit),
                speed < maxSpeed ? static_cast<std::int32_t>(speed) : maxSpeed, fire};
    }
    double targetX() const { return target * (1.0 / stepsPerUnit); }
    bool operator==(const Input&) const = default;
};

} // namespace brickyard
