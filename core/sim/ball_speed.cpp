#include "core/sim/engine.hpp"

#include <algorithm>

namespace brickyard {

/// Worked out afresh each time, so that no order of rises and power-ups can leave a wrong speed behind.
double Engine::speedByRules() const {
    const bool slow = m_game.running(PowerUp::Slow);
    if (slow && m_rules.slowToStartSpeed)
        return m_rules.ballSpeed;

    const double top = std::max(m_rules.ballMaxSpeed, m_rules.ballSpeed);
    double speed = m_game.running(PowerUp::Fast) ? top : std::min(top, m_rules.ballSpeed + m_game.speedGain);
    const int atStart = m_game.stage->toBreak;
    if (m_rules.ballSpeedByProgress > 0 && m_game.bricksLeft() < atStart)
        speed *= 1 + m_rules.ballSpeedByProgress * (atStart - m_game.bricksLeft()) / atStart;
    return slow ? speed * m_rules.slowFactor : speed;
}

void Engine::updateSpeed() {
    const double speed = speedByRules();
    if (speed == m_game.speed)
        return;
    m_game.speed = speed;
    m_game.cues |= cue::speedChanges;
    for (Ball& ball : m_game.balls) {
        if (ball.held)
            continue;
        rebase(ball);
        turn(ball, ball.direction);
        plan(ball);
        reportBall(EventType::Steer, ball);
    }
}

void Engine::stepSpeed() {
    m_game.speedGain += m_rules.ballSpeedPerStep;
    const bool atTop = m_rules.ballSpeed + m_game.speedGain >= m_rules.ballMaxSpeed;
    m_game.speedStepDue = atTop ? never : m_now + m_rules.ballStepSeconds;
    updateSpeed();
}

} // namespace brickyard
