#include "core/analysis/proofs/proof.hpp"
#include "runtime/player/screens/menu_screen.hpp"

namespace brickyard {
namespace {

class PauseScreen : public MenuScreen {
public:
    PauseScreen(Player& owner, PlayerScreen& game, std::function<void()> restart)
        : MenuScreen(owner), m_game(game), m_restart(std::move(restart)),
          m_hasSolution(paused().level().proof && proofFits(*paused().level().proof, paused().game().stage())) {}

    PlayerView view() const override { return PlayerView::Paused; }

    void draw(Canvas& canvas) override {
        m_game.draw(canvas);
        const Page page(canvas, player().look());
        const Paint veil(page.colors.surround, 0.6);
        canvas.wash(canvas.bounds(), {veil, veil});

        const Box& window = canvas.bounds();
        const double margin = 14 * page.unit;
        int columns = 1;
        if (headingFor(page, 1).height() + menuHeight(page) + 3.5 * margin > window.height() &&
            window.width() > doubleMenuWidth * page.unit + 4 * margin)
            columns = 2;
        const TextBlock heading = headingFor(page, columns);
        const double height = heading.height() + menuHeight(page, columns);
        const Vec2 top = {window.center().x, placeContent(page, window, height + 2 * margin) + margin};
        page.panel(grown(boxAround(top + Vec2{0, height / 2}, heading.width(), height), margin), 0.96);
        heading.draw(top);
        drawMenu(page, top + Vec2{0, heading.height()}, heading.width(), columns);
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

    /// With the level's whole name, for which the HUD may have no room.
    TextBlock headingFor(const Page& page, int columns) const {
        TextBlock heading(page.canvas, (columns == 1 ? menuWidth : doubleMenuWidth) * page.unit);
        heading.add("Paused", 26 * page.unit, page.colors.text);
        heading.add(paused().level().name, 12 * page.unit, page.colors.faintText);
        heading.skip(10 * page.unit);
        return heading;
    }

    void showSolution() {
        Result<Replay> replay = verifyProof(*paused().level().proof, paused().game().sharedStage());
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
