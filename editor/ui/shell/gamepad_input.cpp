#include "editor/ui/features.hpp"
#include "editor/ui/platform/imgui_version.hpp"
#include "runtime/platform/gamepad.hpp"

#include <utility>

namespace brickyard {
namespace {

void followGamepad(Workbench& workbench, GamepadState& last) {
    Editor& editor = workbench.editor();
    // An action would end a stroke that is being painted.
    const bool listens = editor.mode() == Mode::Playing && workbench.windowFocused() && gui::openPopupCount() == 0 &&
                         !editor.gestureActive();
    const std::optional<GamepadState> pad = listens ? readGamepads() : std::nullopt;
    const GamepadState before = std::exchange(last, pad.value_or(GamepadState()));
    if (!pad)
        return;
    workbench.requestFrame(gamepadPollSeconds);

    constexpr double leastTilt = 0.25;
    if (std::abs(pad->x) > leastTilt)
        editor.run(pad->x < 0 ? "play.left" : "play.right");
    if (pad->confirm && !before.confirm)
        editor.run("play.serve");
    if ((pad->start && !before.start) || (pad->back && !before.back))
        editor.run("play.pause");
}

} // namespace

void addGamepadInput(Workbench& workbench) {
    workbench.eachFrame([&workbench, last = GamepadState()](double) mutable { followGamepad(workbench, last); });
}

} // namespace brickyard
