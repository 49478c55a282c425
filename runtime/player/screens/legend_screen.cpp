#include "runtime/draw/text_block.hpp"
#include "runtime/player/screens/legend_entries.hpp"
#include "runtime/player/screens/screens.hpp"
#include "runtime/player/screens/scroller.hpp"

namespace brickyard {
namespace {

// In page units.
constexpr double legendEntryWidth = 330;
constexpr double legendEntryHeight = 50;
constexpr double legendHeadingHeight = 40;

class LegendScreen : public PlayerScreen {
public:
    explicit LegendScreen(Player& player) : m_player(player), m_sections(legendSectionsOf(*player.pack())) {}

    PlayerView view() const override { return PlayerView::Legend; }

    void press(PlayerKey key) override {
        const double step = m_scroller.view().height() / 4;
        if (isArrow(key))
            scroll(key == PlayerKey::Up || key == PlayerKey::Left ? -step : step);
        else if (turnsPages(key))
            m_scroller.turnPage(key);
        else
            m_player.pop();
    }
    void click(Vec2 pixel) override {
        if (hits(m_backButton, pixel))
            m_player.pop();
    }
    PointerDrag grab(Vec2 pixel) override { return m_scroller.grab(pixel); }
    void scroll(double distance) override { m_scroller.move(distance); }

    void draw(Canvas& canvas) override {
        const Page page(canvas, m_player.look());
        page.background();
        std::vector<Part> parts;
        double height = 0;
        for (const LegendSection& section : m_sections)
            height = layOutSection(page, section, height, parts);
        m_scroller.fit(page, page.body(), height + 12 * page.unit);
        for (const Part& part : parts) {
            const Vec2 at = part.corner + Vec2{0, page.body().top - m_scroller.offset()};
            part.words.draw(at);
            if (part.picture)
                part.picture(page.painter, snapped(boxAround(at + Vec2{-33 * page.unit, 17 * page.unit}, 42 * page.unit,
                                                             21 * page.unit)));
        }
        m_scroller.drawBar(page);
        m_backButton = page.backButton();
        page.heading("Power-ups and bricks", "Round drops help. Pointed ones harm.");
    }

private:
    /// A heading or an entry. Its picture is left of its words.
    struct Part {
        Vec2 corner;
        TextBlock words;
        LegendPicture picture;
    };

    /// Returns the y below it.
    static double layOutSection(const Page& page, const LegendSection& section, double y, std::vector<Part>& parts) {
        if (section.entries.empty())
            return y;
        const double unit = page.unit;
        const Box& window = page.canvas.bounds();
        const double room = window.width() - 32 * unit;
        const int columns = std::clamp(static_cast<int>(room / (legendEntryWidth * unit)), 1, 3);
        const double width = std::min(room / columns, 1.2 * legendEntryWidth * unit);
        const double left = window.center().x - columns * width / 2;
        parts.push_back({{left, y + 16 * unit}, TextBlock(page.canvas, width, Align::Left)});
        parts.back().words.add(section.title, 10 * unit, page.colors.accent);

        double bottom = y + legendHeadingHeight * unit;
        int count = 0;
        for (const LegendLine& entry : section.entries) {
            const int column = count++ % columns;
            y = column == 0 ? bottom : y;
            TextBlock words(page.canvas, width - 62 * unit, Align::Left);
            words.add(entry.label, 13.5 * unit, page.colors.text);
            words.add(entry.help, 10.5 * unit, page.colors.faintText);
            bottom = std::max(bottom, y + std::max(legendEntryHeight * unit, words.height() + 12 * unit));
            parts.push_back({{left + column * width + 54 * unit, y}, std::move(words), entry.picture});
        }
        return bottom;
    }

    Player& m_player;
    std::vector<LegendSection> m_sections;
    Scroller m_scroller;
    Box m_backButton;
};

} // namespace

ScreenPtr makeLegendScreen(Player& player) {
    return std::make_shared<LegendScreen>(player);
}

} // namespace brickyard
