#include "core/base/text.hpp"
#include "core/generate/endless.hpp"
#include "runtime/play/frame_clock.hpp"
#include "runtime/player/flow/attract_bot.hpp"
#include "runtime/player/screens/menu_screen.hpp"
#include "runtime/scene/scene.hpp"

#include <cmath>

namespace brickyard {
namespace {

constexpr std::array<std::string_view, 5> logoRows = {
    "###  ###  #  ### #  # #   #  ##  ###  ### ", "#  # #  # # #    # #  #   # #  # #  # #  #",
    "###  ###  # #    ##    ###  #### ###  #  #", "#  # # #  # #    # #    #   #  # # #  #  #",
    "###  #  # #  ### #  #   #   #  # #  # ### ",
};
constexpr int logoBreak = 22; ///< The column at which "YARD" starts.

// In page units.
constexpr double titlePanelWidth = 270;
constexpr double stackedLogoHeight = 124;
constexpr double flatLogoHeight = 52;
constexpr double captionHeight = 82;

constexpr double attractLevelSeconds = 75;
constexpr double attractRestSeconds = 1.5;

/// Columns `from` to `to` of the logo, as bricks of that size.
void drawLogoPart(const Page& page, int from, int to, Vec2 topCenter, Vec2 brick) {
    const double gap = std::max(1.0, std::round(brick.y * 0.12));
    for (int row = 0; row < static_cast<int>(logoRows.size()); ++row)
        for (int column = from; column < to; ++column) {
            if (logoRows[row][column] == ' ')
                continue;
            const Vec2 corner = {std::round(topCenter.x - brick.x * (to - from) / 2) + brick.x * (column - from),
                                 std::round(topCenter.y) + brick.y * row};
            page.painter.solid({corner.x, corner.y, corner.x + brick.x - gap, corner.y + brick.y - gap},
                               page.colors.bricks[row], brick.y * 0.18);
        }
}

class TitleScreen : public MenuScreen {
public:
    explicit TitleScreen(Player& owner)
        : MenuScreen(owner), m_pack(owner.pack()), m_firstPlace(playablePlace(*m_pack, 0).value_or(0)),
          m_run(m_pack, m_firstPlace, owner.nextSeed()), m_bot(owner.nextSeed()) {}

    PlayerView view() const override { return PlayerView::Title; }
    bool moves() const override { return true; }
    const PackRun* run() const override { return &m_run; }

    void press(PlayerKey key) override { MenuScreen::press(key == PlayerKey::Pause ? PlayerKey::Enter : key); }

    void update(double realSeconds) override {
        Effects& effects = player().feedback().effects;
        m_bot.play(m_run.game(), m_clock.advance(realSeconds), &effects);
        effects.update(m_run.game(), m_run.theme(), m_clock.frameSeconds());
        m_rested += m_run.game().over() ? m_clock.frameSeconds() : 0;
        if (m_rested < attractRestSeconds && m_run.game().time() < attractLevelSeconds)
            return;
        const int place = playablePlace(*m_pack, m_run.place() + 1).value_or(m_firstPlace);
        m_run = PackRun(m_pack, place < static_cast<int>(m_pack->levels.size()) + 8 ? place : m_firstPlace,
                        player().nextSeed());
        m_bot = AttractBot(player().nextSeed());
        m_rested = 0;
        effects.reset();
    }

    void draw(Canvas& canvas) override {
        const Places places = arrange();
        drawGame(canvas, places.camera, m_run.game(), player().feedback().effects, m_clock.lead(), {m_run.theme()});
        const Page page(canvas, m_run.theme());
        const int columns = static_cast<int>(logoRows[0].size());
        Vec2 at = {places.panel.center().x, places.panel.top};
        if (sideBySide()) {
            const Vec2 brick = {std::floor(11 * page.unit), std::floor(9.5 * page.unit)};
            drawLogoPart(page, 0, logoBreak - 1, at, brick);
            drawLogoPart(page, logoBreak, columns, at + Vec2{0, brick.y * 6}, brick);
            at.y += stackedLogoHeight * page.unit;
        } else {
            page.panel(places.panel, 0.9);
            const double side = std::floor(5.9 * page.unit);
            drawLogoPart(page, 0, columns, at + Vec2{0, 18 * page.unit}, {side, side});
            at.y += flatLogoHeight * page.unit;
        }
        drawCaption(page, at);
        drawMenu(page);
    }

private:
    struct Places {
        Camera camera;
        Box panel;
    };

    bool sideBySide() const { return player().window().width() > player().window().height() * 0.9; }

    /// The menu stands beside the board, or in a tall window below it. The bricks stay in plain view.
    Places arrange() {
        const Box room = grown(player().window(), -16 * unit());
        const Box board = {0, 0, m_run.game().layout().width, m_run.game().layout().height};
        const double width = titlePanelWidth * unit();
        if (!sideBySide()) {
            const double height = (flatLogoHeight + captionHeight + 16) * unit() + menuHeight();
            const Box panel = boxAround({room.center().x, room.bottom - height / 2}, width, height);
            const double bottom = std::max(panel.top - 12 * unit(), room.top + room.height() * 0.45);
            return {Camera::fit(board, {room.left, room.top, room.right, bottom}), panel};
        }
        Camera camera = Camera::fit(board, {room.left + width, room.top, room.right, room.bottom});
        const double spare = room.width() - width - board.width() * camera.scale;
        const double gap = std::min(spare / 3, 50 * unit());
        const double left = room.left + (spare - gap) / 2 - 8 * unit();
        camera.origin.x = room.left + (spare + gap) / 2 + width;
        return {camera, boxAround({left + width / 2, room.center().y}, width,
                                  (stackedLogoHeight + captionHeight) * unit() + menuHeight())};
    }

    void drawCaption(const Page& page, Vec2 top) {
        const double width = (titlePanelWidth - 24) * page.unit;
        page.canvas.text(m_pack->title.empty() ? "Untitled pack" : m_pack->title, top + Vec2{0, 22 * page.unit},
                         {22 * page.unit, page.colors.text, Align::Center, width});
        const TextStyle faint = {12 * page.unit, page.colors.faintText, Align::Center, width};
        // The author has a line of their own, since a name may run from right to left.
        page.canvas.text(m_pack->author, top + Vec2{0, 45 * page.unit}, faint);
        const std::int64_t best = player().profile().recordOf(*m_pack).best;
        page.canvas.text(lengthOf(*m_pack) + (best > 0 ? "  ·  best " + withCommas(best) : ""),
                         top + Vec2{0, (m_pack->author.empty() ? 50 : 63) * page.unit}, faint);
    }

    std::vector<MenuItem> items() override {
        Player& owner = player();
        std::vector<MenuItem> all;
        const int next = owner.profile().recordOf(*m_pack).next;
        const bool resumes = next > m_firstPlace && hasLevelAt(*m_pack, next);
        if (resumes)
            all.push_back({fmt::format("Continue at level {}", next + 1), [&owner, next] { owner.play(next); }});
        all.push_back({resumes ? "New game" : "Play", [&owner] { owner.play(0); }});
        if (owner.options().listPacks)
            all.push_back({"Packs", [&owner] { owner.push(makePackChooser(owner)); }});
        if (m_pack->levels.size() > 1)
            all.push_back({"Levels", [&owner] { owner.push(makeLevelChooser(owner)); }});
        all.push_back({"Power-ups", [&owner] { owner.push(makeLegendScreen(owner)); }});
        all.push_back({"Settings", [&owner] { owner.push(makeSettingsScreen(owner)); }});
        if (owner.options().canQuit)
            all.push_back({"Quit", [&owner] { owner.quit(); }});
        return all;
    }

    Box menuBox() override {
        const Box panel = arrange().panel;
        const double bottom = panel.bottom - (sideBySide() ? 0 : 16 * unit());
        return boxAround({panel.center().x, bottom - menuHeight() / 2}, menuWidth * unit(), menuHeight());
    }

    void back() override {}
    void clickOutside(Vec2) override { items().front().pick(); }

    PackPtr m_pack;
    int m_firstPlace;
    PackRun m_run;
    AttractBot m_bot;
    FrameClock m_clock;
    double m_rested = 0;
};

} // namespace

ScreenPtr makeTitleScreen(Player& player) {
    return std::make_shared<TitleScreen>(player);
}

} // namespace brickyard
