#pragma once

#include "core/pack/brick.hpp"
#include "core/pack/brick_id.hpp"

#include <cstdint>

namespace brickyard {

enum class EventType : std::uint8_t {
    // These fill `ball`, `position` (its centre) and `velocity` (afterwards).
    Launch,
    Wall,   ///< Also the floor power-up.
    Paddle, ///< With `offset`.
    Brick,  ///< A ball touched one: with `cell`, `kind` and `hp`.
    Steer,  ///< Any other change of velocity: a change of speed, a nudge, a return to the paddle.
    Portal, ///< It has come out of one. With `channel`, and `cell` and `from` where it went in.
    Slip,   ///< It cannot get away from the piece of `cell`, and passes through it.
    BallLost,
    // These fill `powerUp` and `position`.
    Drop,
    Catch,
    Expire,
    // These fill `cell`, `kind`, `hp` and `position`.
    Strike, ///< A shot or a blast hit a brick.
    Break,  ///< A brick is gone, whatever broke it. Follows its Brick or Strike.
    Blast,  ///< An explosion went off.
    Grow,
    // These fill `channel`, `on`, `cell` and `position`.
    Channel,   ///< That switch or key has turned it on or off.
    Gate,      ///< It has opened, if `on`, or closed.
    Shoot,     ///< With `position`.
    Score,     ///< With `points`, `multiplier` and `position`.
    Countdown, ///< With `count`: 3, 2, 1.
    LifeLost,  ///< With `count`, the lives left.
    End,
};

/// Whether it says where a ball is, and where it goes from there.
constexpr bool isBallEvent(EventType type) {
    return type == EventType::Launch || type == EventType::Wall || type == EventType::Paddle ||
           type == EventType::Brick || type == EventType::Steer || type == EventType::Portal ||
           type == EventType::Slip || type == EventType::BallLost;
}

struct Event {
    EventType type = EventType::End;
    double time = 0; ///< Game seconds.
    int ball = 0;
    Vec2 position;
    Vec2 velocity;
    Vec2 from;
    double offset = 0; ///< From -1 at the paddle's left end to 1 at its right.
    BrickId cell;
    BrickKind kind = BrickKind::Normal;
    std::uint8_t grownShade = 0; ///< As in LiveBrick.
    std::uint8_t channel = 0;
    bool on = false;
    int hp = 0; ///< What is left, or `unbreakable`.
    PowerUp powerUp = PowerUp::Wide;
    bool goal = false; ///< Whether the brick is one of the level's goals.
    int count = 0;
    int multiplier = 1;
    std::int64_t points = 0;
    std::int64_t score = 0; ///< The total, this event included.

    static constexpr int unbreakable = -1;
};

/// Effects, sound, traces and statistics. A listener never changes the game.
class Listener {
public:
    virtual ~Listener() = default;
    virtual void onEvent(const Event& event) = 0;
};

} // namespace brickyard
