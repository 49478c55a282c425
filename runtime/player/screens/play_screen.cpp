#include "core/base/text.hpp"
#include "runtime/play/controller.hpp"
#include "runtime/play/frame_clock.hpp"
#include "runtime/player/screens/page.hpp"
#include "runtime/player/screens/screens.hpp"
#include "runtime/scene/hud.hpp"
#include "runtime/scene/scene.hpp"

namespace brickyard {
namespace {

// A click that was meant for the last moment of play must not dismiss what follows it.
constexpr double deafSeconds = 0.5;
constexpr double clearedSeconds = 2.5;
constexpr double gameOverIdleSeconds = 2.5;
// After a pause the game gathers speed, so that the hand can find the paddle again.
constexpr double resumeSeconds = 0.7;

class PlayScreen : public PlayerScreen {
public:
    PlayScreen(Player& player, PackRun run)
        : m_player(player), m_run(std::move(run)), m_bestBefore(player.profile().recordOf(m_run.pack()).best) {}

    ~PlayScreen() override { saveScore(); }
    PlayScreen(const PlayScreen&) = delete;
    PlayScreen& operator=(const PlayScreen&) = delete;

    PlayerView view() const override {
        const Game& game = m_run.game();
        if (game.outcome() == Outcome::Lost)
            return PlayerView::GameOver;
        if (game.outcome() == Outcome::Cleared)
            return m_next ? PlayerView::Cleared : PlayerView::Won;
        return game.ballWaiting() || game.state().countdown > 0 ? PlayerView::Ready : PlayerView::Playing;
    }
    bool moves() const override { return true; }
    const PackRun* run() const override { return &m_run; }

    void press(PlayerKey key) override {
        m_idleSeconds = 0;
        const bool confirms = key == PlayerKey::Enter || key == PlayerKey::Space;
        if (key == PlayerKey::Escape && m_run.game().over() && !m_next)
            m_player.showTitle();
        else if (confirms && m_run.game().over())
            goOn();
        else if (confirms && m_run.game().ballWaiting())
            m_controller.fire();
        else if (key == PlayerKey::Space || key == PlayerKey::Escape || key == PlayerKey::Pause)
            pause();
    }

    void pointAt(Vec2 pixel) override {
        m_idleSeconds = 0;
        if (m_player.device() != PlayerDevice::Touch || !onHud(pixel))
            m_controller.pointAt(camera().toBoard(pixel).x);
    }

    void steerBy(double pixels) override { m_controller.moveBy(m_run.game(), pixels / camera().scale); }

    bool isOnBoard(Vec2 pixel) const override {
        return hits(camera().toPixels(playArea(m_run.game().layout())), pixel);
    }

    void click(Vec2 pixel) override {
        // A finger has steered already, perhaps by its movement alone.
        if (m_player.device() != PlayerDevice::Touch)
            pointAt(pixel);
        if (m_run.game().over())
            goOn();
        else if (m_player.device() == PlayerDevice::Touch && onHud(pixel))
            pause();
        else
            m_controller.fire();
    }

    void loseFocus() override { pause(); }

    void update(double realSeconds) override {
        Game& game = m_run.game();
        m_pace = std::min(1.0, m_pace + std::clamp(realSeconds, 0.0, FrameClock::longestFrame) / resumeSeconds);
        const Tick ticks = m_clock.advance(realSeconds, m_pace);
        if (!game.over()) {
            m_controller.steer(m_player.steering());
            const int lives = game.state().lives;
            m_controller.drive(game, ticks, &m_player.feedback());
            if (game.over())
                finishLevel();
            else if (game.state().lives < lives) // With no ball in flight, nobody notices the wait for the disk.
                saveScore();
        } else {
            m_overSeconds += m_clock.frameSeconds();
            m_idleSeconds += m_clock.frameSeconds();
        }
        m_player.feedback().effects.update(game, m_run.theme(), m_clock.frameSeconds());

        if (view() == PlayerView::Cleared && m_overSeconds >= clearedSeconds)
            goOn();
        else if (view() == PlayerView::GameOver && m_idleSeconds >= gameOverIdleSeconds)
            m_player.showTitle();
    }

    void draw(Canvas& canvas) override {
        const Game& game = m_run.game();
        drawGame(canvas, camera(), game, m_player.feedback().effects, m_clock.lead(), {m_run.theme()});
        drawHud(canvas, camera(), game,
                {m_run.theme(), m_run.place() + 1, m_run.level().name, m_bestBefore,
                 m_player.device() == PlayerDevice::Touch});
        if (m_player.view() == PlayerView::Paused)
            return;
        drawServePrompt(canvas, camera(), game, m_run.theme(),
                        byDevice("Click or press Space to serve", "Drag to aim, let go to serve", "Press A to serve"));
        if (game.over())
            drawEnd(canvas);
    }

private:
    Camera camera() const { return Camera::fit(playArea(m_run.game().layout()), m_player.window()); }
    bool onHud(Vec2 pixel) const { return camera().toBoard(pixel).y < 0; }

    std::string_view byDevice(std::string_view desk, std::string_view touch, std::string_view gamepad) const {
        return std::array{desk, touch, gamepad}[static_cast<int>(m_player.device())];
    }

    void drawEnd(Canvas& canvas) const {
        const std::int64_t score = m_run.game().state().score;
        const std::string detail = (score > m_bestBefore && !m_next ? "New best: " : "Score ") + withCommas(score);
        const std::string hint = fmt::format("{} to {}", byDevice("Click or press Enter", "Tap", "Press A"),
                                             view() == PlayerView::GameOver ? "try again" : "go on");
        const std::string title = m_next ? fmt::format("Level {} cleared", m_run.place() + 1)
                                         : (view() == PlayerView::Won ? "You win!" : "Game over");
        drawBanner(canvas, camera(), m_run.game().layout(), m_run.theme(), {title, detail, hint, m_overSeconds});
    }

    void pause() {
        if (m_run.game().over() && !m_next)
            return;
        saveScore();
        m_pace = 0;
        m_player.push(makePauseScreen(m_player, *this, [this] { begin(m_run.restarted()); }));
    }

    void begin(PackRun run) {
        m_run = std::move(run);
        m_next.reset();
        m_overSeconds = 0;
        m_player.feedback().reset();
    }

    void goOn() {
        if (m_overSeconds < deafSeconds)
            return;
        if (m_next)
            begin(std::move(*m_next));
        else if (view() == PlayerView::Won)
            m_player.showTitle();
        else
            m_player.play(m_run.place());
    }

    void finishLevel() {
        m_idleSeconds = 0;
        if (m_run.game().outcome() == Outcome::Cleared) {
            m_next = m_run.next();
            m_player.profile().changeRecord(m_run.pack(), [&](PackRecord& record) {
                if (m_run.place() < static_cast<int>(m_run.pack().levels.size()))
                    record.cleared.insert(m_run.place());
                record.next = m_next ? std::max(record.next, m_next->place()) : 0;
            });
            if (!m_next)
                m_player.sound().play({Tone::Won});
        }
        saveScore();
    }

    void saveScore() {
        const std::int64_t score = m_run.game().state().score;
        if (score > m_player.profile().recordOf(m_run.pack()).best)
            m_player.profile().changeRecord(m_run.pack(),
                                            [&](PackRecord& record) { record.best = std::max(record.best, score); });
    }

    Player& m_player;
    PackRun m_run;
    std::optional<PackRun> m_next; ///< Once this level is cleared.
    std::int64_t m_bestBefore;
    Controller m_controller;
    FrameClock m_clock;
    double m_pace = 1;
    double m_overSeconds = 0;
    double m_idleSeconds = 0;
};

} // namespace

ScreenPtr makePlayScreen(Player& player, PackRun run) {
    return std::make_shared<PlayScreen>(player, std::move(run));
}

} // namespace brickyard
