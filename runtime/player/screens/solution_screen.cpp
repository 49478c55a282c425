#include "runtime/play/frame_clock.hpp"
#include "runtime/player/screens/screens.hpp"
#include "runtime/scene/hud.hpp"
#include "runtime/scene/scene.hpp"

namespace brickyard {
namespace {

constexpr int fastestSolution = 8;

class SolutionScreen : public PlayerScreen {
public:
    SolutionScreen(Player& player, PackRun run, Replay replay)
        : m_player(player), m_run(std::move(run)), m_replay(std::move(replay)) {
        m_run.game() = Game(m_run.game().sharedStage(), m_replay.seed);
        m_effects.setReducedMotion(player.profile().settings().reducedMotion);
    }

    PlayerView view() const override { return PlayerView::Solution; }
    bool moves() const override { return true; }
    const PackRun* run() const override { return &m_run; }

    void press(PlayerKey key) override {
        if (key == PlayerKey::Right || key == PlayerKey::Up)
            m_speed = std::min(m_speed * 2, fastestSolution);
        else if (key == PlayerKey::Left || key == PlayerKey::Down)
            m_speed = std::max(m_speed / 2, 1);
        else
            m_player.pop();
    }
    void click(Vec2) override { m_player.pop(); }

    void update(double realSeconds) override {
        Game& game = m_run.game();
        playReplay(game, m_replay, game.tick() + m_clock.advance(realSeconds, m_speed), &m_effects);
        m_effects.update(game, m_run.look(), m_clock.frameSeconds() / m_speed);
        if (game.over() && !m_effects.busy())
            m_player.pop();
    }

    void draw(Canvas& canvas) override {
        const Game& game = m_run.game();
        const Camera camera = playCamera(game.layout(), canvas.bounds(), canvas.point());
        drawGame(canvas, camera, game, m_effects, m_clock.lead(), {m_run.look()});
        const std::string name = m_speed > 1 ? fmt::format("Solution ×{}", m_speed) : "Solution";
        drawHud(canvas, camera, game, {m_run.look(), m_run.place() + 1, name});
        const HudPlaces places(camera, game.layout(), canvas.bounds(), canvas.point());
        drawHint(canvas, places, places.board.top + 20 * places.unit, m_run.look(),
                 m_player.byDevice("← → speed  ·  Esc goes back", "Tap to go back", "← → speed  ·  B goes back"));
    }

private:
    Player& m_player;
    PackRun m_run;
    Replay m_replay;
    Effects m_effects;
    FrameClock m_clock;
    int m_speed = 1;
};

} // namespace

ScreenPtr makeSolutionScreen(Player& player, PackRun run, Replay replay) {
    return std::make_shared<SolutionScreen>(player, std::move(run), std::move(replay));
}

} // namespace brickyard
