#include "core/sim/game.hpp"

#include "core/base/hasher.hpp"
#include "core/sim/engine.hpp"

#include <algorithm>
#include <utility>

namespace brickyard {

Game::Game(StagePtr stage, std::uint64_t seed, const Carry& carry) {
    m_state.stage = std::move(stage);
    m_state.random = Random(Random::derive(seed, 0));
    Engine(m_state, nullptr).start(carry);
}

void Game::setInput(const Input& input, Listener* listener) {
    if (!over())
        Engine(m_state, listener).setInput(input);
}

[[gnu::flatten]] void Game::advanceTo(Tick tick, Listener* listener, std::uint32_t stopCues, Tick delayTicks) {
    if (!over() && tick > m_state.tick)
        Engine(m_state, listener).advanceTo(tick, stopCues, delayTicks);
}

void Game::restage(StagePtr stage, Listener* listener) {
    if (over())
        return;
    const StagePtr old = std::exchange(m_state.stage, std::move(stage));
    Engine(m_state, listener).adoptStage(*old);
}

bool Game::launchFrom(Vec2 position, Vec2 direction, Listener* listener) {
    return !over() && Engine(m_state, listener).launchFrom(position, direction);
}

void Game::grant(PowerUp powerUp, Listener* listener) {
    if (!over())
        Engine(m_state, listener).catchPowerUp(powerUp, {m_state.paddle.at(time()), layout().paddleTop});
}

Vec2 Game::ballPosition(const Ball& ball, double time) const {
    return positionOf(m_state, ball, std::min(time, m_state.endedAt));
}

LiveBrick Game::healed(BrickId cell) const {
    LiveBrick brick = m_state.brickAt(cell);
    brick.hp = static_cast<std::uint8_t>(hpOf(m_state, cell, time()));
    return brick;
}

double Game::withinPaddleReach(double x) const {
    const double half = m_state.paddle.width / 2;
    return std::max(half, std::min(x, layout().width - half));
}

bool Game::paddleSolid() const {
    return paddleIsSolid(m_state, time());
}

int Game::multiplier() const {
    return multiplierOf(m_state);
}

Carry Game::carry() const {
    return {m_state.score, m_state.lives, m_state.streak, m_state.speedGain};
}

std::uint64_t Game::hash() const {
    const GameState& game = m_state;
    Hasher hasher;
    hasher.add(game.tick, game.outcome, game.random.state(), game.score, game.lives, game.livesLost, game.streak,
               game.combo, game.speed, game.speedGain, game.countdown, game.paddle.at(time()), game.paddle.width);
    for (const Ball& ball : game.balls)
        hasher.add(ball.id, ball.held, ball.origin.x, ball.origin.y, ball.velocity.x, ball.velocity.y, ball.start);
    for (const FallingDrop& drop : game.drops)
        hasher.add(drop.powerUp, drop.origin.x, drop.origin.y, drop.start);
    for (const Shot& shot : game.shots)
        hasher.add(shot.origin.x, shot.start);
    for (const RunningEffect& effect : game.effects)
        hasher.add(effect.powerUp, effect.until);
    for (int grid = 0; grid < stage().gridCount(); ++grid) {
        for (int row = 0; row < game.fieldOf(grid).rows(); ++row) {
            for (int column = 0; column < game.fieldOf(grid).columns(); ++column) {
                const LiveBrick brick = brickAt({column, row, grid});
                hasher.add(static_cast<int>(brick.kind) << 8 | brick.hp);
            }
        }
    }
    for (const Channel& channel : game.channels) {
        if (channel.clock.since > 0)
            hasher.add(&channel - game.channels.data(), channel.on(), channel.clock.at(time()));
    }
    return hasher.value();
}

} // namespace brickyard
