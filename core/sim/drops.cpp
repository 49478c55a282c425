#include "core/sim/engine.hpp"

#include <algorithm>

namespace brickyard {
namespace {

constexpr double magnetSpeed = 50;
constexpr double magnetSteerSeconds = 0.125;

} // namespace

void Engine::dropFrom(BrickId cell, BrickDrop drop) {
    if (drop.mode == BrickDrop::Mode::ByChance && m_game.running(PowerUp::GoldShower)) {
        drop = BrickDrop::always(PowerUp::Points1000);
    } else if (drop.mode == BrickDrop::Mode::ByChance) {
        const auto& odds = m_game.stage->dropOdds;
        const double draw = m_game.random.unit();
        if (!odds.empty() && draw < odds.back().below)
            drop = BrickDrop::always(
                std::find_if(odds.begin(), odds.end(), [draw](DropOdds each) { return draw < each.below; })->powerUp);
    }
    if (drop.mode != BrickDrop::Mode::Always || m_game.drops.size() >= maxFallingDrops)
        return;

    Vec2 origin = centerOf(cell);
    // A blast can break a piece's brick that is off the board.
    if (cell.grid != 0)
        origin = {std::clamp(origin.x, 0.0, m_layout.width), std::clamp(origin.y, 0.0, m_layout.height)};
    driftDrop(m_game.drops.emplace_back(FallingDrop{.powerUp = drop.powerUp, .origin = origin, .start = m_now}));
    m_game.cues |= cue::dropFalls;
    report([&] { return Event{.type = EventType::Drop, .position = origin, .powerUp = drop.powerUp}; });
}

bool Engine::attracted(const FallingDrop& drop) const {
    if (m_game.running(PowerUp::GoodMagnet))
        return infoOf(drop.powerUp).favor == Favor::Good;
    return m_game.running(PowerUp::BadMagnet) && infoOf(drop.powerUp).favor == Favor::Bad &&
           drop.powerUp != PowerUp::Reset;
}

/// Sets a drop's course from where it is now.
void Engine::driftDrop(FallingDrop& drop) {
    drop.origin = drop.at(m_now);
    drop.start = m_now;
    const double pull = attracted(drop) ? (m_game.paddle.at(m_now) - drop.origin.x) / magnetSteerSeconds : 0;
    drop.velocity = {std::clamp(pull, -magnetSpeed, magnetSpeed), m_rules.dropSpeed};
    planDrop(drop);
}

void Engine::planDrop(FallingDrop& drop) {
    const double secondsPerUnit = 1 / drop.velocity.y;
    const auto timeAt = [&](double y) { return std::max(m_now, drop.start + (y - drop.origin.y) * secondsPerUnit); };
    const double halfHeight = m_rules.dropHeight / 2;
    const double level = timeAt(m_layout.paddleTop - halfHeight);
    const double past = timeAt(m_layout.paddleTop + m_layout.paddleHeight + halfHeight);
    const double x = drop.origin.x + drop.velocity.x * (level - drop.start);
    const double touch = past > m_now ? firstTouch(x, drop.velocity.x, m_rules.dropWidth / 2, level, past) : never;

    drop.fate = touch != never ? FallingDrop::Fate::Caught : FallingDrop::Fate::Missed;
    drop.due = touch != never ? touch : timeAt(m_layout.height + halfHeight);
    if (attracted(drop) && drop.start + magnetSteerSeconds < drop.due) {
        drop.fate = FallingDrop::Fate::Drifts;
        drop.due = std::max(m_now, drop.start + magnetSteerSeconds);
    }
    schedule(drop.due);
}

void Engine::runDrops() {
    // By index, since a catch can clear the list. Any drop that is passed over so is still due on the next round.
    for (std::size_t index = 0; index < m_game.drops.size();) {
        const FallingDrop drop = m_game.drops[index];
        if (drop.due > m_now) {
            ++index;
        } else if (drop.fate == FallingDrop::Fate::Drifts) {
            driftDrop(m_game.drops[index++]);
        } else {
            m_game.drops.erase(m_game.drops.begin() + static_cast<std::ptrdiff_t>(index));
            if (drop.fate == FallingDrop::Fate::Caught)
                catchPowerUp(drop.powerUp, drop.at(m_now));
        }
    }
}

} // namespace brickyard
