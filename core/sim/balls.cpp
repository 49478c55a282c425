#include "core/base/trig.hpp"
#include "core/sim/engine.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {
namespace {

/// Clockwise, by at most a right angle.
Vec2 rotated(Vec2 direction, double angle) {
    const Vec2 up = upwardAt(angle);
    const double sine = up.x;
    const double cosine = -up.y;
    return {direction.x * cosine - direction.y * sine, direction.x * sine + direction.y * cosine};
}

Vec2 inQuadrantOf(Vec2 direction, Vec2 other) {
    return {std::copysign(direction.x, other.x), std::copysign(direction.y, other.y)};
}

} // namespace

Vec2 withinAngles(const Stage& stage, Vec2 direction) {
    if (std::abs(direction.x) > stage.flattest.x)
        return inQuadrantOf(stage.flattest, direction);
    return std::abs(direction.x) < stage.steepest.x ? inQuadrantOf(stage.steepest, direction) : direction;
}

Vec2 positionOf(const GameState& game, const Ball& ball, double time) {
    if (!ball.held)
        return ball.at(time);
    const Layout& layout = game.stage->layout;
    const double offset = std::clamp(ball.origin.x, -game.paddle.width / 2, game.paddle.width / 2);
    return {std::clamp(game.paddle.at(time) + offset, layout.ballRadius, layout.width - layout.ballRadius),
            layout.paddleLine()};
}

Ball& Engine::addBall() {
    return m_game.balls.emplace_back(Ball{.id = m_game.nextBallId++});
}

void Engine::hold(Ball& ball, double fromCenter) {
    ball.held = true;
    ball.origin = {fromCenter, 0};
    ball.velocity = {};
    ball.next = {};
    m_game.cues |= cue::ballWaits;
}

void Engine::putOnPaddle(Ball& ball) {
    const double lean = radians(m_game.random.between(10, 30));
    ball.direction = withinAngles(*m_game.stage, upwardAt(m_game.random.chance(0.5) ? lean : -lean));
    hold(ball, 0);
}

void Engine::launch(Ball& ball, Vec2 from, Vec2 direction) {
    ball.held = false;
    ball.origin = from;
    ball.start = m_now;
    ball.usefulAt = m_now;
    ball.idleContacts = 0;
    ball.slipping.reset();
    ball.slipLookAt = never;
    turn(ball, direction);
    plan(ball);
    reportBall(EventType::Launch, ball);
    m_game.cues |= direction.y > 0 ? cue::ballFalls : cue::ballHandled;
    if (m_rules.ballSpeedPerStep > 0 && m_game.speedStepDue == never)
        schedule(m_game.speedStepDue = m_now + m_rules.ballStepSeconds);
}

[[gnu::noinline]] void Engine::launchHeld() {
    for (Ball& ball : m_game.balls) {
        if (ball.held)
            launch(ball, positionOf(m_game, ball, m_now), ball.direction);
    }
}

void Engine::splitBall() {
    constexpr double spread = 0.35;
    const auto height = [this](const Ball& ball) { return positionOf(m_game, ball, m_now).y; };
    const Ball source = *std::min_element(m_game.balls.begin(), m_game.balls.end(),
                                          [&](const Ball& a, const Ball& b) { return height(a) < height(b); });
    for (int index = 0; index < m_rules.multiballCount && roomForBall(); ++index) {
        const int pair = index / 2 + 1;
        const Vec2 direction = rotated(source.direction, (index % 2 == 0 ? -spread : spread) * pair);
        launch(addBall(), positionOf(m_game, source, m_now),
               withinAngles(*m_game.stage, {direction.x, std::copysign(direction.y, source.direction.y)}));
    }
}

void Engine::rebase(Ball& ball) const {
    // Rounding must never put a ball beyond a wall, where the sweep would look outside the grid.
    const Vec2 position = ball.origin + ball.velocity * (m_now - ball.start);
    ball.origin = {std::min(std::max(position.x, m_layout.ballRadius), m_layout.width - m_layout.ballRadius),
                   std::max(position.y, m_layout.ballRadius)};
    ball.start = m_now;
}

void Engine::turn(Ball& ball, Vec2 direction) const {
    ball.direction = direction;
    ball.velocity = direction * m_game.speed;
}

/// Finds the next contact of a ball whose origin is where it is now.
[[gnu::flatten, gnu::noinline]] void Engine::plan(Ball& ball) {
    const bool missed = isBelowPaddleLine(ball);
    double bottomY = m_layout.paddleLine();
    Surface bottom = Surface::PaddleLine;
    if (missed) {
        const double floorLine = m_layout.floorY - m_layout.ballRadius;
        const bool floor = m_game.running(PowerUp::Floor) && ball.origin.y <= floorLine;
        bottomY = floor ? floorLine : m_layout.height;
        bottom = floor ? Surface::Floor : Surface::Pit;
    }
    const Contact next = sweepBall(m_layout, m_game.field, ball.origin, ball.velocity, bottomY, bottom);
    ball.next = {m_now + next.time, next.surface, next.cell, next.normal};
    if (missed && !m_game.running(PowerUp::Ghost)) {
        const double past = m_now + (m_layout.paddleTop + m_layout.paddleHeight - ball.origin.y) / ball.velocity.y;
        const double touch =
            firstTouch(ball.origin.x, ball.velocity.x, m_layout.ballRadius, m_now, std::min(past, ball.next.time));
        if (touch != never)
            ball.next = {touch, Surface::PaddleSide};
    }
    if (!m_game.stage->plain)
        planAmongPieces(ball);
}

void Engine::replanBalls() {
    for (Ball& ball : m_game.balls) {
        if (!ball.held) {
            rebase(ball);
            plan(ball);
        }
    }
}

void Engine::replanLowBalls() {
    for (Ball& ball : m_game.balls) {
        if (isBelowPaddleLine(ball)) {
            rebase(ball);
            plan(ball);
        }
    }
}

void Engine::replanFlights() {
    replanBalls();
    for (Shot& shot : m_game.shots)
        planShot(shot);
}

void Engine::resolveContact(Ball& ball) {
    rebase(ball);
    const Surface surface = ball.next.surface;
    if (surface == Surface::Brick)
        return meetBrick(ball);
    if (surface == Surface::PaddleLine || surface == Surface::PaddleSide)
        return meetPaddle(ball);
    if (surface == Surface::SideWall || surface == Surface::Ceiling || surface == Surface::Floor)
        return meetWall(ball);
    switch (surface) {
    case Surface::Pit: return loseBall(ball);
    case Surface::Portal: return meetPortal(ball);
    case Surface::Look: return lookAtSlips(ball);
    default: return meetPiece(ball);
    }
}

/// Any direction that the rules allow, in the same quadrant.
Vec2 Engine::scattered(Vec2 direction) {
    const double lean = m_game.random.between(std::max(m_rules.ballMinLean, 10.0), 90 - m_rules.ballMinAngle);
    return inQuadrantOf(upwardAt(radians(lean)), direction);
}

void Engine::bounce(Ball& ball, bool atRandom) {
    const Vec2 normal = ball.next.normal;
    Vec2 direction = rebound(ball.direction, normal);
    if (atRandom)
        direction = rebound(scattered(direction), normal);
    // A side wall changes nothing that a player could not foresee.
    const bool foreseen = ball.next.surface == Surface::SideWall && !atRandom;
    m_game.cues |= cue::ballFalls * static_cast<std::uint32_t>((direction.y > 0) & !foreseen);
    turn(ball, direction);
}

void Engine::meetWall(Ball& ball) {
    bounce(ball, m_game.running(PowerUp::Chaos));
    plan(ball);
    reportBall(EventType::Wall, ball);
}

void Engine::meetBrick(Ball& ball) {
    const BrickId cell(ball.next.cell.column, ball.next.cell.row);
    const LiveBrick brick = m_game.field.at(cell);
    // A plan is not redone when something else breaks its brick; the ball finds the gap on arrival.
    if (!brick.solid())
        return plan(ball);

    const Force force = forceOn(brick.kind);
    if (force != Force::Pierce)
        bounce(ball, infoOf(brick.kind).scatters || m_game.running(PowerUp::Chaos));
    hitBrick(ball, cell, brick.kind, force, ball.next.normal);
}

/// Once the ball has its new direction. A nudge keeps to the side of `away`.
void Engine::hitBrick(Ball& ball, BrickId cell, BrickKind kind, Force force, Vec2 away) {
    strike(cell, force, &ball);
    if (force == Force::Pierce || isBreakable(kind)) {
        ball.usefulAt = m_now;
        ball.idleContacts = 0;
    } else {
        freeIfTrapped(ball, away);
    }
    if (!ball.held)
        plan(ball);
}

/// Walls alone always bring a ball down, so only unbreakable bricks and portals need this.
[[gnu::noinline]] void Engine::freeIfTrapped(Ball& ball, Vec2 away) {
    constexpr double nudgeAfterSeconds = 3;
    // Counting contacts also frees a ball wedged in a gap of exactly its size, where no time passes.
    constexpr int nudgeAfterContacts = 64;
    constexpr int returnAfterContacts = 1000;

    const double idleSeconds = m_now - ball.usefulAt;
    if (++ball.idleContacts < 3)
        return;
    if (idleSeconds > m_rules.ballStallSeconds || ball.idleContacts > returnAfterContacts) {
        putOnPaddle(ball);
        startCountdown();
    } else if (idleSeconds > nudgeAfterSeconds || ball.idleContacts > nudgeAfterContacts) {
        const double angle = m_game.random.between(0.07, 0.2);
        const Vec2 nudged =
            withinAngles(*m_game.stage, rotated(ball.direction, m_game.random.chance(0.5) ? angle : -angle));
        turn(ball, rebound(nudged, away));
        m_game.cues |= cue::ballFalls;
    } else {
        return;
    }
    reportBall(EventType::Steer, ball);
}

[[gnu::noinline]] void Engine::loseBall(Ball& ball) {
    reportBall(EventType::BallLost, ball);
    m_game.balls.erase(m_game.balls.begin() + (&ball - m_game.balls.data()));
    m_game.streak = 0;
    if (m_game.balls.empty())
        loseLife();
}

} // namespace brickyard
