#include "runtime/player/screens/menu_screen.hpp"

namespace brickyard {
namespace {

class MessageScreen : public MenuScreen {
public:
    MessageScreen(Player& owner, std::string title, std::string text)
        : MenuScreen(owner), m_title(std::move(title)), m_text(std::move(text)) {}

    PlayerView view() const override { return PlayerView::Message; }

    void draw(Canvas& canvas) override {
        const Page page(canvas, player().look());
        const double unit = page.unit;
        page.background();
        TextBlock words(canvas, std::min(canvas.bounds().width() - 68 * unit, 440 * unit));
        words.add(m_title, 21 * unit, page.colors.accent);
        words.skip(10 * unit);
        words.add(m_text, 13 * unit, page.colors.text, 40);
        words.skip(16 * unit);
        const double height = words.height() + menuHeight(page);
        const Vec2 top = {canvas.bounds().center().x,
                          placeContent(page, canvas.bounds(), height + 36 * unit) + 18 * unit};
        page.panel(grown(boxAround(top + Vec2{0, height / 2}, words.width(), height), 18 * unit));
        words.draw(top);
        drawMenu(page, top + Vec2{0, words.height()}, 140 * unit);
    }

private:
    std::vector<MenuItem> items() override {
        return {{"OK", [this] { back(); }}};
    }

    std::string m_title;
    std::string m_text;
};

} // namespace

ScreenPtr makeMessageScreen(Player& player, std::string title, std::string text) {
    return std::make_shared<MessageScreen>(player, std::move(title), std::move(text));
}

} // namespace brickyard
