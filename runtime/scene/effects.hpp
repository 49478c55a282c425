#pragma once

#include "core/sim/game.hpp"
#include "runtime/scene/painter.hpp"

#include <string>
#include <vector>

namespace brickyard {

/// A short-lived sight. All of it follows from its age, so nothing is integrated from frame to frame.
struct Spark {
    enum class Kind : std::uint8_t { Particle, BrickHit, BrickGone, Ring, ClosingRing, Figure };

    Kind kind = Kind::Particle;
    Color color;
    Vec2 position;
    Vec2 velocity;
    double size = 0; ///< In board units.
    double life = 0;
    double age = 0;
    BrickId cell;
    std::int64_t points = 0;
    std::string text;

    double progress() const { return age / life; }
};

/// False for a cell of a piece that an edit during play has taken away.
bool hasCell(const Game& game, BrickId cell);

/// Turns a game's events into flashes, particles and rising figures. It keeps no reference to the game, and has its
/// own clock and its own random numbers, so sights finish after the game has ended and never change it.
class Effects : public Listener {
public:
    void onEvent(const Event& event) override;

    /// Once a frame, after the game has advanced. `seconds` is 0 while paused.
    void update(const Game& game, const Look& look, double seconds);

    /// Forgets all, for a new game or after a rewind.
    void reset();

    /// Without particles, shaking and trails; figures fade where they are.
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }
    bool reducedMotion() const { return m_reducedMotion; }

    /// Whether anything still moves.
    bool busy() const { return !m_sparks.empty(); }

    struct BallTrace {
        int ball = 0;
        double flash = 0;        ///< Toward white, from 0 to 1.
        std::vector<Vec2> turns; ///< Where it last changed course, newest last.
    };

    const std::vector<Spark>& sparks() const { return m_sparks; }
    const BallTrace* traceOf(int ball) const;
    double paddleFlash() const { return m_paddleFlash; }
    /// How far the board is shaken aside, in board units.
    Vec2 shake() const;
    double clock() const { return m_clock; }

private:
    void show(const Event& event, const Game& game, const Look& look);
    void turn(const Event& event, double brightness);
    void breakBrick(const Event& event, const Game& game, const Look& look);
    void passPortal(const Event& event, const Game& game);
    void flash(BrickId cell, Color color, double life);
    void ring(Vec2 center, Color color, double radius, double life, Spark::Kind kind = Spark::Kind::Ring);
    void burst(const Box& area, Color color, int count, double size, double speed);
    void addFigure(Vec2 position, std::string text, Color color, double size, std::int64_t points = 0);
    void add(Spark spark);

    std::vector<Event> m_pending;
    std::vector<Spark> m_sparks;
    std::vector<BallTrace> m_balls;
    Random m_random;
    double m_clock = 0;
    double m_paddleFlash = 0;
    double m_shake = 0;
    int m_multiplier = 1;
    bool m_reducedMotion = false;
};

/// A brick's flash rides with its piece, which is where the game has it at `time`.
void drawSparks(const Painter& painter, const Game& game, const Effects& effects, double time);

} // namespace brickyard
