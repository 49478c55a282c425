#include "core/analysis/bots/survey.hpp"
#include "core/analysis/bots/targets.hpp"
#include "core/sim/lasers.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace brickyard {
namespace {

/// It chooses its shot this long before the ball lands, when the bricks are as the ball will find them.
constexpr double aimSeconds = 0.12;
constexpr double tickSeconds = secondsAt(1);

/// How long a ball takes to reach a brick worth hitting, and its reluctance to hit that one. `never` if it comes down,
/// slips or runs out of bounces first.
double costOfShot(const Game& game, Probe ball, int maxBounces) {
    const Layout& layout = game.layout();
    const GameState& state = game.state();
    double seconds = 0;
    for (int bounce = 0; bounce < maxBounces; ++bounce) {
        Contact contact =
            sweepBall(layout, state.field, ball.origin, ball.velocity, layout.paddleLine(), Surface::PaddleLine);
        if (!game.stage().plain) {
            contact.time += ball.start;
            sweepPieces(state, ball, {}, contact);
            sweepPortals(state, ball, contact);
            contact.time -= ball.start;
        }
        seconds += contact.time;
        if (contact.surface == Surface::PaddleLine || contact.surface == Surface::Inside)
            break;
        if (contact.surface == Surface::Brick || contact.surface == Surface::Piece) {
            if (const double reluctance = reluctanceToHit(game, contact.cell); reluctance != never)
                return seconds + reluctance;
        }
        ball.start += contact.time;
        ball.origin = ball.origin + ball.velocity * contact.time;
        ball.origin.x = std::clamp(ball.origin.x, layout.ballRadius, layout.width - layout.ballRadius);
        if (contact.surface == Surface::Portal) // One without an exit is flown into.
            ball.origin = exitFrom(state, contact.cell, ball.start).value_or(ball.origin + unit(ball.velocity) * 0.01);
        else if (contact.surface == Surface::Piece)
            ball.velocity = mirrored(game.stage(), unit(ball.velocity), state.speed, contact).direction * state.speed;
        else
            ball.velocity = rebound(ball.velocity, contact.normal);
    }
    return never;
}

/// The least height that a ball falls from any brick to the paddle.
double roomAbovePaddle(const Game& game) {
    const Layout& layout = game.layout();
    const double line = layout.paddleLine() - layout.ballRadius;
    double room = line - layout.cellBox({0, game.state().field.rows()}).top;
    // A piece's swept box may reach lower than it does, and one that comes this near is an error.
    for (std::size_t piece = 1; piece < game.stage().parts.size(); ++piece)
        room = std::min(room, std::max(line - game.stage().parts[piece].swept.bottom, layout.ballRadius));
    return room;
}

/// Keeps each ball's first landing, as the turns that it takes become known.
class LandingWatcher : public Listener {
public:
    explicit LandingWatcher(const Layout& layout) : m_layout(layout) {}

    void note(const Ball& ball, double now) {
        Landing& landing = m_landings[ball.id];
        if (landing.time > now + 1e-9)
            landing = isFalling(m_layout, ball) ? landingOf(m_layout, ball) : Landing{};
    }

    void onEvent(const Event& event) override {
        if (isBallEvent(event.type) && event.type != EventType::BallLost)
            note({.id = event.ball, .origin = event.position, .velocity = event.velocity, .start = event.time},
                 event.time);
    }

    Landing first() const {
        Landing first;
        for (const auto& [id, landing] : m_landings)
            first = landing.time < first.time ? landing : first;
        return first;
    }

private:
    const Layout& m_layout;
    std::map<int, Landing> m_landings;
};

class PerfectPlay {
public:
    PerfectPlay(const Game& game, BotMind& mind)
        : m_game(game), m_state(game.state()), m_layout(game.layout()), m_mind(mind), m_now(game.time()) {
        m_tooFastForCues = m_state.speed * 2 * tickSeconds > roomAbovePaddle(game);
    }

    Move decide() {
        const Landing landing = nextLanding();
        Move move = landing.time - m_now <= aimSeconds + tickSeconds ? returnBall(landing) : useSpareTime(landing);
        if (m_tooFastForCues)
            move.lookAgain = m_now;
        return move;
    }

private:
    Landing nextLanding() const {
        if (m_tooFastForCues)
            return foreseenLanding();
        Landing first;
        for (const Ball& ball : m_state.balls) {
            const Landing landing = isFalling(m_layout, ball) ? landingOf(m_layout, ball) : Landing{};
            first = landing.time < first.time ? landing : first;
        }
        return first;
    }

    /// A ball that can go from a brick to the paddle within a tick must be foreseen, so a copy of the game plays it.
    Landing foreseenLanding() const {
        LandingWatcher watcher(m_layout);
        for (const Ball& ball : m_state.balls)
            watcher.note(ball, m_now);
        Game future = m_game;
        future.advanceTo(future.tick() + 1, &watcher);
        return watcher.first();
    }

    /// Gets there a little early and no faster than it must, so that it can be watched.
    Move glide(double x, double arrival, double lookAgain) const {
        const double seconds = (arrival - m_now) * 0.8 - tickSeconds;
        const double speed = seconds > 0 ? std::abs(x - m_state.paddle.at(m_now)) / seconds + 1 : Input::maxSpeed;
        return {x, speed, lookAgain};
    }

    Move returnBall(const Landing& landing) {
        if (takeIfNew(m_mind, landing))
            m_mind.aimX = bestPlaceFor(landing);
        return glide(m_mind.aimX, landing.time, landing.time);
    }

    /// Tries places for the paddle, more of them and further ahead when no simple shot finds a brick.
    double bestPlaceFor(const Landing& landing) {
        const double half = m_state.paddle.width / 2;
        const double low = std::max(landing.x - half, half);
        const double high = std::max(low, std::min(landing.x + half, m_layout.width - half));

        double best = m_mind.random.between(low, high);
        double bestCost = never;
        // Among wiring, some bricks are worth a longer search than others.
        const auto first = m_game.stage().wired ? std::pair{16, 6} : std::pair{6, 4};
        for (const auto& [tries, bounces] : {first, std::pair{48, 48}}) {
            for (int index = 0; index < tries; ++index) {
                const double x =
                    Input::toward(low + (high - low) * (index + m_mind.random.unit()) / tries, 0).targetX();
                const Vec2 direction = paddleRebound(m_game.rules(), paddleOffset(landing.x - x, 2 * half), 0);
                const Probe ball = {
                    {landing.x, m_layout.paddleLine()}, direction * m_state.speed, landing.time, m_layout.ballRadius};
                if (const double cost = costOfShot(m_game, ball, bounces); cost < bestCost) {
                    best = x;
                    bestCost = cost;
                }
            }
            if (bestCost < lastResort)
                break;
        }
        return best;
    }

    Move useSpareTime(const Landing& landing) {
        const double freeUntil = landing.time - aimSeconds;
        const FallingDrop* wanted = nullptr;
        double wantedAt = landing.time - 3 * tickSeconds;
        bool badDropFalls = false;
        for (const FallingDrop& drop : m_state.drops) {
            const double arrival = arrivalOf(m_game, drop);
            const bool bad = infoOf(drop.powerUp).favor == Favor::Bad;
            badDropFalls |= bad;
            if (!bad && arrival > m_now && arrival < wantedAt) {
                wanted = &drop;
                wantedAt = arrival;
            }
        }

        double x = m_state.paddle.at(m_now);
        double until = freeUntil;
        if (wanted != nullptr) {
            x = wanted->origin.x;
            until = wantedAt;
        } else if (const auto brick =
                       m_state.running(PowerUp::Laser) ? pickTarget(m_game, m_mind.random) : std::nullopt) {
            const double gunOffset = gunSpread(m_game.rules(), m_layout, m_state.paddle.width);
            const double height = m_layout.paddleTop - m_game.centerOf(*brick, m_now).y;
            x = m_game.centerOf(*brick, m_now + 0.3 + height / m_game.rules().laserSpeed).x;
            x += x < m_layout.width / 2 ? gunOffset : -gunOffset;
            return glide(x, std::min(m_now + 0.15, freeUntil), std::min(m_now + 0.6, freeUntil));
        } else if (landing.time != never) {
            x = landing.x;
        } else if (!badDropFalls) {
            return {};
        }
        if (badDropFalls) {
            until = std::min(until, m_now + aimSeconds);
            x = clearOfBadDrops(m_game, x, until + aimSeconds);
        }
        return glide(x, until, std::min(until, landing.time - 3 * tickSeconds));
    }

    const Game& m_game;
    const GameState& m_state;
    const Layout& m_layout;
    BotMind& m_mind;
    double m_now;
    bool m_tooFastForCues = false;
};

} // namespace

Move perfectMove(const Game& game, BotMind& mind) {
    return PerfectPlay(game, mind).decide();
}

} // namespace brickyard
