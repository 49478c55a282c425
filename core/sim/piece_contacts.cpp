#include "core/sim/bodies.hpp"
#include "core/sim/engine.hpp"

#include <algorithm>
#include <utility>

namespace brickyard {
namespace {

/// A ball is pinched at this many contacts with pieces in a row, each within a quarter of its radius of the last.
constexpr int pinchContacts = 3;

} // namespace

/// Brings a ball's next contact forward to a piece or a portal.
[[gnu::noinline]] void Engine::planAmongPieces(Ball& ball) {
    if (ball.slipLookAt < ball.next.time)
        ball.next = {ball.slipLookAt, Surface::Look};
    const Probe probe = {ball.origin, ball.velocity, m_now, m_layout.ballRadius};
    sweepPieces(m_game, probe, ball.slipping, ball.next);
    if (const double from = std::max(m_now, ball.portalsFrom); from < ball.next.time)
        sweepPortals(m_game, {probe.at(from), ball.velocity, from}, ball.next);
}

[[gnu::noinline]] void Engine::meetPiece(Ball& ball) {
    const Contact contact = ball.next;
    const bool blur = contact.surface == Surface::Inside && m_game.stage->partOf(contact.cell.grid).blur;
    const LiveBrick brick = m_game.brickAt(contact.cell);
    if (!brick.solid() && !blur)
        return plan(ball);

    const bool quick = (m_now - ball.pieceAt) * m_game.speed < m_layout.ballRadius / 4;
    ball.quickContacts = quick ? ball.quickContacts + 1 : 0;
    ball.pieceAt = m_now;
    // A surface that does not come towards the ball cannot pinch it, so a piece that stands still is a true wall.
    // Only the paddle, which returns a ball for ever, can wedge one under such a piece.
    const bool presses =
        contact.push > 1e-6 * m_game.speed || ball.origin.y > m_layout.paddleLine() - m_layout.ballRadius;
    const bool pinched = ball.quickContacts >= pinchContacts && presses;
    if (contact.surface == Surface::Inside || pinched)
        return slip(ball);

    const Force force = forceOn(brick.kind);
    if (force != Force::Pierce) {
        Leaving leaving = mirrored(*m_game.stage, ball.direction, m_game.speed, contact);
        if (infoOf(brick.kind).scatters || m_game.running(PowerUp::Chaos))
            leaving = gettingAway(*m_game.stage, scattered(leaving.direction), m_game.speed, contact);
        // It is a hit all the same. If the brick is still there, the ball slips at once.
        ball.quickContacts = leaving.escapes ? ball.quickContacts : pinchContacts;
        m_game.cues |= leaving.direction.y > 0 ? cue::ballFalls : 0;
        turn(ball, leaving.direction);
    }
    hitBrick(ball, contact.cell, brick.kind, force, ball.direction);
}

void Engine::slip(Ball& ball) {
    ball.slipping.set(ball.next.cell.grid - 1);
    ball.quickContacts = 0;
    report([&] {
        Event event = ballEvent(EventType::Slip, ball);
        event.cell = ball.next.cell;
        return event;
    });
    // It may still be just outside, so it is not let go before it has had time to go in.
    const double going = m_layout.ballRadius / 50 / m_game.speed;
    ball.slipLookAt = std::min(ball.slipLookAt, m_now + std::max(going, 1e-5));
    plan(ball);
}

/// Lets go of each piece that the ball is clear of, and looks again at about when it can be clear of another.
[[gnu::noinline]] void Engine::lookAtSlips(Ball& ball) {
    constexpr double soonest = 1.0 / 4000;
    double wait = never;
    for (int grid = 1; grid < m_game.stage->gridCount(); ++grid) {
        if (!ball.slipping[grid - 1])
            continue;
        const Body body = bodyOf(m_game, grid);
        const double depth = depthIn(body, ball.origin, m_layout.ballRadius, m_now);
        if (depth < 0)
            ball.slipping.reset(grid - 1);
        else
            wait = std::min({wait, secondsAt(1), depth / (m_game.speed + fastestOf(body, m_now))});
    }
    ball.slipLookAt = m_now + std::max(wait, soonest);
    plan(ball);
}

[[gnu::noinline]] void Engine::meetPortal(Ball& ball) {
    const BrickId portal = ball.next.cell;
    const std::optional<Vec2> exit = exitFrom(m_game, portal, m_now);
    // By then a ball that has no way out is inside this one, and flies on through it.
    ball.portalsFrom = m_now + std::min(secondsAt(1), 0.5 / m_game.speed);
    if (!exit)
        return plan(ball);

    const Vec2 entry = std::exchange(ball.origin, *exit);
    m_game.cues |= ball.direction.y > 0 ? cue::ballFalls : 0;
    report([&] {
        Event event = ballEvent(EventType::Portal, ball);
        event.cell = portal;
        event.channel = m_game.stage->designOf(portal)->channel;
        event.from = entry;
        return event;
    });
    // Portals can keep a ball in the air for ever, as steel can.
    freeIfTrapped(ball, ball.direction);
    if (!ball.held)
        plan(ball);
}

} // namespace brickyard
