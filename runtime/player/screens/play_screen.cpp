#include "core/base/text.hpp"
#include "runtime/play/controller.hpp"
#include "runtime/play/frame_clock.hpp"
#include "runtime/player/flow/run_score.hpp"
#include "runtime/player/screens/screens.hpp"
#include "runtime/scene/hud.hpp"
#include "runtime/scene/scene.hpp"

namespace brickyard {
namespace {

// A click that was meant for the last moment of play must not dismiss what follows it.
constexpr double deafSeconds = 0.5;
constexpr double clearedSeconds = 2.5;
constexpr double gameOverIdleSeconds = 2.5;
// After a pause the game gathers speed.
constexpr double resumeSeconds = 0.7;

class PlayScreen : public PlayerScreen {
public:
    PlayScreen(Player& player, PackRun run) : m_player(player), m_run(std::move(run)), m_score(player.record().best) {}

    ~PlayScreen() override { saveScore(); }
    PlayScreen(const PlayScreen&) = delete;
    PlayScreen& operator=(const PlayScreen&) = delete;

    PlayerView view() const override {
        const Game& game = m_run.game();
        if (game.outcome() == Outcome::Lost)
            return PlayerView::GameOver;
        if (game.outcome() == Outcome::Cleared)
            return m_next ? PlayerView::Cleared : PlayerView::Won;
        return m_standsStill || game.ballWaiting() || game.countdown() > 0 ? PlayerView::Ready : PlayerView::Playing;
    }
    bool moves() const override { return true; }
    const PackRun* run() const override { return &m_run; }

    void press(PlayerKey key) override {
        m_idleSeconds = 0;
        m_holdsBanner = false;
        const bool confirms = key == PlayerKey::Enter || key == PlayerKey::Space;
        if (key == PlayerKey::Escape && m_run.game().over() && !m_next)
            leave();
        else if (confirms && m_standsStill)
            resume();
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
        const HudPlaces hud = places();
        const Box& across = pixel.y < hud.board.top ? hud.span : hud.board;
        return hits(hud.pauseButton, pixel) ||
               hits({across.left, hud.beside ? hud.board.top : hud.pauseButton.top, across.right, hud.board.bottom},
                    pixel);
    }

    void click(Vec2 pixel) override {
        // A finger has steered already, perhaps by its movement alone.
        if (m_player.device() != PlayerDevice::Touch)
            pointAt(pixel);
        if (m_run.game().over())
            goOn();
        else if (m_player.device() == PlayerDevice::Touch && onHud(pixel))
            pause();
        else if (m_standsStill)
            resume();
        else
            m_controller.fire();
    }

    void loseFocus() override {
        if (m_run.game().over())
            m_holdsBanner = true;
        else
            pause();
    }

    void comeBack() override {
        const Game& game = m_run.game();
        const bool flies =
            std::any_of(game.balls().begin(), game.balls().end(), [](const Ball& ball) { return !ball.held; });
        m_standsStill = !game.over() && (flies || !game.drops().empty());
        // The mouse has moved meanwhile. The paddle joins it now, and not at its first twitch in play.
        if (m_player.device() == PlayerDevice::Desk && m_controller.followsPointer())
            pointAt(m_player.pointer());
    }

    void update(double realSeconds) override {
        Game& game = m_run.game();
        if (m_standsStill) {
            m_controller.steer(m_player.steering());
            return m_controller.place(game, std::min(realSeconds, FrameClock::longestFrame));
        }
        m_pace = std::min(1.0, m_pace + std::clamp(realSeconds, 0.0, FrameClock::longestFrame) / resumeSeconds);
        const Tick ticks = m_clock.advance(realSeconds, m_pace);
        if (!game.over()) {
            m_controller.steer(m_player.steering());
            const int lives = game.lives();
            if (std::exchange(m_arriving, false))
                game.advanceTo(game.tick() + 1, &m_player.feedback());
            m_controller.drive(game, ticks, &m_player.feedback());
            if (game.over())
                finishLevel();
            else if (game.lives() < lives) // With no ball in flight, nobody notices the wait for the disk.
                saveScore();
        } else {
            m_overSeconds += m_clock.frameSeconds();
            m_idleSeconds += m_clock.frameSeconds();
        }
        m_player.feedback().effects.update(game, m_run.look(), m_clock.frameSeconds());

        if (view() == PlayerView::Cleared && m_overSeconds >= clearedSeconds && !m_holdsBanner)
            goOn();
        else if (view() == PlayerView::GameOver && m_idleSeconds >= gameOverIdleSeconds)
            leave();
    }

    void draw(Canvas& canvas) override {
        const Game& game = m_run.game();
        // A paddle that is being placed gets there within a tick.
        const double lead = m_standsStill ? secondsAt(1) : m_clock.lead();
        drawGame(canvas, camera(), game, m_player.feedback().effects, lead, {m_run.look()});
        drawHud(canvas, camera(), game,
                {m_run.look(), m_run.place() + 1, m_run.level().name, m_player.record().best,
                 m_player.device() == PlayerDevice::Touch && !game.over()});
        if (m_player.view() == PlayerView::Paused)
            return;
        if (m_standsStill)
            return drawResumePrompt(canvas, camera(), game, m_run.look(),
                                    m_player.byDevice("Click or press Space to go on",
                                                      "Drag the paddle, let go to resume", "Press A to go on"));
        drawServePrompt(
            canvas, camera(), game, m_run.look(),
            m_player.byDevice("Click or press Space to serve", "Drag to aim, let go to serve", "Press A to serve"));
        if (game.over())
            drawEnd(canvas);
    }

private:
    Camera camera() const { return playCamera(m_run.game().layout(), m_player.window(), m_player.point()); }
    HudPlaces places() const { return {camera(), m_run.game().layout(), m_player.window(), m_player.point()}; }
    bool onHud(Vec2 pixel) const {
        const HudPlaces hud = places();
        return hud.beside ? hits(hud.pauseButton, pixel) : pixel.y < hud.board.top;
    }

    void drawEnd(Canvas& canvas) const {
        const std::int64_t score = m_run.game().score();
        const std::string detail = (m_score.isNewBest(score) && !m_next ? "New best: " : "Score ") + withCommas(score);
        const std::string hint = fmt::format("{} to {}", m_player.byDevice("Click or press Enter", "Tap", "Press A"),
                                             view() == PlayerView::GameOver ? "try again" : "go on");
        std::string title = fmt::format("Level {} cleared", m_run.place() + 1);
        if (view() == PlayerView::GameOver)
            title = "Game over";
        else if (view() == PlayerView::Won && m_player.standing().won)
            title = "You win!";
        drawBanner(canvas, camera(), m_run.game().layout(), m_run.look(), {title, detail, hint, m_overSeconds});
    }

    void pause() {
        // At the next level, since to restart the one that is cleared would take its points away.
        if (m_next)
            begin(std::move(*m_next));
        if (m_run.game().over())
            return;
        saveScore();
        m_pace = 0;
        m_player.push(makePauseScreen(m_player, *this, [this] { begin(m_run.restarted()); }));
    }

    void resume() {
        m_controller.place(m_run.game(), 0);
        m_standsStill = false;
        m_arriving = true;
    }

    void leave() {
        const std::int64_t score = m_run.game().score();
        const bool lost = view() == PlayerView::GameOver;
        m_player.showTitle(
            LastGame{score, m_score.isNewBest(score), lost ? std::optional(m_run.place()) : std::nullopt});
    }

    void begin(PackRun run) {
        m_run = std::move(run);
        m_next.reset();
        m_overSeconds = 0;
        m_holdsBanner = false;
        m_player.feedback().reset();
    }

    void goOn() {
        if (m_overSeconds < deafSeconds)
            return;
        if (m_next)
            begin(std::move(*m_next));
        else if (view() == PlayerView::Won)
            leave();
        else
            m_player.play(m_run.place());
    }

    void finishLevel() {
        m_idleSeconds = 0;
        if (m_run.game().outcome() == Outcome::Cleared) {
            m_next = m_run.next();
            m_player.profile().changeRecord(m_player.identity(), [&](PackRecord& record) {
                if (m_run.place() < static_cast<int>(m_run.pack().levels.size()))
                    record.cleared.insert(m_run.place());
                else if (m_next)
                    record.next = std::max(record.next, m_next->place());
            });
            if (!m_next && m_player.standing().won)
                m_player.sound().play({Tone::Won});
        }
        saveScore();
    }

    void saveScore() { m_score.save(m_player.profile(), m_player.identity(), m_run.game().score()); }

    Player& m_player;
    PackRun m_run;
    std::optional<PackRun> m_next; ///< Once this level is cleared.
    RunScore m_score;
    Controller m_controller;
    FrameClock m_clock;
    bool m_standsStill = false; ///< After a pause, while the paddle is placed.
    bool m_arriving = false;    ///< The paddle has yet to get to that place.
    bool m_holdsBanner = false; ///< The focus was lost on it, so the next level waits for input.
    double m_pace = 1;
    double m_overSeconds = 0;
    double m_idleSeconds = 0;
};

} // namespace

ScreenPtr makePlayScreen(Player& player, PackRun run) {
    return std::make_shared<PlayScreen>(player, std::move(run));
}

} // namespace brickyard
