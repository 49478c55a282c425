#include "editor/document/icons.hpp"
#include "editor/ui/features.hpp"
#include "editor/ui/playtest/play_mode.hpp"

namespace brickyard {
namespace {

/// An action that is enabled only during a play-test.
void addInPlay(PlayMode& mode, Action action, const std::function<void(PlayMode&)>& run,
               const std::function<bool(const PlayMode&)>& checked = {}) {
    action.enabled = [&mode](const Editor&) { return mode.playing(); };
    action.run = [&mode, run](Editor&) { run(mode); };
    if (checked)
        action.checked = [&mode, checked](const Editor&) { return mode.playing() && checked(mode); };
    mode.editor().actions().add(std::move(action));
}

void addStartAndStop(PlayMode& mode) {
    ActionRegistry& actions = mode.editor().actions();
    actions.add({.id = "play.toggle",
                 .label = "Play",
                 .menu = "Play",
                 .shortcut = "F5",
                 .icon = icon::play,
                 .help = "Plays the level as it stands, in the canvas.",
                 .checked = [&mode](const Editor&) { return mode.playing(); },
                 .run = [&mode](Editor& editor) { mode.playing() ? editor.enterMode(Mode::Editing) : mode.start(); }});
    actions.add({.id = "play.stop",
                 .label = "Stop Playing",
                 .menu = "Play",
                 .shortcut = "Escape",
                 .icon = icon::stop,
                 // In the middle of a stroke, Escape cancels the stroke.
                 .enabled = [&mode](const Editor& editor) { return mode.playing() && !editor.gestureActive(); },
                 .run = [](Editor& editor) { editor.enterMode(Mode::Editing); }});
    actions.add({.id = "play.bot",
                 .label = "Let a Bot Play",
                 .menu = "Play",
                 .shortcut = "F6",
                 .icon = icon::bot,
                 .help = "Hands the paddle to a bot, or takes it back.",
                 .checked = [&mode](const Editor&) { return mode.playing() && mode.playtest().bot(); },
                 .run =
                     [&mode](Editor&) {
                         if (!mode.playing())
                             mode.start();
                         mode.toggleBot();
                     }});
}

void addTransport(PlayMode& play) {
    addInPlay(play, {"play.restart", "Restart", "Play", "Shift+F5", "", icon::restart, "A fresh game of the level."},
              &PlayMode::restart);
    addInPlay(play, {"play.pause", "Pause", "Play/time", "P", "", icon::pause}, &PlayMode::togglePause,
              [](const PlayMode& mode) { return mode.playtest().paused(); });
    addInPlay(play, {"play.serve", "Serve or Pause", "", "Space"}, &PlayMode::serveOrPause);
    addInPlay(play, {"play.stepBack", "Step Back", "Play/time", ",", "", icon::stepBack, "By one tick.", true},
              [](PlayMode& mode) { mode.step(-1); });
    addInPlay(play, {"play.step", "Step Forward", "Play/time", ".", "", icon::step, "By one tick.", true},
              [](PlayMode& mode) { mode.step(1); });
    addInPlay(play, {"play.rewind", "Rewind a Second", "Play/time", "Backspace", "", icon::history, "", true},
              [](PlayMode& mode) { mode.step(-ticksPerSecond); });
    addInPlay(play, {"play.slower", "Slower", "Play/time", "Down", "", icon::slow, "Slow motion, down to a tenth."},
              [](PlayMode& mode) { mode.setSpeed(mode.speed() - 1); });
    addInPlay(play, {"play.faster", "Faster", "Play/time", "Up", "", icon::forward, "Fast forward, up to 16 times."},
              [](PlayMode& mode) { mode.setSpeed(mode.speed() + 1); });
    addInPlay(play, {"play.left", "Steer Left", "", "Left", "A"}, [](PlayMode& mode) { mode.tapSteering(-1); });
    addInPlay(play, {"play.right", "Steer Right", "", "Right", "D"}, [](PlayMode& mode) { mode.tapSteering(1); });
}

void addPointerRoles(PlayMode& play) {
    const auto add = [&](PointerRole role, Action action) {
        addInPlay(
            play, std::move(action), [role](PlayMode& mode) { mode.setPointerRole(role); },
            [role](const PlayMode& mode) { return mode.pointerRole() == role; });
    };
    add(PointerRole::Steer, {"play.pointer.steer", "Steer with the Pointer", "Play/pointer", "F7", "", icon::person,
                             "The pointer moves the paddle, and a click serves."});
    add(PointerRole::Paint, {"play.pointer.paint", "Paint While Playing", "Play/pointer", "F8", "", icon::brush,
                             "Edits enter the level and the game at once. The keys or a bot steer."});
    add(PointerRole::Launch, {"play.pointer.launch", "Launch a Ball", "Play/pointer", "F9", "", icon::target,
                              "Press where the ball should start, and drag to aim."});
}

} // namespace

PlayMode& addPlaytest(Workbench& workbench) {
    auto& mode = workbench.make<PlayMode>(workbench);
    addStartAndStop(mode);
    addTransport(mode);
    addPointerRoles(mode);
    workbench.editor().actions().addToggle({"play.mute", "Mute", "Play/sound", "", "", icon::mute},
                                           workbench.preferences().muted);
    return mode;
}

} // namespace brickyard
