#pragma once

#include "editor/document/playtest/paddle_pickup.hpp"
#include "editor/document/playtest/playtest.hpp"
#include "editor/ui/workbench.hpp"
#include "runtime/play/controller.hpp"
#include "runtime/play/feedback.hpp"
#include "runtime/play/frame_clock.hpp"
#include "runtime/scene/hud.hpp"

namespace brickyard {

/// What the pointer does on the canvas during a play-test.
enum class PointerRole : std::uint8_t { Steer, Paint, Launch };

/// Plays the current level in the canvas, on the player's own runtime.
class PlayMode : public CanvasOwner {
public:
    static constexpr std::array<double, 7> speeds = {0.1, 0.25, 0.5, 1, 2, 4, 16};
    static constexpr int ordinarySpeed = 3;

    explicit PlayMode(Workbench& workbench);

    bool playing() const { return m_workbench.editor().mode() == Mode::Playing; }
    /// Only while playing.
    Playtest& playtest() { return *m_playtest; }
    const Playtest& playtest() const { return *m_playtest; }
    Editor& editor() { return m_workbench.editor(); }

    void start();
    void restart();
    /// Shows that very game of a bot.
    void watch(Skill skill, std::uint64_t seed);

    /// Serves a waiting ball, plays again after the end, and otherwise pauses or goes on.
    void serveOrPause();
    void togglePause();
    void seek(Tick tick);
    void step(Tick ticks);
    /// For a key that may be up again before the next frame.
    void tapSteering(double axis);
    void handPaddleTo(std::optional<Skill> skill);
    void toggleBot();

    /// A place in `speeds`.
    int speed() const { return m_speed; }
    void setSpeed(int speed) { m_speed = std::clamp<int>(speed, 0, speeds.size() - 1); }

    /// With nothing to steer, in a pause or while a bot plays, the pointer paints.
    PointerRole pointerRole() const;
    void setPointerRole(PointerRole role);

    void update(double seconds);
    /// The game's time that the canvas shows.
    double shownTime() const {
        return m_playtest->game().time() + (still() || m_playtest->game().over() ? 0 : m_clock.lead());
    }

private:
    bool takePointer(const CanvasPointer& event) override;
    std::optional<Box> fitArea() const override { return playArea(m_playtest->game().layout()); }
    bool drawScene(Canvas& canvas, const CanvasView& view) override;
    std::optional<Pose> poseOf(int grid) const override;
    void followMouse(const CanvasView& view);
    PaddleHand designer();
    void steerByKeys();
    void followHand();
    bool still() const { return m_playtest->paused() || m_waiting; }
    void drawPickupPrompt(const CanvasView& view) const;
    void aimLaunch(const CanvasPointer& event);
    void drawPaths(Canvas& canvas, const CanvasView& view) const;
    void drawEnding(Canvas& canvas, const CanvasView& view) const;

    Workbench& m_workbench;
    Preferences& m_preferences;
    std::optional<Feedback> m_feedback; ///< Only while playing, since an open sound device is never idle.
    std::optional<Playtest> m_playtest;
    Random m_seeds{1};
    FrameClock m_clock;
    Controller m_controller;
    PaddlePickup m_pickup;
    Vec2 m_mouse;
    bool m_waiting = false; ///< For the designer, who is in a menu or away from the paddle.
    double m_tappedAxis = 0;
    int m_speed = ordinarySpeed;
    PointerRole m_role = PointerRole::Steer;
    ToolId m_tool = ToolId::Brush;
    std::optional<BallLaunch> m_aim;
    double m_secondsOver = 0;
    bool m_wasFocused = false;
    bool m_wasRunning = false;
};

float timelineStripHeight();
/// The track to scrub on, and the play-test's controls under it.
void drawTimelineStrip(PlayMode& mode);

} // namespace brickyard
