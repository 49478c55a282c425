#include "core/analysis/bots/survey.hpp"
#include "core/sim/lasers.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace brickyard {
namespace {

/// It chooses its shot this long before the ball lands, when the bricks are as the ball will find them.
constexpr double aimSeconds = 0.12;
constexpr double tickSeconds = secondsAt(1);

/// How long a ball takes to reach a brick that it breaks; `never` if it comes down or runs out of bounces first.
double secondsToBrick(const Game& game, Vec2 position, Vec2 velocity, int maxBounces) {
    const Layout& layout = game.layout();
    const GameState& state = game.state();
    double seconds = 0;
    for (int bounce = 0; bounce < maxBounces; ++bounce) {
        const Contact contact =
            sweepBall(layout, state.field, position, velocity, layout.paddleLine(), Surface::PaddleLine);
        seconds += contact.time;
        if (contact.surface == Surface::PaddleLine)
            break;
        if (contact.surface == Surface::Brick) {
            const BrickKind kind = state.field.at(contact.cell).kind;
            if (state.running(PowerUp::Piercing) ? !isUnbreakable(kind) : isBreakable(kind))
                return seconds;
        }
        position = position + velocity * contact.time;
        position.x = std::clamp(position.x, layout.ballRadius, layout.width - layout.ballRadius);
        velocity = rebound(velocity, contact.normal);
    }
    return never;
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
        const double room =
            m_layout.paddleLine() - m_layout.ballRadius - m_layout.cellBox({0, m_state.field.rows()}).top;
        m_tooFastForCues = m_state.speed * 2 * tickSeconds > room;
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
        double bestSeconds = never;
        for (const auto& [tries, bounces] : {std::pair{6, 4}, std::pair{48, 48}}) {
            for (int index = 0; index < tries; ++index) {
                const double x =
                    Input::toward(low + (high - low) * (index + m_mind.random.unit()) / tries, 0).targetX();
                const Vec2 direction = paddleRebound(m_game.rules(), paddleOffset(landing.x - x, 2 * half), 0);
                const double seconds =
                    secondsToBrick(m_game, {landing.x, m_layout.paddleLine()}, direction * m_state.speed, bounces);
                if (seconds < bestSeconds) {
                    best = x;
                    bestSeconds = seconds;
                }
            }
            if (bestSeconds != never)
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
                       m_state.running(PowerUp::Laser) ? pickBrick(m_state.field, m_mind.random) : std::nullopt) {
            const double gunOffset = gunSpread(m_game.rules(), m_layout, m_state.paddle.width);
            x = m_layout.cellBox(*brick).center().x;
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
