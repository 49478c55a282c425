#include "editor/document/playtest/paddle_pickup.hpp"

#include <algorithm>

namespace brickyard {
namespace {

/// Whether a pointer that goes from `from` to `to` meets the paddle. One beyond a wall counts as at that wall.
bool meetsPaddle(double from, double to, const Game& game) {
    const Paddle& paddle = game.paddle();
    const double reach = paddle.width / 2;
    const double middle = paddle.at(game.time());
    return game.withinPaddleReach(std::min(from, to)) <= middle + reach &&
           game.withinPaddleReach(std::max(from, to)) >= middle - reach;
}

} // namespace

void PaddlePickup::pointAt(double x, const Game& game) {
    if (m_state == State::Waiting && meetsPaddle(m_pointer.value_or(x), x, game))
        m_state = State::Steering;
    m_pointer = x;
}

void PaddlePickup::goOn() {
    m_state = State::Steering;
    m_pointer.reset();
}

bool PaddlePickup::waits(const Game& game) {
    const bool apart = m_state != State::Steering && m_pointer && !game.over() && !game.ballWaiting() &&
                       !meetsPaddle(*m_pointer, *m_pointer, game);
    m_state = apart ? State::Waiting : State::Steering;
    return apart;
}

} // namespace brickyard
