#pragma once

#include "core/base/random.hpp"
#include "core/sim/input.hpp"
#include "core/sim/pieces/part_sweep.hpp"
#include "core/sim/sweep.hpp"

#include <bitset>
#include <vector>

// Each moving thing is an origin, a velocity and a start time, with the time of the next thing to happen to it.
// Its `at(time)` stops there, so a renderer may ask for a moment between two ticks.

namespace brickyard {

/// Bit n stands for grid n + 1.
using PieceSet = std::bitset<limits::pieces>;

struct Ball {
    int id = 0;
    bool held = false; ///< It rides the paddle, `origin.x` from its centre. Game::ballPosition covers both cases.
    Vec2 origin;
    Vec2 direction; ///< Of length 1.
    Vec2 velocity;
    double start = 0;
    Contact next;
    double usefulAt = 0;   ///< When it last touched the paddle or a brick that it can damage.
    int idleContacts = 0;  ///< With unbreakable bricks since then.
    int quickContacts = 0; ///< With pieces, in a row and hardly apart.
    double pieceAt = -never;
    double portalsFrom = 0; ///< It enters none before this.
    double slipLookAt = never;
    PieceSet slipping; ///< The pieces that it is passing through.

    Vec2 at(double time) const { return origin + velocity * ((time < next.time ? time : next.time) - start); }
};

struct Paddle {
    double from = 0; ///< The centre's x.
    double to = 0;
    double velocity = 0;
    double start = 0;
    double arrival = 0;
    double movedUntil = -1; ///< When it last stopped, or will.
    double width = 0;

    double at(double time) const { return time >= arrival ? to : from + velocity * (time - start); }
    double velocityAt(double time) const { return time >= arrival ? 0 : velocity; }
};

struct FallingDrop {
    enum class Fate : std::uint8_t { Caught, Missed, Drifts };

    PowerUp powerUp = PowerUp::Wide;
    Fate fate = Fate::Missed; ///< What happens at `due` unless the paddle changes course.
    Vec2 origin;
    Vec2 velocity;
    double start = 0;
    double due = never;

    Vec2 at(double time) const { return origin + velocity * ((time < due ? time : due) - start); }
};

struct Shot {
    Vec2 origin;
    double speed = 0; ///< Upwards.
    double start = 0;
    double due = never;
    BrickId target; ///< Row -1 if it will reach the ceiling.

    Vec2 at(double time) const { return {origin.x, origin.y - speed * ((time < due ? time : due) - start)}; }
};

struct PendingBlast {
    double due = 0;
    BrickId cell;
};

struct Channel {
    Clock clock = {.runs = false}; ///< It runs while the channel is on.
    int keysLeft = 0;
    bool gatesWait = false; ///< One would close, but for a ball.

    bool on() const { return clock.runs; }
};

struct RepeatedDrop {
    double due = 0;
    int dropper = 0; ///< Of the stage's.
};

struct RunningEffect {
    PowerUp powerUp = PowerUp::Wide;
    double since = 0;
    double until = never; ///< `never` for one that lasts until a life is lost.
};

/// What a player takes from one level to the next.
struct Carry {
    std::int64_t score = 0;
    int lives = 0; ///< 0 in a new game, which then has the rules' number.
    int streak = 0;
    double speedGain = 0;
};

enum class Outcome : std::uint8_t { Playing, Cleared, Lost };

/// Moments at which a bot wants to look again, as bits.
namespace cue {
inline constexpr std::uint32_t ballFalls = 1;   ///< A ball turned downwards, or a falling one changed course.
inline constexpr std::uint32_t ballHandled = 2; ///< A ball left the paddle or was lost.
inline constexpr std::uint32_t ballWaits = 4;
inline constexpr std::uint32_t dropFalls = 8;
inline constexpr std::uint32_t dropCaught = 16;
inline constexpr std::uint32_t speedChanges = 32;
} // namespace cue

struct GameState {
    StagePtr stage;
    Field field;                    ///< Of the level's own grid.
    std::vector<Field> pieceFields; ///< Of grid 1 and on.
    int toBreak = 0;
    Random random;
    Tick tick = 0;
    Input input;
    Outcome outcome = Outcome::Playing;
    double endedAt = never;

    std::int64_t score = 0;
    int lives = 0;
    int livesLost = 0;
    int streak = 0; ///< Hits since a ball was lost.
    int combo = 0;  ///< Bricks broken since a ball touched the paddle.
    int bricksBroken = 0;

    double speed = 0; ///< Of every ball, in units a second.
    double speedGain = 0;
    int nextBallId = 0;
    int wideCount = 0;
    int narrowCount = 0;

    Paddle paddle;
    std::vector<Ball> balls;
    std::vector<FallingDrop> drops;
    std::vector<Shot> shots;
    std::vector<RunningEffect> effects;
    PerPowerUp<bool> isRunning;       ///< The same, to look up.
    std::vector<PendingBlast> blasts; ///< Oldest first; those before `nextBlast` are over.
    std::size_t nextBlast = 0;
    std::vector<double> healingSince;        ///< By slot; empty unless the level has regenerating bricks.
    std::vector<RepeatedDrop> repeatedDrops; ///< A heap.
    std::array<Channel, limits::channels> channels;

    int countdown = 0; ///< The figure that shows before a serve; 0 if none does.
    double countdownDue = never;
    double laserDue = never;
    double speedStepDue = never;
    double gatesDue = never;
    double otherDue = never; ///< Nothing but a ball has an event before this.

    // No part of the game: what came up in the latest advance, and the tick of the first cue that it watched for.
    std::uint32_t cues = 0;
    Tick cuedAt = 0;

    bool running(PowerUp powerUp) const { return isRunning[powerUp]; }
    const Channel& channel(int number) const { return channels[number - 1]; }
    const Field& fieldOf(int grid) const { return grid == 0 ? field : pieceFields[grid - 1]; }
    Field& fieldOf(int grid) { return grid == 0 ? field : pieceFields[grid - 1]; }
    const LiveBrick& brickAt(BrickId brick) const { return fieldOf(brick.grid).at(brick); }
    /// How many must still be broken: the goals, if the level has any.
    int bricksLeft() const { return toBreak; }
    /// Whether that one, which breaks, is among them.
    bool mustBreak(BrickId brick) const {
        return stage->goals.empty() || (brickAt(brick).grownShade == 0 && stage->designOf(brick)->goal);
    }
};

} // namespace brickyard
