#include "core/sim/engine.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {
namespace {

constexpr double healSeconds = 4;
constexpr int healedHp = 3;
constexpr double fuseSeconds = 0.15;
constexpr double weakBallFailure = 0.4;
constexpr int grownShades = 6;

template <typename Visit>
void forEachNeighbour(const Field& field, Cell cell, Visit visit) {
    for (int row = cell.row - 1; row <= cell.row + 1; ++row) {
        for (int column = cell.column - 1; column <= cell.column + 1; ++column) {
            if (const Cell neighbour = {column, row}; neighbour != cell && field.contains(neighbour))
                visit(neighbour);
        }
    }
}

} // namespace

int hpOf(const GameState& game, BrickId cell, double time) {
    const LiveBrick& brick = game.brickAt(cell);
    if (!infoOf(brick.kind).heals)
        return brick.hp;
    const auto healed = static_cast<int>((time - game.healingSince[game.stage->slotOf(cell)]) / healSeconds);
    return std::min(brick.hp + healed, std::max<int>(healedHp, game.stage->designOf(cell)->hp));
}

int multiplierOf(const GameState& game) {
    switch (game.stage->rules.scoring) {
    case Scoring::Streak: return 1 + static_cast<int>((std::sqrt(2.0 + game.streak) - 1) / 2);
    case Scoring::Combo: return game.combo + 1;
    default: return 1;
    }
}

/// What a ball does to a brick of that kind.
Engine::Force Engine::forceOn(BrickKind kind) {
    if (m_game.running(PowerUp::Piercing) && !isUnbreakable(kind))
        return Force::Pierce;
    if (!isBreakable(kind) || (m_game.running(PowerUp::WeakBall) && m_game.random.chance(weakBallFailure)))
        return Force::None;
    return m_game.running(PowerUp::ExplosiveBall) ? Force::Ignite : Force::Hit;
}

/// `ball` is null for a shot or a blast.
void Engine::strike(BrickId cell, Force force, const Ball* ball) {
    const LiveBrick brick = m_game.brickAt(cell);
    const int hp = force == Force::None || force == Force::Hit ? hpOf(m_game, cell, m_now) - (force == Force::Hit) : 0;
    const auto brickEvent = [&](EventType type) {
        Event event =
            type == EventType::Brick ? ballEvent(type, *ball) : Event{.type = type, .position = centerOf(cell)};
        event.cell = cell;
        event.kind = brick.kind;
        event.grownShade = brick.grownShade;
        event.hp = hp == 0 || isBreakable(brick.kind) ? hp : Event::unbreakable;
        return event;
    };
    const auto reportStrike = [&] {
        report([&] { return brickEvent(ball != nullptr ? EventType::Brick : EventType::Strike); });
    };
    if (force == Force::None)
        return reportStrike();

    const Brick* design = m_game.stage->designOf(cell);
    const bool pays = hp == 0 || m_rules.scoring == Scoring::Streak;
    const int multiplier = multiplierOf(m_game);
    const std::int64_t points =
        brick.grownShade == 0 ? design->points.value_or(m_rules.scorePoints) : m_rules.scorePoints;
    m_game.score += pays ? points * multiplier : 0;
    ++m_game.streak;

    if (hp == 0) {
        m_game.field.set(cell, {.dropSpent = true});
    } else if (infoOf(brick.kind).unseen) {
        m_game.field.set(cell, {.kind = BrickKind::Normal, .hp = static_cast<std::uint8_t>(hp)});
    } else {
        m_game.field.setHp(cell, hp);
        if (infoOf(brick.kind).heals)
            m_game.healingSince[m_game.stage->slotOf(cell)] = m_now;
    }
    reportStrike();
    if (pays)
        reportScore(centerOf(cell), points * multiplier, multiplier);
    if (hp == 0) {
        report([&] { return brickEvent(EventType::Break); });
        dropFrom(cell, design != nullptr && !brick.dropSpent ? design->drop : BrickDrop{});
        afterBreak(cell, force == Force::Ignite ? BrickKind::Explosive : brick.kind);
    }

    if (m_rules.ballSpeedPerHit > 0 || m_rules.ballSpeedByProgress > 0) {
        m_game.speedGain += ball != nullptr ? m_rules.ballSpeedPerHit : 0;
        updateSpeed();
    }
}

void Engine::afterBreak(BrickId cell, BrickKind kind) {
    ++m_game.bricksBroken;
    ++m_game.combo;
    if (infoOf(kind).explodes) {
        m_game.blasts.push_back({m_now + fuseSeconds, cell});
        schedule(m_now + fuseSeconds);
    }
    if (infoOf(kind).grows)
        growAround(cell);
}

void Engine::explode(BrickId cell) {
    report([&] { return Event{.type = EventType::Blast, .position = centerOf(cell), .cell = cell}; });
    // Marked first, so that the blast spares what grows from its own victims.
    std::array<Cell, 8> victims;
    int count = 0;
    forEachNeighbour(m_game.field, cell, [&](Cell neighbour) {
        if (isBreakable(m_game.field.at(neighbour).kind))
            victims[count++] = neighbour;
    });
    for (int index = 0; index < count; ++index)
        strike(victims[index], Force::Shatter, nullptr);
}

[[gnu::noinline]] void Engine::growAround(BrickId cell) {
    const double reach = m_layout.ballRadius + 1e-6;
    forEachNeighbour(m_game.field, cell, [&](Cell neighbour) {
        const LiveBrick before = m_game.field.at(neighbour);
        const Box box = m_layout.cellBox(neighbour);
        const auto touches = [&](const Ball& ball) {
            return box.squaredDistanceTo(positionOf(m_game, ball, m_now)) <= reach * reach;
        };
        if (before.solid() || std::any_of(m_game.balls.begin(), m_game.balls.end(), touches))
            return;
        const auto shade = static_cast<std::uint8_t>(m_game.random.inRange(1, grownShades));
        m_game.field.set(neighbour, {BrickKind::Normal, 1, shade, before.dropSpent});
        report([&] { return Event{.type = EventType::Grow, .position = box.center(), .cell = neighbour, .hp = 1}; });
    });
    replanBalls();
    for (Shot& shot : m_game.shots)
        planShot(shot);
}

} // namespace brickyard
