#pragma once

#include "core/sim/replay.hpp"
#include "editor/document/playtest/interventions.hpp"

#include <functional>
#include <span>

namespace brickyard {

/// Runs a game on by that many ticks, and notes its inputs in the replay.
using PaddleHand = std::function<void(Game&, Tick, Listener*, Replay*)>;

/// One game with all that was done to it, so that any of its moments can be had again exactly.
class Timeline {
public:
    /// Something to show on the timeline's track.
    struct Mark {
        enum class Kind : std::uint8_t { LifeLost, Catch, Edit, Launch, Grant, ChannelOn, ChannelOff };

        Tick tick = 0;
        Kind kind = Kind::LifeLost;
        PowerUp powerUp = PowerUp::Wide; ///< For Catch and Grant.
        int channel = 0;                 ///< For the last two.
    };

    /// How many bricks were left to break from that tick on.
    struct BricksLeft {
        Tick tick = 0;
        int count = 0;
    };

    Timeline(StagePtr stage, std::uint64_t seed);

    /// As it is at the present moment, which seek() moves.
    const Game& game() const { return m_now.game; }
    Tick end() const { return m_end; }

    /// Goes to a recorded moment, after its interventions and before the input that led on from it. The listener
    /// hears what happens on the way forwards.
    void seek(Tick tick, Listener* listener = nullptr);

    // These two forget what was recorded after the present moment.
    void play(Tick ticks, const PaddleHand& hand, Listener* listener);
    /// False if it changed nothing; then nothing is forgotten.
    bool intervene(Intervention intervention, Listener* listener);

    /// With the first stage, it decides the game unless intervened().
    const Replay& replay() const { return m_replay; }
    bool intervened() const { return !m_interventions.empty(); }

    std::span<const Mark> marks() const { return m_marks; }
    std::span<const BricksLeft> bricksLeft() const { return m_bricksLeft; }

private:
    class Scribe;

    /// A game, and how much of the record has gone into it.
    struct Moment {
        Game game;
        std::size_t inputs = 0;
        std::size_t interventions = 0;
    };

    struct TimedIntervention {
        Tick tick = 0;
        std::size_t inputsBefore = 0;
        Intervention what;
    };

    void forgetFuture();
    void notePresent();

    Replay m_replay;
    std::vector<TimedIntervention> m_interventions;
    std::vector<Mark> m_marks;
    std::vector<BricksLeft> m_bricksLeft;
    Moment m_now;
    std::vector<Moment> m_keyframes;
    Tick m_keyframeTicks = ticksPerSecond;
    Tick m_end = 0;
};

} // namespace brickyard
