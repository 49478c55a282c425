#pragma once

#include "runtime/play/feedback.hpp"
#include "runtime/play/gamepad_state.hpp"
#include "runtime/player/flow/pack_run.hpp"
#include "runtime/player/flow/player_screen.hpp"
#include "runtime/player/flow/profile.hpp"

namespace brickyard {

/// A pack that the chooser offers. It is opened only when its card comes into view.
struct PackSource {
    std::string name;
    std::function<Result<Pack>()> open;
};

struct PlayerOptions {
    std::uint64_t seed = 0;
    bool canQuit = false;
    std::function<std::vector<PackSource>()> listPacks; ///< Without it there is no chooser.
};

/// The whole game as a user meets it, but for the window: input goes in, and a canvas comes out.
/// Positions are framebuffer pixels.
class Player {
public:
    Player(Storage& storage, PlayerOptions options);
    ~Player();

    /// Shows the pack's title screen.
    void open(Pack pack);
    /// Starts a game of the open pack at the first level from that place on which has something to break.
    void play(int place);
    /// A page that waits to be read. Dismissing it where there is nothing to go back to quits.
    void showMessage(std::string title, std::string text);
    /// A line at the foot of the window for a few seconds.
    void showNotice(std::string text);

    /// A point is a CSS pixel, or a pixel of a desktop that is not scaled.
    void resize(int width, int height, double pixelsPerPoint = 1);
    void press(PlayerKey key);
    void release(PlayerKey key);
    void setGamepad(const GamepadState& gamepad);
    void pointAt(Vec2 pixel);
    /// Moves the paddle's goal sideways, for a finger that is not over the board.
    void steerBy(double pixels);
    /// A mouse button or a finger went down. True if that took hold of a scroll bar or a slider, which then follows
    /// `pointAt` until `releasePointer`. Such a gesture is neither a click nor a scroll.
    bool pressPointer(Vec2 pixel);
    void releasePointer() { m_drag = {}; }
    /// A mouse button went down, or a finger was lifted.
    void click(Vec2 pixel);
    /// Downwards, in pixels.
    void scroll(double distance);
    void loseFocus();
    void useDevice(PlayerDevice device) { m_device = device; }
    /// Another tab or process may have stored something.
    void rereadStorage();

    void update(double realSeconds);
    void draw(Canvas& canvas);
    /// False while another frame would look the same.
    bool needsDrawing() const;

    PlayerView view() const { return m_screens.back()->view(); }
    /// Whether the pointer steers the paddle.
    bool inPlay() const { return view() == PlayerView::Ready || view() == PlayerView::Playing; }
    /// During play: whether that pixel is on the board, or on the HUD above it.
    bool isOnBoard(Vec2 pixel) const { return m_screens.back()->isOnBoard(pixel); }
    /// Whether Escape leads anywhere but out of the player.
    bool canGoBack() const;
    /// The game that is being played or shown, if any.
    const PackRun* run() const;
    bool quitWanted() const { return m_quitWanted; }

    // For the screens.

    void push(std::shared_ptr<PlayerScreen> screen);
    void pop();
    void showTitle();
    void quit() { m_quitWanted = true; }
    void changeSettings(const std::function<void(PlayerSettings&)>& change);
    /// From -1 to 1, by the keys and the gamepad.
    double steering() const;
    std::uint64_t nextSeed() { return m_random.next(); }

    const PlayerOptions& options() const { return m_options; }
    const PackPtr& pack() const { return m_pack; }
    const Box& window() const { return m_window; }
    double pixelsPerPoint() const { return m_pixelsPerPoint; }
    PlayerDevice device() const { return m_device; }
    /// That of the level that is played or shown.
    Theme theme() const;
    Profile& profile() { return m_profile; }
    Sound& sound() { return m_feedback.sound; }
    Feedback& feedback() { return m_feedback; }

private:
    /// Keeps the screen alive while it acts, since it may close itself.
    std::shared_ptr<PlayerScreen> touchTop();
    void replaceScreens(std::shared_ptr<PlayerScreen> screen);
    void applySettings();
    void dispatch(PlayerKey key);

    PlayerOptions m_options;
    Profile m_profile;
    Feedback m_feedback;
    Random m_random;
    PackPtr m_pack;
    Box m_window = {0, 0, 1, 1};
    double m_pixelsPerPoint = 1;
    PointerDrag m_drag; ///< Of the top screen.
    PlayerDevice m_device = PlayerDevice::Desk;
    GamepadState m_gamepad;
    std::set<PlayerKey> m_heldKeys;
    double m_tappedSide = 0; ///< A key that went down and up within one frame still steers for that frame.
    std::string m_notice;
    double m_noticeSeconds = 0;
    bool m_changed = true;
    bool m_quitWanted = false;
    std::vector<std::shared_ptr<PlayerScreen>> m_screens;
};

} // namespace brickyard
