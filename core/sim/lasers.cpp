#include "core/sim/lasers.hpp"

#include "core/sim/engine.hpp"

#include <algorithm>

namespace brickyard {

void Engine::shoot() {
    const double center = m_game.paddle.at(m_now);
    const double spread = gunSpread(m_rules, m_layout, m_game.paddle.width);
    for (int gun = 0; gun < m_rules.laserGuns; ++gun) {
        const Vec2 origin = {gun == 0 ? center - spread : center + spread, m_layout.paddleTop};
        planShot(m_game.shots.emplace_back(Shot{.origin = origin, .speed = m_rules.laserSpeed, .start = m_now}));
        report([&] { return Event{.type = EventType::Shoot, .position = origin}; });
    }
    m_game.laserDue = m_now + m_rules.laserInterval;
}

void Engine::planShot(Shot& shot) {
    const Field& field = m_game.field;
    const Cell now = m_layout.cellAt(shot.at(m_now));
    shot.target = {std::clamp(now.column, 0, field.columns() - 1), std::clamp(now.row, -1, field.rows() - 1)};
    while (shot.target.row >= 0 && !field.at(shot.target).solid())
        --shot.target.row;
    const double endY = shot.target.row >= 0 ? m_layout.cellBox(shot.target).bottom : 0;
    shot.due = std::max(m_now, shot.start + (shot.origin.y - endY) / shot.speed);
    if (!m_game.pieceFields.empty())
        aimAtPieces(shot);
    schedule(shot.due);
}

void Engine::aimAtPieces(Shot& shot) const {
    constexpr double shotRadius = 0.01;
    const Vec2 tip = {shot.origin.x, shot.origin.y - shot.speed * (m_now - shot.start)};
    PieceSet blurs;
    for (int grid = 1; grid < m_game.stage->gridCount(); ++grid)
        blurs[grid - 1] = m_game.stage->partOf(grid).blur && bodyOf(m_game, grid).clock.runs;
    Contact first = {shot.due, Surface::None, shot.target};
    sweepPieces(m_game, {tip, {0, -shot.speed}, m_now, shotRadius}, blurs, first);
    shot.due = first.time;
    shot.target = first.cell;
}

void Engine::runShots() {
    for (std::size_t index = 0; index < m_game.shots.size();) {
        Shot& shot = m_game.shots[index];
        const BrickId target = shot.target;
        if (shot.due > m_now) {
            ++index;
        } else if (target.row >= 0 && !m_game.brickAt(target).solid()) {
            planShot(shot);
        } else {
            m_game.shots.erase(m_game.shots.begin() + static_cast<std::ptrdiff_t>(index));
            if (target.row >= 0)
                strike(target, isBreakable(m_game.brickAt(target).kind) ? Force::Hit : Force::None, nullptr);
        }
    }
}

} // namespace brickyard
