#include "runtime/play/controller.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {
namespace {

// A held key starts gently, so that a tap is a fine correction, and reaches full speed in steps.
constexpr Tick rampStepTicks = 4;
constexpr int rampSteps = 4;
constexpr double slowestShare = 0.4;
constexpr double boardWidthsPerSecond = 1.35;

} // namespace

void Controller::moveBy(const Game& game, double distance) {
    m_pointer = game.withinPaddleReach(m_pointer.value_or(game.paddle().at(game.time()))) + distance;
}

void Controller::steer(double axis) {
    if (axis * m_axis <= 0)
        m_heldTicks = 0;
    if (axis != 0)
        m_pointer.reset();
    m_axis = axis;
}

Input Controller::inputFor(const Game& game, Tick ticks) const {
    const double width = game.layout().width;
    if (m_axis != 0) {
        const int step = std::min(m_heldTicks / rampStepTicks, rampSteps);
        const double share = slowestShare + (1 - slowestShare) * step / rampSteps;
        return Input::toward(m_axis < 0 ? 0 : width, std::abs(m_axis) * share * boardWidthsPerSecond * width);
    }
    if (!m_pointer)
        return {};

    // The paddle arrives as the frame ends, so it moves at the speed of the hand, which english is reckoned from.
    const Paddle& paddle = game.paddle();
    const double x = game.withinPaddleReach(*m_pointer);
    const double distance = std::abs(x - paddle.at(game.time()));
    if (distance * Input::stepsPerUnit < 1)
        return {game.input().target};
    return Input::toward(x, std::ceil(distance / secondsAt(std::max(ticks, 1))));
}

void Controller::place(Game& game, double seconds) {
    const Paddle& paddle = game.paddle();
    const double placed = game.input().speed == Input::maxSpeed ? paddle.to : paddle.at(game.time());
    const double keyed = m_axis * slowestShare * boardWidthsPerSecond * game.layout().width * seconds;
    game.setInput(Input::toward(game.withinPaddleReach(m_pointer.value_or(placed + keyed)), Input::maxSpeed));
}

void Controller::drive(Game& game, Tick ticks, Listener* listener, Replay* record) {
    const Tick end = game.tick() + ticks;
    do {
        Input input = inputFor(game, ticks);
        applyInput(game, input, listener, record);
        if (m_fire) {
            m_fire = false;
            for (const bool down : {true, false}) {
                input.fire = down;
                applyInput(game, input, listener, record);
            }
        }
        const Tick step =
            m_axis == 0 ? ticks : std::min(end - game.tick(), rampStepTicks - m_heldTicks % rampStepTicks);
        m_heldTicks += step;
        game.advanceTo(game.tick() + step, listener);
    } while (game.tick() < end && !game.over());
}

} // namespace brickyard
