#include "core/base/trig.hpp"
#include "core/sim/engine.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {

bool paddleIsSolid(const GameState& game, double time) {
    constexpr double ghostGraceSeconds = 0.2;
    return !game.running(PowerUp::Ghost) || time <= game.paddle.movedUntil + ghostGraceSeconds;
}

Vec2 paddleRebound(const Rules& rules, double offset, double paddleVelocity) {
    const double angle = offset * radians(rules.paddleMaxAngle) + paddleVelocity * rules.paddleEnglish * 0.01;
    const double widest = radians(std::max(rules.paddleMaxAngle, 90 - rules.ballMinAngle));
    const double lean = std::min(std::max(std::abs(angle), radians(rules.ballMinLean)), widest);
    return upwardAt(std::copysign(lean, angle));
}

void Engine::movePaddle() {
    Paddle& paddle = m_game.paddle;
    const auto onBoard = [&](double x) {
        return std::min(std::max(x, paddle.width / 2), m_layout.width - paddle.width / 2);
    };
    const bool moves = m_game.input.speed > 0 && !m_game.running(PowerUp::Freeze);
    paddle.from = onBoard(paddle.at(m_now));
    paddle.to = moves ? onBoard(m_game.input.targetX()) : paddle.from;
    paddle.start = m_now;
    if (paddle.to != paddle.from) {
        paddle.velocity = std::copysign(m_game.input.speed, paddle.to - paddle.from);
        paddle.arrival = m_now + (paddle.to - paddle.from) / paddle.velocity;
        paddle.movedUntil = paddle.arrival;
    } else {
        paddle.velocity = 0;
        paddle.arrival = m_now;
        paddle.movedUntil = std::min(paddle.movedUntil, m_now);
    }

    replanLowBalls();
    for (FallingDrop& drop : m_game.drops)
        planDrop(drop);
}

double Engine::paddleWidthFor(int wides, int narrows) const {
    double width = m_rules.paddleWidth;
    for (int count = 0; count < wides; ++count)
        width = width * m_rules.wideFactor + m_rules.wideExtra;
    width = std::clamp(width - narrows * m_rules.narrowBy, std::min(m_rules.paddleMinWidth, m_rules.paddleWidth),
                       std::max(m_rules.paddleMaxWidth, m_rules.paddleWidth));
    return std::min(width, m_layout.width);
}

void Engine::resizePaddle() {
    m_game.paddle.width = paddleWidthFor(m_game.wideCount, m_game.narrowCount);
    movePaddle();
}

/// The first time from `from` to `until` at which the paddle is level with something that is at `x` at time `from`.
double Engine::firstTouch(double x, double velocity, double halfWidth, double from, double until) const {
    const Paddle& paddle = m_game.paddle;
    const double reach = paddle.width / 2 + halfWidth;
    const auto touchDuring = [&](double begin, double end) {
        const double gap = x + velocity * (begin - from) - paddle.at(begin);
        const double closing = (paddle.velocityAt(begin) - velocity) * std::copysign(1.0, gap);
        const double distance = std::abs(gap) - reach;
        if (begin > end || distance > std::max(closing, 0.0) * (end - begin))
            return never;
        return distance <= 0 ? begin : begin + distance / closing;
    };
    const double whileMoving = from < paddle.arrival ? touchDuring(from, std::min(paddle.arrival, until)) : never;
    return whileMoving != never ? whileMoving : touchDuring(std::max(from, paddle.arrival), until);
}

void Engine::meetPaddle(Ball& ball) {
    const Paddle& paddle = m_game.paddle;
    const double fromCenter = ball.origin.x - paddle.at(m_now);
    if (ball.next.surface == Surface::PaddleLine) {
        ball.origin.y = m_layout.paddleLine();
        if (std::abs(fromCenter) > paddle.width / 2 + m_layout.ballRadius || !paddleIsSolid(m_game, m_now)) {
            m_game.cues |= cue::ballHandled;
            return plan(ball);
        }
    }

    const double offset = paddleOffset(fromCenter, paddle.width);
    turn(ball, paddleRebound(m_rules, offset, paddle.velocityAt(m_now)));
    ball.usefulAt = m_now;
    ball.idleContacts = 0;
    m_game.combo = 0;
    m_game.cues |= cue::ballHandled;
    report([&] {
        Event event = ballEvent(EventType::Paddle, ball);
        event.offset = offset;
        return event;
    });

    if (!m_game.running(PowerUp::Sticky))
        return plan(ball);
    hold(ball, offset * paddle.width / 2);
    reportBall(EventType::Steer, ball);
}

} // namespace brickyard
