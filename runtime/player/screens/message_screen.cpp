#include "runtime/player/screens/menu_screen.hpp"

namespace brickyard {
namespace {

class MessageScreen : public MenuScreen {
public:
    MessageScreen(Player& owner, std::string title, std::string text)
        : MenuScreen(owner), m_title(std::move(title)), m_text(std::move(text)) {}

    PlayerView view() const override { return PlayerView::Message; }

    void draw(Canvas& canvas) override {
        constexpr int maxLines = 12;
        constexpr double size = 13;
        const Page page(canvas, player().theme());
        page.background();
        const double width = std::min(canvas.bounds().width() - 60 * page.unit, 440 * page.unit);
        const auto lines = static_cast<double>(canvas.wrap(m_text, size * page.unit, width, maxLines).size());
        const Box button = menuBox();
        const Vec2 top = {button.center().x, button.top - (lines * 19 + 22) * page.unit};
        page.panel({top.x - width / 2 - 20 * page.unit, top.y - 66 * page.unit, top.x + width / 2 + 20 * page.unit,
                    button.bottom + 20 * page.unit});
        canvas.text(m_title, top - Vec2{0, 30 * page.unit}, {21 * page.unit, page.colors.accent, Align::Center, width});
        page.paragraph(m_text, top, width, size, page.colors.text, maxLines);
        drawMenu(page);
    }

private:
    std::vector<MenuItem> items() override {
        return {{"OK", [this] { back(); }}};
    }

    Box menuBox() override {
        return boxAround(player().window().center() + Vec2{0, 70 * unit()}, 140 * unit(), menuHeight());
    }

    std::string m_title;
    std::string m_text;
};

} // namespace

ScreenPtr makeMessageScreen(Player& player, std::string title, std::string text) {
    return std::make_shared<MessageScreen>(player, std::move(title), std::move(text));
}

} // namespace brickyard
