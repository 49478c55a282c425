#include "core/base/text.hpp"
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
constexpr double stackedLogoHeight = 128;
constexpr double flatLogoHeight = 40;
constexpr double titleMargin = 16;
constexpr double smallestBoard = 130;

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
    TitleScreen(Player& owner, const std::optional<LastGame>& last)
        : MenuScreen(owner), m_last(last), m_pack(owner.pack()), m_firstPlace(playablePlace(*m_pack, 0).value_or(0)),
          m_run(m_pack, m_firstPlace, owner.nextSeed()), m_bot(owner.nextSeed()) {}

    PlayerView view() const override { return PlayerView::Title; }
    bool moves() const override { return true; }
    const PackRun* run() const override { return &m_run; }

    void press(PlayerKey key) override { MenuScreen::press(key == PlayerKey::Pause ? PlayerKey::Enter : key); }

    void update(double realSeconds) override {
        Effects& effects = player().feedback().effects;
        m_bot.play(m_run.game(), m_clock.advance(realSeconds), &effects);
        effects.update(m_run.game(), m_run.look(), m_clock.frameSeconds());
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
        const Page page(canvas, m_run.look());
        const Box room = grown(canvas.bounds(), -titleMargin * page.unit);
        const double column = captionFor(page, titlePanelWidth * page.unit).height() + menuHeight(page);
        const bool wide = room.width() > room.height() * 0.9 && room.width() > 500 * page.unit;
        if (!wide)
            drawBelowBoard(page, room);
        else if (column + flatLogoHeight * page.unit <= room.height())
            drawBesideBoard(page, room, column + stackedLogoHeight * page.unit <= room.height());
        else
            drawInARow(page, room);
    }

private:
    // Three arrangements: for a tall window, a wide one, and a low one. In each the bricks stay in plain view.

    void drawBelowBoard(const Page& page, const Box& room) {
        const double unit = page.unit;
        const bool crowded = room.height() - menuHeight(page) < 420 * unit && room.width() > doubleMenuWidth * unit;
        const int columns = crowded ? 2 : 1;
        const double width = std::min(room.width(), (crowded ? doubleMenuWidth + 24 : titlePanelWidth + 24) * unit);
        const TextBlock caption = captionFor(page, width - 24 * unit);
        const double height = (flatLogoHeight + 28) * unit + caption.height() + menuHeight(page, columns);
        const double above = std::max(0.0, room.height() - height);
        const double top = placeContent(page, page.canvas.bounds(), above + height) + above;
        drawBoardIn(page, {room.left, room.top, room.right, room.top + above - 12 * unit});
        page.panel({room.center().x - width / 2, top, room.center().x + width / 2, top + height}, 0.9);
        const Vec2 end = drawHeading(page, {room.center().x, top + 16 * unit}, caption, false);
        drawMenu(page, end, caption.width(), columns);
    }

    void drawBesideBoard(const Page& page, const Box& room, bool stacked) {
        const TextBlock caption = captionFor(page, titlePanelWidth * page.unit);
        const double left = drawBoardAfter(page, room, caption.width());
        const double height = logoHeight(page, stacked) + caption.height() + menuHeight(page);
        const Vec2 top = {left + caption.width() / 2, placeContent(page, page.canvas.bounds(), height)};
        drawMenu(page, drawHeading(page, top, caption, stacked), menuWidth * page.unit);
    }

    void drawInARow(const Page& page, const Box& room) {
        const double gap = titleMargin * page.unit;
        const int columns = menuHeight(page) > room.height() ? 2 : 1;
        const double menu = std::min((columns == 1 ? menuWidth : doubleMenuWidth) * page.unit, room.width() * 0.6);
        const TextBlock caption = captionFor(page, std::min(250 * page.unit, room.width() - menu - gap));
        const double left = drawBoardAfter(page, room, caption.width() + gap + menu);
        const bool stacked =
            logoHeight(page, true) + caption.height() <= room.height() && caption.width() > 240 * page.unit;
        const double words = logoHeight(page, stacked) + caption.height();
        const double height = std::max(words, menuHeight(page, columns));
        const double top = placeContent(page, page.canvas.bounds(), height);
        drawHeading(page, {left + caption.width() / 2, top + (height - words) / 2}, caption, stacked);
        const double middle = std::min(height, room.height()) / 2;
        drawMenu(page,
                 {left + caption.width() + gap + menu / 2, top + std::max(0.0, middle - menuHeight(page, columns) / 2)},
                 menu, columns);
    }

    Camera cameraIn(const Box& box) const {
        return Camera::fit({0, 0, m_run.game().layout().width, m_run.game().layout().height}, box);
    }

    static bool hasRoomForBoard(const Page& page, const Box& box) {
        return std::min(box.width(), box.height()) >= smallestBoard * page.unit;
    }

    void drawBoardIn(const Page& page, const Box& box) {
        if (!hasRoomForBoard(page, box))
            return page.background();
        drawGame(page.canvas, cameraIn(box), m_run.game(), player().feedback().effects, m_clock.lead(), {m_run.look()});
    }

    /// Leaves that width free to its left, with the two in the middle of the room, and returns where the width starts.
    double drawBoardAfter(const Page& page, const Box& room, double width) {
        const Box rest = {room.left + width + titleMargin * page.unit, room.top, room.right, room.bottom};
        const double spare = rest.width() - cameraIn(rest).scale * m_run.game().layout().width;
        const double gap = std::min(spare / 3, 40 * page.unit);
        drawBoardIn(page, {rest.left + gap / 2, rest.top, rest.right + gap / 2, rest.bottom});
        return hasRoomForBoard(page, rest) ? room.left + (spare - gap) / 2 : room.center().x - width / 2;
    }

    static double logoHeight(const Page& page, bool stacked) {
        return (stacked ? stackedLogoHeight : flatLogoHeight) * page.unit;
    }

    /// The logo and the caption. Returns the point below them.
    static Vec2 drawHeading(const Page& page, Vec2 top, const TextBlock& caption, bool stacked) {
        const int columns = static_cast<int>(logoRows[0].size());
        if (stacked) {
            const Vec2 brick = {std::floor(11 * page.unit), std::floor(9.5 * page.unit)};
            drawLogoPart(page, 0, logoBreak - 1, top, brick);
            drawLogoPart(page, logoBreak, columns, top + Vec2{0, brick.y * 6}, brick);
        } else {
            const double side = std::floor(std::min(5.9 * page.unit, caption.width() / columns));
            drawLogoPart(page, 0, columns, top, {side, side});
        }
        top.y += logoHeight(page, stacked);
        caption.draw(top);
        return top + Vec2{0, caption.height()};
    }

    TextBlock captionFor(const Page& page, double width) {
        const double unit = page.unit;
        const std::string_view title = m_pack->title.empty() ? std::string_view("Untitled pack") : m_pack->title;
        TextBlock caption(page.canvas, width);
        caption.add(title, (page.canvas.textWidth(title, 22 * unit) > width ? 16 : 22) * unit, page.colors.text);
        // The author has a line of their own, since a name may run from right to left.
        caption.add(m_pack->author, 12 * unit, page.colors.faintText);
        const std::int64_t best = player().record().best;
        const Standing& standing = player().standing();
        caption.add(describe(*m_pack, standing) + (best > 0 ? "  ·  best " + withCommas(best) : ""), 12 * unit,
                    standing.won ? page.colors.accent : page.colors.faintText);
        if (m_last) {
            caption.skip(4 * unit);
            caption.add(fmt::format("{} {}", m_last->newBest ? "New best:" : "Last score", withCommas(m_last->score)),
                        15 * unit, page.colors.accent);
        }
        caption.skip(12 * unit);
        return caption;
    }

    std::vector<MenuItem> items() override {
        Player& owner = player();
        std::vector<MenuItem> all;
        const auto offer = [&](std::string label, int place) {
            all.push_back({std::move(label), [&owner, place] { owner.play(place); }});
        };
        const std::optional<int> lostAt = m_last ? m_last->lostAt : std::nullopt;
        if (lostAt)
            offer(fmt::format("Try level {} again", *lostAt + 1), *lostAt);
        if (const std::optional<int> next = owner.standing().resumeAt; next && next != lostAt)
            offer(fmt::format("Continue at level {}", *next + 1), *next);
        if (lostAt != m_firstPlace)
            offer(!all.empty() ? "New game" : (owner.standing().won ? "Play again" : "Play"), 0);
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

    void back() override {}
    void clickOutside(Vec2) override { items().front().pick(); }

    std::optional<LastGame> m_last;
    PackPtr m_pack;
    int m_firstPlace;
    PackRun m_run;
    AttractBot m_bot;
    FrameClock m_clock;
    double m_rested = 0;
};

} // namespace

ScreenPtr makeTitleScreen(Player& player, const std::optional<LastGame>& last) {
    return std::make_shared<TitleScreen>(player, last);
}

} // namespace brickyard
