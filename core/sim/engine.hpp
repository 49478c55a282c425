#pragma once

#include "core/sim/bodies.hpp"
#include "core/sim/events.hpp"

#include <algorithm>

namespace brickyard {

/// The rules at work on a game's state, for the length of one call into Game. Private to the simulation.
class Engine {
public:
    Engine(GameState& state, Listener* listener)
        : m_game(state), m_rules(state.stage->rules), m_layout(state.stage->layout), m_listener(listener),
          m_now(secondsAt(state.tick)) {}

    void start(const Carry& carry);
    void setInput(const Input& input);
    void advanceTo(Tick tick, std::uint32_t stopCues, Tick delayTicks);

    /// Fits the game to its stage, which has just taken the place of `old`.
    void adoptStage(const Stage& old);
    bool launchFrom(Vec2 position, Vec2 direction);
    void catchPowerUp(PowerUp powerUp, Vec2 position);

private:
    /// How hard a brick is struck.
    enum class Force : std::uint8_t { None, Hit, Shatter, Ignite, Pierce };

    // engine.cpp: time, serves and lives
    void runTimers();
    void schedule(double time) { m_game.otherDue = time < m_game.otherDue ? time : m_game.otherDue; }
    void serve();
    void startCountdown();
    void showCount(int count);
    void loseLife();
    void finish(Outcome outcome);

    // paddle.cpp
    void movePaddle();
    void resizePaddle();
    double paddleWidthFor(int wides, int narrows) const;
    double firstTouch(double x, double velocity, double halfWidth, double from, double until) const;
    void meetPaddle(Ball& ball);

    // balls.cpp
    Ball& addBall();
    bool roomForBall() const { return static_cast<int>(m_game.balls.size()) < m_rules.ballMaxCount; }
    void hold(Ball& ball, double fromCenter);
    void putOnPaddle(Ball& ball);
    void launch(Ball& ball, Vec2 from, Vec2 direction);
    void launchHeld();
    void splitBall();
    void rebase(Ball& ball) const;
    void turn(Ball& ball, Vec2 direction) const;
    /// Falling, and missed so far. One comparison, since either half alone is hard to predict.
    bool isBelowPaddleLine(const Ball& ball) const {
        return std::min(ball.origin.y - m_layout.paddleLine(), ball.velocity.y) >= 0 && !ball.held;
    }
    void plan(Ball& ball);
    void replanBalls();
    void replanLowBalls();
    /// After a brick has appeared, or a piece has changed its course.
    void replanFlights();
    void resolveContact(Ball& ball);
    Vec2 scattered(Vec2 direction);
    void bounce(Ball& ball, bool atRandom);
    void meetWall(Ball& ball);
    void meetBrick(Ball& ball);
    void hitBrick(Ball& ball, BrickId cell, BrickKind kind, Force force, Vec2 away);
    void freeIfTrapped(Ball& ball, Vec2 away);
    void loseBall(Ball& ball);

    // piece_contacts.cpp
    void planAmongPieces(Ball& ball);
    void meetPiece(Ball& ball);
    void slip(Ball& ball);
    void lookAtSlips(Ball& ball);
    void meetPortal(Ball& ball);

    // wiring.cpp
    void startWiring();
    void workChannel(BrickId cell);
    bool moveGates(int channel);
    void closeWaitingGates();
    void repeatDrops();

    // ball_speed.cpp
    double speedByRules() const;
    void updateSpeed();
    void stepSpeed();

    // bricks.cpp
    Force forceOn(BrickKind kind);
    void strike(BrickId cell, Force force, const Ball* ball);
    void afterBreak(BrickId cell, BrickKind kind, bool ignited);
    Vec2 centerOf(BrickId cell) const {
        return cell.grid == 0 ? m_layout.cellBox(cell).center() : brickyard::centerOf(m_game, cell, m_now);
    }

    // blasts.cpp
    void explode(BrickId cell);
    void growAround(BrickId cell);
    bool touchesBall(BrickId cell) const;

    // drops.cpp
    /// More could not be told apart, and a field of explosives would otherwise rain tens of thousands.
    static constexpr std::size_t maxFallingDrops = 512;
    void dropFrom(BrickId cell, BrickDrop drop);
    bool attracted(const FallingDrop& drop) const;
    void driftDrop(FallingDrop& drop);
    void planDrop(FallingDrop& drop);
    void runDrops();

    // lasers.cpp
    void shoot();
    void planShot(Shot& shot);
    void aimAtPieces(Shot& shot) const;
    void runShots();

    // effects.cpp
    void playJoker();
    void startEffect(PowerUp powerUp);
    void endEffect(PowerUp powerUp);
    void effectChanged(PowerUp powerUp);
    template <typename Predicate>
    void endEffects(Predicate ends) {
        for (std::size_t index = m_game.effects.size(); index-- > 0;) {
            if (ends(m_game.effects[index]))
                endEffect(m_game.effects[index].powerUp);
        }
    }

    // interventions.cpp
    void keepDamage(const Stage& old, const std::vector<int>& oldGrids);
    void makeRoom(Ball& ball);

    /// Takes a function that makes the event, so that a game without a listener never builds one.
    template <typename MakeEvent>
    void report(MakeEvent make) const {
        if (m_listener != nullptr)
            deliver(make());
    }
    void reportBall(EventType type, const Ball& ball) const {
        report([&] { return ballEvent(type, ball); });
    }
    void reportScore(Vec2 position, std::int64_t points, int multiplier) const {
        report([&] {
            return Event{.type = EventType::Score, .position = position, .multiplier = multiplier, .points = points};
        });
    }
    Event ballEvent(EventType type, const Ball& ball) const;
    void deliver(Event event) const;

    GameState& m_game;
    const Rules& m_rules;
    const Layout& m_layout;
    Listener* m_listener;
    double m_now;
};

// What both the engine and Game's queries need to know.
Vec2 positionOf(const GameState& game, const Ball& ball, double time);
int hpOf(const GameState& game, BrickId cell, double time);
bool paddleIsSolid(const GameState& game, double time);
/// For the next hit.
int multiplierOf(const GameState& game);

} // namespace brickyard
