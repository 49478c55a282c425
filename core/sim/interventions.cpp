#include "core/sim/engine.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace brickyard {

void Engine::adoptStage(const Stage& old) {
    keepDamage(old);
    const auto offGrid = [this](const PendingBlast& blast) { return !m_game.field.contains(blast.cell); };
    m_game.blasts.erase(m_game.blasts.begin(), m_game.blasts.begin() + static_cast<std::ptrdiff_t>(m_game.nextBlast));
    m_game.nextBlast = 0;
    std::erase_if(m_game.blasts, offGrid);

    for (Ball& ball : m_game.balls) {
        if (!ball.held)
            makeRoom(ball);
    }
    replanBalls();
    updateSpeed();
    resizePaddle();
    for (Shot& shot : m_game.shots)
        planShot(shot);
    m_game.cues |= cue::ballFalls;
    if (m_game.bricksLeft() == 0)
        finish(Outcome::Cleared);
}

void Engine::keepDamage(const Stage& old) {
    const Field played = std::exchange(m_game.field, m_game.stage->field);
    Field& field = m_game.field;
    const std::vector<double> healing =
        std::exchange(m_game.healingSince, std::vector(m_game.stage->heals ? m_game.stage->slotCount() : 0, m_now));
    for (int row = 0; row < std::min(played.rows(), field.rows()); ++row) {
        for (int column = 0; column < std::min(played.columns(), field.columns()); ++column) {
            const Cell cell = {column, row};
            const Brick* before = old.designOf(cell);
            const Brick* after = m_game.stage->designOf(cell);
            if (before == nullptr || after == nullptr ? before != after : *before != *after)
                continue;
            field.set(cell, played.at(cell));
            if (infoOf(played.at(cell).kind).heals)
                m_game.healingSince[m_game.stage->slotOf(cell)] = healing[old.slotOf(cell)];
        }
    }
}

bool Engine::hasRoomAt(Vec2 position) const {
    const double radius = m_layout.ballRadius;
    return position.x >= radius && position.x <= m_layout.width - radius && position.y >= radius &&
           position.y <= m_layout.height && !overlapsBrick(m_layout, m_game.field, position);
}

/// Moves a ball that is inside a brick the shortest way out, along an axis.
void Engine::makeRoom(Ball& ball) {
    rebase(ball);
    ball.origin.y = std::min(ball.origin.y, m_layout.height);
    if (hasRoomAt(ball.origin))
        return;
    // The search ends, since there is always room between the grid and the paddle.
    for (int step = 1;; ++step) {
        for (const Vec2 way : {Vec2{0, 1}, Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}}) {
            if (const Vec2 position = ball.origin + way * step; hasRoomAt(position)) {
                ball.origin = position;
                return reportBall(EventType::Steer, ball);
            }
        }
    }
}

bool Engine::launchFrom(Vec2 position, Vec2 direction) {
    const double length = std::sqrt(dot(direction, direction));
    const auto held =
        std::find_if(m_game.balls.begin(), m_game.balls.end(), [](const Ball& ball) { return ball.held; });
    if (length == 0 || !hasRoomAt(position))
        return false;
    m_game.countdown = 0;
    m_game.countdownDue = never;
    // With every ball in flight and no room for another, the oldest makes way.
    Ball& ball = held != m_game.balls.end() ? *held : roomForBall() ? addBall() : m_game.balls.front();
    launch(ball, position, withinAngles(direction * (1 / length)));
    return true;
}

} // namespace brickyard
