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

void Controller::steer(double axis) {
    if (axis * m_axis <= 0)
        m_heldTicks = 0;
    if (axis != 0)
        m_pointer.reset();
    m_axis = axis;
}

Input Controller::inputFor(const Game& game) const {
    const double width = game.layout().width;
    if (m_axis != 0) {
        const int step = std::min(m_heldTicks / rampStepTicks, rampSteps);
        const double share = slowestShare + (1 - slowestShare) * step / rampSteps;
        return Input::toward(m_axis < 0 ? 0 : width, std::abs(m_axis) * share * boardWidthsPerSecond * width);
    }
    if (!m_pointer)
        return {};

    // The paddle arrives within a frame, at the speed of the hand, which is what english is reckoned from.
    Input input = game.state().input;
    input.fire = false;
    const double x = std::clamp(*m_pointer, 0.0, width);
    const double distance = std::abs(x - game.state().paddle.at(game.time()));
    const Input fresh = Input::toward(x, std::max(distance * 60, width));
    return fresh.target == input.target && input.speed > 0 ? input : fresh;
}

void Controller::drive(Game& game, Tick ticks, Listener* listener, Replay* record) {
    const Tick end = game.tick() + ticks;
    do {
        Input input = inputFor(game);
        applyInput(game, input, listener, record);
        if (m_fire) {
            m_fire = false;
            for (const bool down : {true, false}) {
                input.fire = down;
                applyInput(game, input, listener, record);
            }
        }
        const Tick step = m_axis == 0 ? ticks : std::min(end - game.tick(), rampStepTicks - m_heldTicks % rampStepTicks);
        m_heldTicks += step;
        game.advanceTo(game.tick() + step, listener);
    } while (game.tick() < end && !game.over());
}

} // namespace brickyard
