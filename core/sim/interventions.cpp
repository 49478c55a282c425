#include "core/sim/engine.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace brickyard {
namespace {

/// For each grid of the edited stage, which it was before, or -1.
std::vector<int> formerGrids(const Stage& old, const Stage& edited) {
    std::vector<int> former = {0};
    std::vector<bool> taken(old.pieces.size());
    for (int piece = 0; piece < std::ssize(edited.pieces); ++piece) {
        // With as many as before, one was changed in place. Otherwise some came or went, and the rest are as they were.
        int before = old.pieces.size() == edited.pieces.size() ? piece : -1;
        for (int other = 0; before < 0 && other < std::ssize(old.pieces); ++other)
            before = !taken[other] && old.pieces[other] == edited.pieces[piece] ? other : -1;
        if (before >= 0)
            taken[before] = true;
        const int first = gridNumberOf(old.pieces, {before});
        for (int copy = 0; copy < edited.pieces[piece].copies; ++copy)
            former.push_back(before >= 0 && copy < old.pieces[before].copies ? first + copy : -1);
    }
    return former;
}

} // namespace

void Engine::adoptStage(const Stage& old) {
    const std::vector<int> oldGrids = formerGrids(old, *m_game.stage);
    keepDamage(old, oldGrids);
    m_game.blasts.erase(m_game.blasts.begin(), m_game.blasts.begin() + static_cast<std::ptrdiff_t>(m_game.nextBlast));
    m_game.nextBlast = 0;
    for (PendingBlast& blast : m_game.blasts)
        blast.cell.grid =
            static_cast<int>(std::find(oldGrids.begin(), oldGrids.end(), blast.cell.grid) - oldGrids.begin());
    std::erase_if(m_game.blasts, [this](const PendingBlast& blast) {
        return blast.cell.grid >= m_game.stage->gridCount() || !m_game.fieldOf(blast.cell.grid).contains(blast.cell);
    });

    startWiring();
    for (int channel = 1; channel <= limits::channels; ++channel)
        moveGates(channel);
    for (Ball& ball : m_game.balls) {
        ball.slipping.reset();
        ball.slipLookAt = never;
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

void Engine::keepDamage(const Stage& old, const std::vector<int>& oldGrids) {
    const Stage& stage = *m_game.stage;
    std::vector<Field> played = std::exchange(m_game.pieceFields, stage.pieceFields);
    played.insert(played.begin(), std::exchange(m_game.field, stage.field));
    const std::vector<double> healing =
        std::exchange(m_game.healingSince, std::vector(stage.heals ? stage.slotCount() : 0, m_now));
    m_game.toBreak = 0;
    for (int grid = 0; grid < stage.gridCount(); ++grid) {
        Field& field = m_game.fieldOf(grid);
        const int before = oldGrids[grid];
        for (int row = 0; before >= 0 && row < std::min(played[before].rows(), field.rows()); ++row) {
            for (int column = 0; column < std::min(played[before].columns(), field.columns()); ++column) {
                const BrickId then(column, row, before);
                const BrickId now(column, row, grid);
                const Brick* was = old.designOf(then);
                const Brick* is = stage.designOf(now);
                if (was == nullptr || is == nullptr ? was != is : *was != *is)
                    continue;
                field.set(now, played[before].at(then));
                if (infoOf(field.at(now).kind).heals)
                    m_game.healingSince[stage.slotOf(now)] = healing[old.slotOf(then)];
            }
        }
        field.forEachBreakable([&](Cell cell) { m_game.toBreak += static_cast<int>(m_game.mustBreak({cell, grid})); });
    }
}

/// Moves a ball that is inside a brick of the grid the shortest way out, along an axis. From a piece it slips.
void Engine::makeRoom(Ball& ball) {
    rebase(ball);
    ball.origin.y = std::min(ball.origin.y, m_layout.height);
    if (hasRoomAt(m_game, ball.origin))
        return;
    // The search ends, since there is always room between the grid and the paddle.
    for (int step = 1;; ++step) {
        for (const Vec2 way : {Vec2{0, 1}, Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}}) {
            if (const Vec2 position = ball.origin + way * step; hasRoomAt(m_game, position)) {
                ball.origin = position;
                return reportBall(EventType::Steer, ball);
            }
        }
    }
}

bool Engine::launchFrom(Vec2 position, Vec2 direction) {
    const auto held =
        std::find_if(m_game.balls.begin(), m_game.balls.end(), [](const Ball& ball) { return ball.held; });
    if (length(direction) == 0 || !hasRoomAt(m_game, position))
        return false;
    m_game.countdown = 0;
    m_game.countdownDue = never;
    // With every ball in flight and no room for another, the oldest makes way.
    Ball& ball = held != m_game.balls.end() ? *held : roomForBall() ? addBall() : m_game.balls.front();
    launch(ball, position, withinAngles(*m_game.stage, unit(direction)));
    return true;
}

} // namespace brickyard
