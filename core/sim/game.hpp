#pragma once

#include "core/sim/bodies.hpp"
#include "core/sim/events.hpp"

namespace brickyard {

/// One level being played. A plain value: copy it to keep a moment, assign it to go back.
///
/// The stage, the seed and the input changes decide a game bit for bit, however its ticks are grouped into calls.
class Game {
public:
    Game(StagePtr stage, std::uint64_t seed, const Carry& carry = {});

    /// Takes effect at the current tick. Repeating the current input changes nothing.
    void setInput(const Input& input, Listener* listener = nullptr);

    /// Runs to `tick`, to the game's end, or to `delayTicks` after one of `stopCues` comes up, whichever is first.
    void advanceTo(Tick tick, Listener* listener = nullptr, std::uint32_t stopCues = 0, Tick delayTicks = 0);

    // A designer's interventions, at the current tick.

    /// Goes on with an edited level. Cells that the edit left alone keep their damage, and a ball is moved out of a
    /// new brick's way.
    void restage(StagePtr stage, Listener* listener = nullptr);
    /// Launches the waiting ball, or else one more, from that point. False if there is no room there.
    bool launchFrom(Vec2 position, Vec2 direction, Listener* listener = nullptr);
    void grant(PowerUp powerUp, Listener* listener = nullptr);

    /// All of it, for the bots. What a screen or a steering needs has a call of its own below.
    const GameState& state() const { return m_state; }
    const Stage& stage() const { return *m_state.stage; }
    const StagePtr& sharedStage() const { return m_state.stage; }
    const Rules& rules() const { return m_state.stage->rules; }
    const Layout& layout() const { return m_state.stage->layout; }
    Tick tick() const { return m_state.tick; }
    /// Game seconds: those of the current tick, or of the moment at which the game ended.
    double time() const { return over() ? m_state.endedAt : secondsAt(m_state.tick); }
    Outcome outcome() const { return m_state.outcome; }
    bool over() const { return m_state.outcome != Outcome::Playing; }

    std::int64_t score() const { return m_state.score; }
    int lives() const { return m_state.lives; }
    int bricksLeft() const { return m_state.bricksLeft(); }
    /// The figure that shows before a serve, or 0, and when the next is due.
    int countdown() const { return m_state.countdown; }
    double countdownDue() const { return m_state.countdownDue; }
    const Input& input() const { return m_state.input; }
    const Paddle& paddle() const { return m_state.paddle; }
    double ballSpeed() const { return m_state.speed; }
    const std::vector<Ball>& balls() const { return m_state.balls; }
    const std::vector<FallingDrop>& drops() const { return m_state.drops; }
    const std::vector<Shot>& shots() const { return m_state.shots; }
    const std::vector<RunningEffect>& effects() const { return m_state.effects; }
    bool running(PowerUp powerUp) const { return m_state.running(powerUp); }

    /// Calls `visit(id)` for each brick that must still be broken.
    template <typename Visit>
    void forEachBrickLeft(Visit visit) const {
        for (int grid = 0; grid < stage().gridCount(); ++grid) {
            m_state.fieldOf(grid).forEachBreakable([&](Cell cell) {
                if (const BrickId brick(cell, grid); m_state.mustBreak(brick))
                    visit(brick);
            });
        }
    }

    bool channelOn(int channel) const { return m_state.channel(channel).on(); }
    /// Where a grid is, and a brick's centre. Later times hold until a channel changes.
    Pose poseOf(int grid, double time) const { return bodyOf(m_state, grid).poseAt(time); }
    Vec2 centerOf(BrickId brick, double time) const { return brickyard::centerOf(m_state, brick, time); }

    /// `time` may be up to a tick ahead, for smooth drawing.
    Vec2 ballPosition(const Ball& ball, double time) const;
    /// As it is now, healing included.
    LiveBrick brickAt(BrickId cell) const {
        const LiveBrick brick = m_state.brickAt(cell);
        return infoOf(brick.kind).heals ? healed(cell) : brick;
    }
    /// Whether fire would launch a ball.
    bool ballWaiting() const {
        bool held = false;
        for (const Ball& ball : m_state.balls)
            held |= ball.held;
        return held && m_state.countdown == 0;
    }
    /// The nearest x to that at which the paddle's centre can be.
    double withinPaddleReach(double x) const;
    /// False while a ghost paddle stands still.
    bool paddleSolid() const;
    /// What the next brick's points are multiplied by.
    int multiplier() const;

    Carry carry() const;
    std::uint64_t hash() const;

private:
    LiveBrick healed(BrickId cell) const;

    GameState m_state;
};

} // namespace brickyard
