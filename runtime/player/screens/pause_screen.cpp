#include "core/analysis/proofs/proof.hpp"
#include "runtime/player/screens/menu_screen.hpp"

namespace brickyard {
namespace {

constexpr double pauseHeadingHeight = 56;

class PauseScreen : public MenuScreen {
public:
    PauseScreen(Player& owner, PlayerScreen& game, std::function<void()> restart)
        : MenuScreen(owner), m_game(game), m_restart(std::move(restart)),
          m_hasSolution(paused().level().proof && proofFits(*paused().level().proof, paused().game().stage())) {}

    PlayerView view() const override { return PlayerView::Paused; }

    void draw(Canvas& canvas) override {
        m_game.draw(canvas);
        const Page page(canvas, player().theme());
        const Paint veil(page.colors.surround, 0.6);
        canvas.wash(canvas.bounds(), {veil, veil});
        Box panel = grown(menuBox(), 16 * page.unit);
        panel.top -= (pauseHeadingHeight - 8) * page.unit;
        page.panel(panel, 0.96);
        canvas.text("Paused", {panel.center().x, panel.top + 34 * page.unit},
                    {26 * page.unit, page.colors.text, Align::Center});
        drawMenu(page);
    }

private:
    const PackRun& paused() const { return *m_game.run(); }

    std::vector<MenuItem> items() override {
        Player& owner = player();
        std::vector<MenuItem> all = {{"Resume", [&owner] { owner.pop(); }}};
        all.push_back({"Restart level", [this] {
                           m_restart();
                           player().pop();
                       }});
        if (m_hasSolution)
            all.push_back({"Watch a solution", [this] { showSolution(); }});
        all.push_back({"Power-ups", [&owner] { owner.push(makeLegendScreen(owner)); }});
        all.push_back({"Settings", [&owner] { owner.push(makeSettingsScreen(owner)); }});
        all.push_back({"Leave game", [&owner] { owner.showTitle(); }});
        return all;
    }

    Box menuBox() override {
        return boxAround(player().window().center() + Vec2{0, pauseHeadingHeight / 2 * unit()}, menuWidth * unit(),
                         menuHeight());
    }

    void showSolution() {
        Result<Replay> replay = verifyProof(*paused().level().proof, paused().game().state().stage);
        if (replay)
            player().push(makeSolutionScreen(player(), paused(), std::move(*replay)));
        else
            player().showNotice("This level's solution no longer works: " + replay.error().message);
    }

    PlayerScreen& m_game;
    std::function<void()> m_restart;
    bool m_hasSolution;
};

} // namespace

ScreenPtr makePauseScreen(Player& player, PlayerScreen& game, std::function<void()> restart) {
    return std::make_shared<PauseScreen>(player, game, std::move(restart));
}

} // namespace brickyard
