#pragma once

#include "editor/ui/workbench.hpp"
#include "runtime/play/gamepad_state.hpp"

namespace brickyard {

/// In a play-test, a gamepad runs the actions that the keys do: it steers, serves and pauses.
class GamepadInput {
public:
    explicit GamepadInput(Workbench& workbench) : m_workbench(workbench) {
        workbench.eachFrame([this](double) { update(); });
    }

private:
    void update();

    Workbench& m_workbench;
    GamepadState m_before;
};

} // namespace brickyard
