#include "core/sim/engine.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {
namespace {

constexpr double healSeconds = 4;
constexpr int healedHp = 3;
constexpr double fuseSeconds = 0.15;
constexpr double weakBallFailure = 0.4;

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
        event.goal = !m_game.stage->goals.empty() && brick.grownShade == 0 && m_game.stage->designOf(cell)->goal;
        event.hp = hp == 0 || isBreakable(brick.kind) ? hp : Event::unbreakable;
        return event;
    };
    const auto reportStrike = [&] {
        report([&] { return brickEvent(ball != nullptr ? EventType::Brick : EventType::Strike); });
    };
    if (force == Force::None) {
        reportStrike();
        if (infoOf(brick.kind).wiring == Wiring::Flips)
            workChannel(cell);
        return;
    }

    const Brick* design = m_game.stage->designOf(cell);
    const bool pays = hp == 0 || m_rules.scoring == Scoring::Streak;
    const int multiplier = multiplierOf(m_game);
    const std::int64_t points =
        brick.grownShade == 0 ? design->points.value_or(m_rules.scorePoints) : m_rules.scorePoints;
    m_game.score += pays ? points * multiplier : 0;
    ++m_game.streak;

    Field& field = m_game.fieldOf(cell.grid);
    if (hp == 0) {
        m_game.toBreak -= static_cast<int>(isBreakable(brick.kind) && m_game.mustBreak(cell));
        field.set(cell, {.dropSpent = true});
    } else if (infoOf(brick.kind).unseen) {
        field.set(cell, {.kind = BrickKind::Normal, .hp = static_cast<std::uint8_t>(hp)});
    } else {
        field.setHp(cell, hp);
        if (infoOf(brick.kind).heals)
            m_game.healingSince[m_game.stage->slotOf(cell)] = m_now;
    }
    reportStrike();
    if (pays)
        reportScore(centerOf(cell), points * multiplier, multiplier);
    if (hp == 0) {
        report([&] { return brickEvent(EventType::Break); });
        dropFrom(cell, design != nullptr && !brick.dropSpent ? design->drop : BrickDrop{});
        afterBreak(cell, brick.kind, force == Force::Ignite);
    }

    if (m_rules.ballSpeedPerHit > 0 || m_rules.ballSpeedByProgress > 0) {
        m_game.speedGain += ball != nullptr ? m_rules.ballSpeedPerHit : 0;
        updateSpeed();
    }
}

void Engine::afterBreak(BrickId cell, BrickKind kind, bool ignited) {
    ++m_game.bricksBroken;
    ++m_game.combo;
    if (ignited || infoOf(kind).explodes) {
        m_game.blasts.push_back({m_now + fuseSeconds, cell});
        schedule(m_now + fuseSeconds);
    }
    if (infoOf(kind).grows && !ignited)
        growAround(cell);
    if (hasChannel(kind))
        workChannel(cell);
}

} // namespace brickyard
