#pragma once

#include "core/sim/events.hpp"

#include <optional>
#include <vector>

namespace brickyard {

enum class Tone : std::uint8_t {
    Launch,
    Wall,
    Paddle,
    Dent,
    Clank,
    Break,
    Blast,
    Grow,
    Key,
    Goal,
    ChannelOn,
    ChannelOff,
    GateOpens,
    GateCloses,
    Portal,
    Slip,
    Shot,
    Drop,
    Good,
    Bad,
    Expire,
    Count,
    BallLost,
    LifeLost,
    Cleared,
    GameOver,
    Won,
    MenuMove,
    MenuPick,
};
inline constexpr int toneCount = static_cast<int>(Tone::MenuPick) + 1;

struct Note {
    Tone tone = Tone::Wall;
    double pitch = 1; ///< A factor on the tone's own.
};

inline constexpr int sampleRate = 44'100;

/// One channel of 16-bit samples.
std::vector<std::int16_t> synthesize(Tone tone);

/// Chooses each event's note. Bricks climb a scale until the ball comes back to the paddle.
class Melody {
public:
    std::optional<Note> noteFor(const Event& event);

private:
    int m_combo = 0;
    bool m_outOfLives = false;
};

} // namespace brickyard
