#include "core/analysis/bots/survey.hpp"
#include "core/analysis/bots/targets.hpp"
#include "core/base/trig.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {
namespace {

/// Lengths are shares of the board's height, since that is what fills a screen.
struct Traits {
    double reactionSeconds;
    double aimError; ///< The standard deviation at `easySpeed`, with no bounce to foresee.
    double errorPerBounce;
    double errorPerOtherBall; ///< Attention is divided.
    double handSpeed;
    double aimsAtBricks; ///< The share of returns.
    double caution;      ///< How many standard deviations it keeps the ball from the paddle's end when it aims.
    double judgesDrops;  ///< The share of drops that it tells rightly as good or bad.
    double spareSeconds; ///< What it keeps in hand when it fetches a drop before a ball; below 0 is greed.
    double lead;         ///< The share of a moving brick's way that it allows for.
};

constexpr std::array<Traits, 3> traitsBySkill = {{
    {0.35, 0.041, 0.25, 0.5, 1.0, 0.15, 1.0, 0.55, -0.1, 0.3},
    {0.25, 0.031, 0.20, 0.4, 1.7, 0.5, 1.4, 0.8, 0.1, 0.7},
    {0.17, 0.019, 0.12, 0.25, 2.8, 0.9, 1.9, 0.97, 0.2, 1.0},
}};
constexpr double easySpeed = 220.0 / 480;

class HumanPlay {
public:
    HumanPlay(const Traits& traits, const Game& game, BotMind& mind)
        : m_traits(traits), m_game(game), m_state(game.state()), m_layout(game.layout()), m_mind(mind),
          m_now(secondsAt(game.tick())), m_hand(traits.handSpeed * m_layout.height) {}

    Move decide() {
        const Landing landing = ballToSave();
        if (!m_state.drops.empty()) {
            if (const Move move = handleDrops(landing); move.speed > 0)
                return move;
        }
        if (landing.time == never)
            return {};

        if (takeIfNew(m_mind, landing))
            m_mind.aimX = aimFor(landing);
        // With more to do, it turns to that as soon as this ball is dealt with.
        const bool busy = m_fallingBalls > 1 || !m_state.drops.empty();
        return {m_mind.aimX, m_state.running(PowerUp::Ghost) ? speedToArriveWith(landing) : m_hand,
                busy ? landing.time : never};
    }

private:
    bool canReach(double x, double time) const {
        return std::abs(x - m_state.paddle.at(m_now)) - m_state.paddle.width / 2 <= m_hand * (time - m_now);
    }

    /// The first to land of those that it can still reach, or else of all.
    Landing ballToSave() {
        constexpr double outOfReach = 1e6;
        Landing best;
        double bestRank = never;
        for (const Ball& ball : m_state.balls) {
            if (!isFalling(m_layout, ball))
                continue;
            ++m_fallingBalls;
            const Landing landing = landingOf(m_layout, ball);
            const double rank = landing.time + outOfReach * static_cast<int>(!canReach(landing.x, landing.time));
            if (rank < bestRank) {
                best = landing;
                bestRank = rank;
            }
        }
        return best;
    }

    double aimFor(const Landing& landing) {
        const double pace = (easySpeed * m_layout.height + m_state.speed) / (2 * easySpeed);
        const int otherBalls = std::min(static_cast<int>(m_state.balls.size()) - 1, 4);
        const double error =
            m_traits.aimError * pace *
            (1 + m_traits.errorPerBounce * landing.wallBounces + m_traits.errorPerOtherBall * otherBalls);
        const double judged = landing.x + error * m_mind.random.bell();
        if (!m_mind.random.chance(m_traits.aimsAtBricks) || m_state.running(PowerUp::Darkness))
            return judged;
        const std::optional<BrickId> target = pickTarget(m_game, m_mind.random);
        if (!target)
            return judged;
        // Nobody risks the paddle's very end, least of all when unsure of the ball.
        const double half = m_state.paddle.width / 2;
        const double daring = std::max(half - m_traits.caution * error, 0.0);
        const Vec2 from = {landing.x, m_layout.paddleLine()};
        const double lean = leanOf(placeOf(*target, from, landing.time) - from);
        return judged - std::min(std::max(half * lean / radians(m_game.rules().paddleMaxAngle), -daring), daring);
    }

    /// Where it expects a brick to be for a ball that leaves `from` at `time`.
    Vec2 placeOf(BrickId brick, Vec2 from, double time) const {
        if (brick.grid == 0)
            return m_layout.cellBox(brick).center();
        const double arrival = time + length(m_game.centerOf(brick, time) - from) / m_state.speed;
        return m_game.centerOf(brick, m_now + (arrival - m_now) * m_traits.lead);
    }

    /// A ghost paddle is solid only while it moves.
    double speedToArriveWith(const Landing& landing) const {
        const double distance = std::abs(m_mind.aimX - m_state.paddle.at(m_now));
        return std::clamp(distance / std::max(landing.time - m_now - 0.05, 0.01), 1.0, m_hand);
    }

    /// The same answer each time that it looks at a drop from one place.
    bool judgesRightly(const FallingDrop& drop) const {
        const auto place = static_cast<std::int64_t>(drop.origin.x * 4096 + drop.origin.y);
        return Random(m_mind.dropSeed + place).chance(m_traits.judgesDrops);
    }

    Move handleDrops(const Landing& ball) const {
        const auto leavesTime = [&](double x, double time) {
            return ball.time == never || time + m_traits.spareSeconds + std::abs(ball.x - x) / m_hand <= ball.time;
        };
        Move fetch;
        double threat = never;
        for (const FallingDrop& drop : m_state.drops) {
            const double arrival = arrivalOf(m_game, drop);
            if (arrival <= m_now || arrival >= fetch.lookAgain)
                continue;
            const bool bad = infoOf(drop.powerUp).favor == Favor::Bad;
            const bool wanted = bad != judgesRightly(drop);
            if (wanted && canReach(drop.origin.x, arrival) && leavesTime(drop.origin.x, arrival))
                fetch = {drop.origin.x, m_hand, arrival};
            else if (bad && !wanted && drop.fate == FallingDrop::Fate::Caught)
                threat = std::min(threat, arrival);
        }
        if (threat >= fetch.lookAgain)
            return fetch;
        const double aside = clearOfBadDrops(m_game, m_state.paddle.at(m_now), threat);
        return leavesTime(aside, threat) ? Move{aside, m_hand, threat} : Move{};
    }

    const Traits& m_traits;
    const Game& m_game;
    const GameState& m_state;
    const Layout& m_layout;
    BotMind& m_mind;
    double m_now;
    double m_hand;
    int m_fallingBalls = 0;
};

} // namespace

Tick reactionTicks(Skill skill) {
    return skill == Skill::Perfect ? 0 : tickAtOrAfter(traitsBySkill[static_cast<int>(skill)].reactionSeconds);
}

[[gnu::flatten]] Move humanMove(Skill skill, const Game& game, BotMind& mind) {
    return HumanPlay(traitsBySkill[static_cast<int>(skill)], game, mind).decide();
}

} // namespace brickyard
