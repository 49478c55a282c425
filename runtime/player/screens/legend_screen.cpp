#include "runtime/player/screens/page.hpp"
#include "runtime/player/screens/screens.hpp"
#include "runtime/scene/scene.hpp"

namespace brickyard {
namespace {

// In page units.
constexpr double legendEntryWidth = 330;
constexpr double legendEntryHeight = 50;
constexpr double legendHeadingHeight = 40;

struct LegendSection {
    std::string_view title;
    std::vector<PowerUp> powerUps;
    std::vector<BrickKind> kinds;
};

/// What the pack holds or can drop comes first.
std::array<LegendSection, 2> legendSectionsOf(const Pack& pack) {
    PerPowerUp<bool> falls;
    std::array<bool, brickKindCount> stands{};
    for (const Level& level : pack.levels) {
        const Rules rules = combineRules(pack.rules, level.rules);
        for (const PowerUpInfo& info : powerUps)
            falls[info.id] |= rules.dropChance > 0 && rules.dropWeights[info.id] > 0;
        for (const LegendEntry& entry : level.grid.legend()) {
            stands[static_cast<int>(entry.brick.kind)] = true;
            falls[entry.brick.drop.powerUp] |= entry.brick.drop.mode == BrickDrop::Mode::Always;
        }
    }
    std::array<LegendSection, 2> sections = {{{"IN THIS PACK"}, {"IN OTHER PACKS"}}};
    for (const PowerUpInfo& info : powerUps)
        sections[falls[info.id] ? 0 : 1].powerUps.push_back(info.id);
    for (const BrickKindInfo& info : brickKinds)
        if (info.id != BrickKind::Empty)
            sections[stands[static_cast<int>(info.id)] ? 0 : 1].kinds.push_back(info.id);
    return sections;
}

class LegendScreen : public PlayerScreen {
public:
    explicit LegendScreen(Player& player) : m_player(player), m_sections(legendSectionsOf(*player.pack())) {}

    PlayerView view() const override { return PlayerView::Legend; }

    void press(PlayerKey key) override {
        const double step = 2 * legendEntryHeight * pageUnit(m_player.window());
        if (key <= PlayerKey::Down)
            scroll(key == PlayerKey::Up || key == PlayerKey::Left ? -step : step);
        else
            m_player.pop();
    }
    void click(Vec2 pixel) override {
        if (hits(backButton(m_player.window()), pixel))
            m_player.pop();
    }
    PointerDrag grab(Vec2 pixel) override { return m_scroller.grab(m_player.window(), pixel); }
    void scroll(double distance) override { m_scroller.move(distance); }

    void draw(Canvas& canvas) override {
        const Page page(canvas, m_player.theme());
        page.background();
        const Box body = pageBody(canvas.bounds());
        const double top = body.top - m_scroller.offset();
        double y = top;
        for (const LegendSection& section : m_sections)
            y = drawSection(page, section, y);
        m_scroller.fit(y - top + 12 * page.unit, body.height());
        m_scroller.drawBar(page);
        page.heading("Power-ups and bricks", "Round drops help. Pointed ones harm.");
    }

private:
    /// Returns the y below it.
    double drawSection(const Page& page, const LegendSection& section, double y) const {
        if (section.powerUps.empty() && section.kinds.empty())
            return y;
        const double unit = page.unit;
        const Box& window = page.canvas.bounds();
        const int columns = std::clamp(static_cast<int>((window.width() / unit - 30) / legendEntryWidth), 1, 3);
        const double left = window.center().x - columns * legendEntryWidth * unit / 2;
        page.canvas.text(section.title, {left, y + 25 * unit}, {10 * unit, page.colors.accent});
        y += legendHeadingHeight * unit;

        int count = 0;
        // Writes the next entry, and returns the place of its picture.
        const auto entry = [&](std::string_view label, std::string_view help) {
            const int row = count / columns;
            const Vec2 at = {left + count++ % columns * legendEntryWidth * unit, y + row * legendEntryHeight * unit};
            const double room = (legendEntryWidth - 64) * unit;
            page.canvas.text(label, at + Vec2{54 * unit, 9 * unit}, {13 * unit, page.colors.text});
            Vec2 pen = at + Vec2{54 * unit, 11.5 * unit};
            for (const std::string_view line : page.canvas.wrap(help, 10.5 * unit, room, 2)) {
                pen.y += 13.5 * unit;
                page.canvas.text(line, pen, {10.5 * unit, page.colors.faintText, Align::Left, room});
            }
            return snapped(boxAround(at + Vec2{21 * unit, 17 * unit}, 42 * unit, 21 * unit));
        };
        for (const PowerUp powerUp : section.powerUps)
            drawPowerUp(page.painter, entry(infoOf(powerUp).label, infoOf(powerUp).help), powerUp);
        for (const BrickKind kind : section.kinds)
            drawBrickSample(page.canvas, entry(fmt::format("{} brick", infoOf(kind).label), infoOf(kind).help),
                            {.kind = kind}, {page.painter.theme, {.invisible = true}});
        const int rows = (count + columns - 1) / columns;
        return y + rows * legendEntryHeight * unit;
    }

    Player& m_player;
    std::array<LegendSection, 2> m_sections;
    Scroller m_scroller;
};

} // namespace

ScreenPtr makeLegendScreen(Player& player) {
    return std::make_shared<LegendScreen>(player);
}

} // namespace brickyard
