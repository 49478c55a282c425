#include "editor/ui/shell/gamepad_input.hpp"

#include "editor/ui/platform/imgui_version.hpp"
#include "runtime/platform/gamepad.hpp"

#include <utility>

namespace brickyard {

void GamepadInput::update() {
    Editor& editor = m_workbench.editor();
    // An action would end a stroke that is being painted.
    const bool listens = editor.mode() == Mode::Playing && m_workbench.windowFocused() && gui::openPopupCount() == 0 &&
                         !editor.gestureActive();
    const std::optional<GamepadState> pad = listens ? readGamepads() : std::nullopt;
    const GamepadState before = std::exchange(m_before, pad.value_or(GamepadState()));
    if (!pad)
        return;
    m_workbench.requestFrame(gamepadPollSeconds);

    constexpr double leastTilt = 0.25;
    if (std::abs(pad->x) > leastTilt)
        editor.run(pad->x < 0 ? "play.left" : "play.right");
    if (pad->confirm && !before.confirm)
        editor.run("play.serve");
    if ((pad->start && !before.start) || (pad->back && !before.back))
        editor.run("play.pause");
}

} // namespace brickyard
