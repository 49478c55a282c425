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

/// How the game that was just played ended, for the title screen to show.
struct LastGame {
    std::int64_t score = 0;
    bool newBest = false;
    std::optional<int> lostAt; ///< The place of the level, if the game was lost.
};

/// The whole game as a user meets it, but for the window: input goes in, and a canvas comes out.
/// Positions are framebuffer pixels.
class Player {
public:
    Player(Storage& storage, PlayerOptions options);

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
    /// A mouse button went down, or a finger was lifted. Beside a menu, a click that gives the focus does no more.
    void click(Vec2 pixel, bool givesFocus = false);
    /// Downwards, in pixels.
    void scroll(double distance);
    void loseFocus();
    void useDevice(PlayerDevice device) { m_changed |= std::exchange(m_device, device) != device; }
    /// Another tab or process may have stored something.
    void rereadStorage();

    void update(double realSeconds);
    void draw(Canvas& canvas);
    /// False while another frame would look the same.
    bool needsDrawing() const;

    PlayerView view() const { return m_screens.back()->view(); }
    /// Whether the pointer steers the paddle.
    bool inPlay() const { return view() == PlayerView::Ready || view() == PlayerView::Playing; }
    /// During play: whether that pixel is on the board, or where a tap pauses.
    bool isOnBoard(Vec2 pixel) const { return m_screens.back()->isOnBoard(pixel); }
    /// Whether Escape leads anywhere but out of the player.
    bool canGoBack() const;
    /// The game that is being played or shown, if any.
    const PackRun* run() const;
    bool quitWanted() const { return m_quitWanted; }

    // For the screens.

    void push(std::shared_ptr<PlayerScreen> screen);
    void pop();
    void showTitle(const std::optional<LastGame>& last = {});
    void quit() { m_quitWanted = true; }
    void changeSettings(const std::function<void(PlayerSettings&)>& change);
    /// From -1 to 1, by the keys and the gamepad.
    double steering() const;
    std::uint64_t nextSeed() { return m_random.next(); }

    const PlayerOptions& options() const { return m_options; }
    const PackPtr& pack() const { return m_pack; }
    const GameIdentity& identity() const { return m_identity; }
    PackRecord record() const { return m_profile.recordOf(m_identity); }
    const Standing& standing();
    const Box& window() const { return m_window; }
    double pixelsPerPoint() const { return m_pixelsPerPoint; }
    /// In pixels. It shrinks in a window that is too small for any screen to fit.
    double point() const;
    /// Where the mouse or a finger last was.
    Vec2 pointer() const { return m_pointer; }
    PlayerDevice device() const { return m_device; }
    std::string_view byDevice(std::string_view desk, std::string_view touch, std::string_view gamepad) const {
        return m_device == PlayerDevice::Desk ? desk : m_device == PlayerDevice::Touch ? touch : gamepad;
    }
    /// That of the level that is played or shown.
    const Look& look() const;
    Profile& profile() { return m_profile; }
    Sound& sound() { return m_feedback.sound; }
    Feedback& feedback() { return m_feedback; }

private:
    /// Keeps the screen alive while it acts, since it may close itself.
    std::shared_ptr<PlayerScreen> touchTop();
    void replaceScreens(std::shared_ptr<PlayerScreen> screen);
    void noteNewScreen();
    void drawTop(Canvas& canvas);
    bool endsDoubleClick(Vec2 pixel) const;
    void applySettings();
    void dispatch(PlayerKey key);

    PlayerOptions m_options;
    Profile m_profile;
    Feedback m_feedback;
    Random m_random;
    PackPtr m_pack;
    GameIdentity m_identity;
    std::optional<std::pair<PackRecord, Standing>> m_standing; ///< It takes a look at every brick, so it is kept.
    Box m_window = {0, 0, 1, 1};
    double m_pixelsPerPoint = 1;
    Vec2 m_pointer;
    std::optional<Vec2> m_leadingClick; ///< The last one, if it led to another screen.
    double m_secondsSinceClick = 0;
    PointerDrag m_drag; ///< Of the top screen.
    PlayerDevice m_device = PlayerDevice::Desk;
    GamepadState m_gamepad;
    std::set<PlayerKey> m_heldKeys;
    double m_tappedSide = 0; ///< A key that went down and up within one frame still steers for that frame.
    std::string m_notice;
    double m_noticeSeconds = 0;
    bool m_changed = true;
    bool m_topIsDrawn = false; ///< Since it, the window or what is stored last changed.
    bool m_quitWanted = false;
    /// Last, since a game saves its score as it goes, and needs the profile for that.
    std::vector<std::shared_ptr<PlayerScreen>> m_screens;
};

} // namespace brickyard
