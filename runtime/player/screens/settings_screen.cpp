#include "runtime/player/screens/menu_screen.hpp"

namespace brickyard {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 5> controlsHelp = {{
    {"Steer", "Mouse, touch, ← →, A D, stick"},
    {"Serve", "Click, Space, Enter, button A"},
    {"Pause", "Space, Esc, P, Start"},
    {"Mute", "M"},
    {"Full screen", "F or F11"},
}};

class SettingsScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    PlayerView view() const override { return PlayerView::Settings; }

    void draw(Canvas& canvas) override {
        const Page page(canvas, player().theme());
        page.background();
        drawMenu(page);
        const Box menu = grown(menuBox(), -14 * page.unit);
        double y = menu.bottom + 56 * page.unit;
        canvas.text("CONTROLS", {menu.left, y}, {10 * page.unit, page.colors.accent});
        for (const auto& [action, ways] : controlsHelp) {
            y += 24 * page.unit;
            canvas.text(action, {menu.left, y}, {12 * page.unit, page.colors.text});
            canvas.text(ways, {menu.right, y}, {12 * page.unit, page.colors.faintText, Align::Right});
        }
        page.heading("Settings");
    }

private:
    MenuItem toggle(std::string label, bool PlayerSettings::*setting) {
        return {
            std::move(label),
            [this, setting] { player().changeSettings([&](PlayerSettings& all) { all.*setting = !(all.*setting); }); },
            player().profile().settings().*setting ? "On" : "Off"};
    }

    std::vector<MenuItem> items() override {
        const auto adjustVolume = [this](int step) {
            player().changeSettings([&](PlayerSettings& settings) {
                settings.volume = std::clamp(settings.volume + step, 0, PlayerSettings::loudest);
            });
        };
        const int percent = player().profile().settings().volume * 100 / PlayerSettings::loudest;
        return {{"Volume", {}, fmt::format("{}%", percent), adjustVolume},
                toggle("Mute", &PlayerSettings::muted),
                toggle("Reduced motion", &PlayerSettings::reducedMotion),
                toggle("Full screen", &PlayerSettings::fullScreen)};
    }

    Box menuBox() override {
        return boxAround(pageBody(player().window()).center() - Vec2{0, 95 * unit()}, 320 * unit(), menuHeight());
    }

    void clickOutside(Vec2 pixel) override {
        if (hits(backButton(player().window()), pixel))
            back();
    }
};

} // namespace

ScreenPtr makeSettingsScreen(Player& player) {
    return std::make_shared<SettingsScreen>(player);
}

} // namespace brickyard
