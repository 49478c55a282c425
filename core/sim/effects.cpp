#include "core/sim/engine.hpp"

#include <algorithm>
#include <utility>

namespace brickyard {
namespace {

constexpr double moreTimeSeconds = 7;

std::vector<RunningEffect>::iterator findEffect(GameState& game, PowerUp powerUp) {
    return std::find_if(game.effects.begin(), game.effects.end(),
                        [powerUp](const RunningEffect& effect) { return effect.powerUp == powerUp; });
}

} // namespace

void Engine::catchPowerUp(PowerUp powerUp, Vec2 position) {
    m_game.cues |= cue::dropCaught;
    report([&] { return Event{.type = EventType::Catch, .position = position, .powerUp = powerUp}; });
    const PowerUpInfo& info = infoOf(powerUp);
    if (info.seconds > 0)
        return startEffect(powerUp);
    if (info.points > 0) {
        m_game.score += info.points;
        return reportScore(position, info.points, 1);
    }

    switch (powerUp) {
    case PowerUp::Multiball: return splitBall();
    case PowerUp::ExtraBall:
        if (roomForBall()) {
            Ball& ball = addBall();
            putOnPaddle(ball);
            launch(ball, positionOf(m_game, ball, m_now), ball.direction);
        }
        return;
    case PowerUp::ExtraLife: m_game.lives += m_game.lives < m_rules.maxLives ? 1 : 0; return;
    case PowerUp::Joker: return playJoker();
    case PowerUp::MoreTime:
        for (RunningEffect& effect : m_game.effects)
            effect.until += moreTimeSeconds;
        return;
    case PowerUp::Reset: return endEffects([](const RunningEffect& effect) { return effect.until != never; });
    case PowerUp::Surprise: {
        // The 30 of format version 1: a power-up added later must not change the games of stored packs.
        const auto rolled = static_cast<PowerUp>(m_game.random.below(30));
        if (rolled != PowerUp::Joker)
            catchPowerUp(rolled, position);
        return;
    }
    default: return;
    }
}

void Engine::playJoker() {
    for (const FallingDrop& drop : std::exchange(m_game.drops, {})) {
        const bool wanted = infoOf(drop.powerUp).favor == Favor::Good || drop.powerUp == PowerUp::MoreTime;
        for (int time = 0; wanted && drop.powerUp != PowerUp::Joker && time < 2; ++time)
            catchPowerUp(drop.powerUp, drop.at(m_now));
    }
}

void Engine::startEffect(PowerUp powerUp) {
    const double seconds = m_rules.seconds[powerUp] > 0 ? m_rules.seconds[powerUp] : never;
    const bool repeat = m_game.running(powerUp);
    if (const RivalGroup rivals = infoOf(powerUp).rivals; rivals != RivalGroup::None) {
        endEffects([&](const RunningEffect& effect) {
            return effect.powerUp != powerUp && infoOf(effect.powerUp).rivals == rivals;
        });
    }

    RunningEffect& effect = repeat ? *findEffect(m_game, powerUp) : m_game.effects.emplace_back();
    // A frozen paddle cannot dodge, so freezes must not add up.
    effect = {powerUp, m_now, (repeat && powerUp != PowerUp::Freeze ? effect.until : m_now) + seconds};
    m_game.isRunning[powerUp] = true;
    schedule(effect.until);

    if (powerUp == PowerUp::Wide || powerUp == PowerUp::Narrow) {
        const int wides = m_game.wideCount + (powerUp == PowerUp::Wide ? 1 : 0);
        const int narrows = m_game.narrowCount + (powerUp == PowerUp::Narrow ? 1 : 0);
        // One that finds the paddle at its limit is not stored up against the opposite kind.
        if ((!repeat || m_rules.wideStacks) && paddleWidthFor(wides, narrows) != m_game.paddle.width) {
            m_game.wideCount = wides;
            m_game.narrowCount = narrows;
            resizePaddle();
        }
    } else if (!repeat) {
        effectChanged(powerUp);
    }
}

void Engine::endEffect(PowerUp powerUp) {
    m_game.effects.erase(findEffect(m_game, powerUp));
    m_game.isRunning[powerUp] = false;
    report([&] { return Event{.type = EventType::Expire, .powerUp = powerUp}; });
    effectChanged(powerUp);
}

/// Redoes the plans that depend on an effect. The rest are read at the moment of a contact.
void Engine::effectChanged(PowerUp powerUp) {
    const bool running = m_game.running(powerUp);
    switch (powerUp) {
    case PowerUp::Wide:
    case PowerUp::Narrow: (powerUp == PowerUp::Wide ? m_game.wideCount : m_game.narrowCount) = 0; return resizePaddle();
    case PowerUp::Slow:
    case PowerUp::Fast: return updateSpeed();
    case PowerUp::Laser: return schedule(m_game.laserDue = running ? m_now : never);
    case PowerUp::Freeze: return movePaddle();
    case PowerUp::Floor:
    case PowerUp::Ghost: return replanLowBalls();
    case PowerUp::Sticky:
        if (!running && m_game.countdown == 0)
            launchHeld();
        return;
    case PowerUp::GoodMagnet:
    case PowerUp::BadMagnet:
        for (FallingDrop& drop : m_game.drops)
            driftDrop(drop);
        return;
    default: return;
    }
}

} // namespace brickyard
